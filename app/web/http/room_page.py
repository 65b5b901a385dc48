"""A room's page, or its TV page, as a whole response."""

from collections.abc import Mapping
from typing import cast, get_args
from urllib.parse import urlencode

from starlette.responses import Response

from app.domain.errors import Code, Refusal
from app.domain.views.room_view import ClosedDoor, RoomView, admitted
from app.domain.views.screens import Asked
from app.domain.views.shared_phone import Facing
from app.domain.views.whereabouts import destination, on_arrival
from app.service.rooms.room import Room
from app.service.wall_clock import now_ms
from app.web.http.browser import Browser
from app.web.http.identity import small_number
from app.web.render.room_screen import RoomScreen, Viewing

_USUALLY: dict[str, object] = {
    "typed": {},
    "seat_link": None,
    "advice": None,
    "looked": None,
    "others_waiting": 0,
}


def viewing_in(query: Mapping[str, str], room: Room) -> Viewing:
    return Viewing(room.caller.on_tv, _asked_in(query), query.get("sheet", ""), small_number(query.get("follow", "")))


def path_of(room: Room) -> str:
    return f"/r/{room.code}/tv" if room.caller.on_tv else f"/r/{room.code}"


def _asked_in(query: Mapping[str, str]) -> Asked:
    return cast(Asked, next((one for one in get_args(Asked) if one and one in query), ""))


def sheet_over_last_screen(browser: Browser, room: Room) -> Response | None:
    """A sheet's link is the same on every screen, so with no script it does not say which one to stay on."""
    sheet, asked = browser.query.get("sheet"), _asked_in(browser.last_query)
    if not (sheet and asked) or _asked_in(browser.query):
        return None
    return browser.go_to(f"/r/{room.code}?{asked}&{urlencode({'sheet': sheet})}")


def screen_for(browser: Browser, room: Room, viewing: Viewing) -> RoomScreen:
    return RoomScreen(browser.site.templates, browser.reader, browser.link_to(f"/r/{room.group_code}"), viewing)


def with_the_show(
    browser: Browser, room: Room, view: RoomView | ClosedDoor, viewing: Viewing
) -> tuple[RoomView | ClosedDoor, RoomView | None]:
    """The view, and that of the table which the show is at. On a TV they have each seat's chances."""
    featured = room.featured(viewing.followed)
    if room.caller.on_tv and isinstance(view, RoomView):
        return _with_chances(browser, room, view), featured and _with_chances(browser, room, featured)
    return view, featured


def _with_chances(browser: Browser, room: Room, view: RoomView) -> RoomView:
    return view._replace(chances=browser.site.services.forecasts.of(view, room.wake))


def room_page(
    browser: Browser, room: Room, refusal: Refusal | None = None, facing: Facing | None = None, **extras: object
) -> Response:
    here, viewing = path_of(room), viewing_in(browser.query, room)
    try:
        view, screen = room.page_view(facing), screen_for(browser, room, viewing)
    except Refusal as shut:
        if shut.code is not Code.NO_INVITATION or room.caller.on_tv:
            raise
        return browser.page("room/shut.html", refusal or shut, here=here, code=room.code, door=room.entrance.doorstep)
    view, featured = with_the_show(browser, room, view, viewing)
    screen.update(view, featured)
    room.count_as_looking()
    own = {
        "here": here,
        "now": now_ms(),
        "party_code": room.group_code,
        "push_is_on": browser.site.services.pushes.is_on,
    }
    return browser.page(screen.template, refusal, **{**_USUALLY, **own, **extras}, **context_of(screen, view))


def context_of(screen: RoomScreen, view: RoomView | ClosedDoor) -> dict[str, object]:
    """What a page's template needs of the view that the screen was last brought up to."""
    if isinstance(view, ClosedDoor):
        return screen.context() | {
            "view": None,
            "game": view.game,
            "claim": view.own_claim,
            "known": None,
            "own_table": None,
        }
    known = on_arrival(view, screen.viewing.looks_around) if view.me.person else None
    place = {"known": known, "own_table": known and destination(view, known)}
    return screen.context() | {"view": view, "game": view.table.game, "claim": view.me.own_claim} | place


def aside_page(browser: Browser, visited: Room, template: str, here: str, /, **context: object) -> Response:
    """A page of the group that shows no live table. A member is still here on it."""
    view = visited.view() if visited.actor else None
    own = {"member_of": view.group.code, "voice_call": view.me.call} if isinstance(view, RoomView) else {}
    return browser.page(template, here=here, **own, **context)


def call_for(browser: Browser, room: Room) -> str:
    """What calls a member to their table from the group's other pages. Anyone else is refused."""
    view = admitted(room.page_view())
    if view.me.person is None:
        room.require_signed_in()
        raise Refusal(Code.NOT_SEATED)
    return str(browser.macros("room/aside.html").call_to_table(view)).strip()


def done_on_page(browser: Browser, room: Room) -> Response:
    # The socket shows the change.
    if browser.is_scripted:
        return Response(status_code=204)
    asked = _asked_in(browser.last_query)
    return browser.go_to(f"/r/{room.code}?{asked}".rstrip("?"))


def refused_on_page(browser: Browser, room: Room, refusal: Refusal, typed: Mapping[str, object]) -> Response:
    return browser.refuse(refusal) if browser.is_scripted else room_page(browser, room, refusal, typed=typed)
