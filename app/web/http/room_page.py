"""A room's page, or its TV page, as a whole response."""

from starlette.responses import Response

from app.domain.errors import Refusal
from app.domain.views.shared_phone import Facing
from app.service.rooms.room import Room
from app.service.wall_clock import now_ms
from app.web.http.browser import Browser
from app.web.render.room_screen import RoomScreen

_USUALLY: dict[str, object] = {
    "typed": {},
    "seat_link": None,
    "advice": None,
    "looked_at": None,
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
    view, screen = room.page_view(facing), screen_for(browser, room)
    screen.update(view)
    here = f"/r/{room.code}/tv" if room.caller.on_tv else f"/r/{room.code}"
    own = {
        "here": here,
        "now": now_ms(),
        "party_code": room.group_code,
        "push_is_on": browser.site.services.pushes.is_on,
    }
    return browser.page(screen.template, refusal, **{**_USUALLY, **own, **extras}, **screen.context(view))
