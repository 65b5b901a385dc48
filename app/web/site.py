"""What every route needs: the rooms, the templates, and this site's addresses."""

from dataclasses import dataclass

from starlette.requests import HTTPConnection

from app.domain.errors import Code, Refusal
from app.service.rooms import Rooms
from app.web.assets import Assets
from app.web.templating import Templates


@dataclass(frozen=True)
class Site:
    rooms: Rooms
    assets: Assets
    templates: Templates


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


def origin_of(connection: HTTPConnection) -> str:
    scheme = "https" if connection.scope["scheme"] in ("https", "wss") else "http"
    return f"{scheme}://{connection.url.netloc}"


def room_link(connection: HTTPConnection, code: str) -> str:
    return f"{origin_of(connection)}/r/{code}"


def match_number(typed: str) -> int:
    if not typed.isdecimal() or len(typed) > 9:
        raise Refusal(Code.NO_SUCH_MATCH)
    return int(typed)
