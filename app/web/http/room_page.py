"""A room's page, or its TV page, as a whole response."""

from collections.abc import Mapping
from dataclasses import replace
from typing import cast, get_args
from urllib.parse import urlencode

from starlette.responses import Response

from app.domain.errors import Code, Refusal
from app.domain.views.room_view import RoomView
from app.domain.views.screens import Wish
from app.domain.views.shared_phone import Facing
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


def viewing_of(browser: Browser, room: Room) -> Viewing:
    query = browser.query
    return Viewing(room.caller.on_tv, _wish_in(query), query.get("sheet", ""), small_number(query.get("follow", "")))


def _wish_in(query: Mapping[str, str]) -> Wish:
    return cast(Wish, next((one for one in get_args(Wish) if one and one in query), ""))


def sheet_over_last_screen(browser: Browser, room: Room) -> Response | None:
    """A sheet's link is the same on every screen, so with no script it does not say which one to stay on."""
    sheet, wish = browser.query.get("sheet"), _wish_in(browser.last_query)
    if not (sheet and wish) or _wish_in(browser.query):
        return None
    return browser.go_to(f"/r/{room.code}?{wish}&{urlencode({'sheet': sheet})}")


def screen_for(browser: Browser, room: Room) -> RoomScreen:
    link = browser.link_to(f"/r/{room.group_code}")
    return RoomScreen(browser.site.templates, browser.reader, link, viewing_of(browser, room))


def next_frame(browser: Browser, screen: RoomScreen, room: Room, facing: Facing | None) -> str:
    view, featured = room.page_view(facing), room.featured(screen.viewing.followed)
    if room.caller.on_tv and isinstance(view, RoomView):
        view, featured = _with_chances(browser, room, view), featured and _with_chances(browser, room, featured)
    return screen.update(view, room.shared, featured).decode()


def _with_chances(browser: Browser, room: Room, view: RoomView) -> RoomView:
    if not (chances := browser.site.services.forecasts.of(view, room.wake)):
        return view
    # The view is kept with its copy, so that its id stays its own.
    return room.shared((id(view), chances), lambda: (view, replace(view, chances=chances)))[1]


def room_page(
    browser: Browser, room: Room, refusal: Refusal | None = None, facing: Facing | None = None, **extras: object
) -> Response:
    here = f"/r/{room.code}/tv" if room.caller.on_tv else f"/r/{room.code}"
    try:
        view, screen = room.page_view(facing), screen_for(browser, room)
    except Refusal as shut:
        if shut.code is not Code.NO_INVITATION or room.caller.on_tv:
            raise
        return browser.page("room/shut.html", refusal or shut, here=here, code=room.code, door=room.entrance.doorstep)
    screen.update(view, featured=room.featured(screen.viewing.followed))
    room.note_glance()
    own = {
        "here": here,
        "now": now_ms(),
        "viewing": viewing_of(browser, room),
        "party_code": room.group_code,
        "push_is_on": browser.site.services.pushes.is_on,
    }
    return browser.page(screen.template, refusal, **{**_USUALLY, **own, **extras}, **screen.context())


def aside_page(browser: Browser, visited: Room, template: str, here: str, /, **context: object) -> Response:
    """A page of the group that shows no live table. A member is still here on it."""
    facts = view.room if visited.actor and isinstance(view := visited.view(), RoomView) else None
    own = {"member_of": facts.party_code, "voice_call": facts.description.call} if facts else {}
    return browser.page(template, here=here, **own, **context)


def call_for(browser: Browser, room: Room) -> str:
    """What calls a member to their table from the group's other pages."""
    view = room.page_view()
    return str(browser.macros("room/aside.html").call_to_table(view if isinstance(view, RoomView) else None)).strip()


def done_on_page(browser: Browser, room: Room) -> Response:
    # The socket shows the change.
    if browser.is_scripted:
        return Response(status_code=204)
    wish = _wish_in(browser.last_query)
    return browser.go_to(f"/r/{room.code}?{wish}".rstrip("?"))


def refused_on_page(browser: Browser, room: Room, refusal: Refusal, typed: Mapping[str, object]) -> Response:
    return browser.refuse(refusal) if browser.is_scripted else room_page(browser, room, refusal, typed=typed)
