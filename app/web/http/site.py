"""The running site, and its address as a caller sees it."""

from dataclasses import dataclass

from starlette.requests import HTTPConnection

from app import origins
from app.config import Settings
from app.service.services import Services
from app.web.render.assets import Assets
from app.web.render.templates import Templates


@dataclass(frozen=True)
class Site:
    settings: Settings
    services: Services
    assets: Assets
    templates: Templates


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


def origin_of(connection: HTTPConnection) -> str:
    """The caller chooses the Host header, and it goes into links, QR codes and the content security policy."""
    scheme = "https" if connection.scope["scheme"] in ("https", "wss") else "http"
    asked = origins.origin_of(f"{scheme}://{connection.headers.get('host', '')}") or f"{scheme}://localhost"
    return site_of(connection).settings.public_origin or asked


def address_of_site(connection: HTTPConnection) -> str:
    return origin_of(connection) + site_of(connection).settings.base_path
