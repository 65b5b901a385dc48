"""What every route needs: the rooms, the templates, and this site's addresses."""

import re
from dataclasses import dataclass

from starlette.requests import HTTPConnection

from app.config import Settings, plain_origin
from app.domain.errors import Code, Refusal
from app.service.admin.owner import OwnerService
from app.service.rooms.rooms import RoomService
from app.web.render.assets import Assets
from app.web.render.templates import Templates

# The caller chooses this header, and it goes into links, QR codes and the content security policy.
_HOST = re.compile(r"([\w.-]{1,253}|\[[\da-fA-F:.]{2,45}\])(:\d{1,5})?", re.ASCII)


@dataclass(frozen=True)
class Site:
    settings: Settings
    rooms: RoomService
    owner: OwnerService
    assets: Assets
    templates: Templates


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


def origin_of(connection: HTTPConnection) -> str:
    scheme = "https" if connection.scope["scheme"] in ("https", "wss") else "http"
    host = connection.headers.get("host", "")
    asked = plain_origin(f"{scheme}://{host if _HOST.fullmatch(host) else 'localhost'}")
    return site_of(connection).settings.public_origin or asked


def site_address(connection: HTTPConnection) -> str:
    return origin_of(connection) + site_of(connection).settings.base_path


def room_link(connection: HTTPConnection, code: str) -> str:
    return f"{site_address(connection)}/r/{code}"


def match_number(typed: str) -> int:
    if not typed.isdecimal() or len(typed) > 9:
        raise Refusal(Code.NO_SUCH_MATCH)
    return int(typed)
