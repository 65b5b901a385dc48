"""A room's page, or its TV page, as a whole response."""

from starlette.requests import HTTPConnection, Request
from starlette.responses import Response

from app.domain.errors import Refusal
from app.service.visit import Visit
from app.service.wall_clock import now_ms
from app.web.http.identity import language_of
from app.web.http.responses import page
from app.web.http.site import room_link, site_of
from app.web.render.room_screen import RoomScreen


def screen_for(connection: HTTPConnection, code: str, on_tv: bool) -> RoomScreen:
    return RoomScreen(site_of(connection).templates, language_of(connection), room_link(connection, code), on_tv)


def room_page(
    request: Request, visit: Visit, refusal: Refusal | None = None, on_tv: bool = False, **typed: str
) -> Response:
    view, screen = visit.view(on_tv), screen_for(request, visit.code, on_tv)
    screen.update(view)
    here = f"/r/{visit.code}/tv" if on_tv else f"/r/{visit.code}"
    return page(request, screen.template, refusal, here=here, typed=typed, now=now_ms(), **screen.context(view))
