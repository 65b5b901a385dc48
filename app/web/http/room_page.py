"""A room's page, or its TV page, as a whole response."""

from collections.abc import Mapping

from starlette.requests import HTTPConnection, Request
from starlette.responses import Response

from app.domain.errors import Refusal
from app.domain.views.shared_phone import Facing
from app.service.rooms.room import Visit
from app.service.wall_clock import now_ms
from app.web.http.identity import language_of, small_number
from app.web.http.responses import page
from app.web.http.site import room_link, site_of
from app.web.render.room_screen import RoomScreen


def screen_for(connection: HTTPConnection, visit: Visit) -> RoomScreen:
    link = room_link(connection, visit.party_code)
    return RoomScreen(site_of(connection).templates, language_of(connection), link, visit.on_tv)


def facing_in(fields: Mapping[str, str]) -> Facing | None:
    numbers = fields.get("facing", "").split("-")
    return Facing(*map(small_number, numbers)) if len(numbers) == len(Facing._fields) else None


def room_page(
    request: Request,
    visit: Visit,
    refusal: Refusal | None = None,
    typed: Mapping[str, str] | None = None,
    seat_link: Mapping[str, object] | None = None,
    facing: Facing | None = None,
    **extras: object,
) -> Response:
    view, screen = visit.page_view(facing), screen_for(request, visit)
    screen.update(view)
    here = f"/r/{visit.code}/tv" if visit.on_tv else f"/r/{visit.code}"
    own: dict[str, object] = {
        "here": here,
        "typed": typed or {},
        "seat_link": seat_link,
        "now": now_ms(),
        "party_code": visit.party_code,
    }
    own |= {
        "advice": None,
        "looked_at": None,
        "others_waiting": 0,
        "push_is_on": site_of(request).rooms.pushes.is_on,
        **extras,
    }
    own["stays_in_hall"] = "hall" in request.query_params
    return page(request, screen.template, refusal, **own, **screen.context(view))
