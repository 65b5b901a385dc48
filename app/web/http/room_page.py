"""A room's page, or its TV page, as a whole response."""

from collections.abc import Mapping

from starlette.responses import Response

from app.domain.errors import Code, Refusal
from app.domain.views.room_view import RoomView
from app.domain.views.shared_phone import Facing
from app.service.rooms.room import Room
from app.service.wall_clock import now_ms
from app.web.http.browser import Browser
from app.web.render.room_screen import RoomScreen

_USUALLY: dict[str, object] = {
    "typed": {},
    "seat_link": None,
    "advice": None,
    "looked": None,
    "others_waiting": 0,
    "stays_in_hall": False,
}


def screen_for(browser: Browser, room: Room) -> RoomScreen:
    return RoomScreen(
        browser.site.templates, browser.reader, browser.link_to(f"/r/{room.group_code}"), room.caller.on_tv
    )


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
    screen.update(view)
    room.note_glance()
    own = {
        "here": here,
        "now": now_ms(),
        "party_code": room.group_code,
        "push_is_on": browser.site.services.pushes.is_on,
    }
    return browser.page(screen.template, refusal, **{**_USUALLY, **own, **extras}, **screen.context(view))


def aside_page(browser: Browser, visited: Room, template: str, here: str, /, **context: object) -> Response:
    """A page of the group that shows no live table. A member is still here on it."""
    return browser.page(template, here=here, member_of=visited.group_code if visited.actor else None, **context)


def call_for(browser: Browser, room: Room) -> str:
    """What calls a member to their table from the group's other pages."""
    view = room.page_view()
    return str(browser.macros("room/aside.html").call_to_table(view if isinstance(view, RoomView) else None)).strip()


def done_on_page(browser: Browser, room: Room) -> Response:
    # The socket shows the change.
    return Response(status_code=204) if browser.is_scripted else browser.go_to(f"/r/{room.code}")


def refused_on_page(browser: Browser, room: Room, refusal: Refusal, typed: Mapping[str, object]) -> Response:
    return browser.refuse(refusal) if browser.is_scripted else room_page(browser, room, refusal, typed=typed)
