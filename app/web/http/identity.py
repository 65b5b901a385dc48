"""Who is calling, from where, and in which language."""

import ipaddress
import re

from starlette.requests import HTTPConnection
from starlette.types import Scope
from werkzeug.datastructures import LanguageAccept
from werkzeug.http import parse_accept_header

from app import origins
from app.domain.errors import Code, Refusal
from app.domain.text import clean_text, invitation_secret
from app.service.people.callers import Caller, new_secret
from app.web.http.site import origin_of
from app.web.render.languages import CODES, Language, language

BROWSER_COOKIE = "dorehami"
# A browser may leave its cookies out of a page load, as Firefox for iOS does at a cold start. So a page only offers
# one, under this name, and it becomes the browser's with the first post that has no other.
OFFERED_COOKIE = "dorehami_new"
LANGUAGE_COOKIE = "dorehami_lang"
_COOKIE_SHAPE = re.compile(r"[\w-]{43}", re.ASCII)
_NEW_COOKIE = "dorehami.new_cookie"
_AGENT_LETTERS = 300


def caller_of(connection: HTTPConnection) -> Caller:
    on_tv = "/tv" in getattr(connection.scope.get("route"), "path", "")
    acts_as = small_number(connection.query_params["as"]) if "as" in connection.query_params else None
    invitation = invitation_secret(connection.query_params["key"]) if "key" in connection.query_params else None
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        return Caller(None, token.strip(), address_of(connection), on_tv, acts_as, invitation)
    cookie, agent = _cookie_of(connection), connection.headers.get("user-agent", "")
    return Caller(cookie, None, address_of(connection), on_tv, acts_as, invitation, clean_text(agent[:_AGENT_LETTERS]))


def offer_cookie(scope: Scope) -> None:
    """If this request has no cookie, it goes by the one that its answer will set."""
    scope.setdefault(_NEW_COOKIE, new_secret())


def has_own_cookie(connection: HTTPConnection) -> bool:
    return _sent(connection, BROWSER_COOKIE) is not None


def _cookie_of(connection: HTTPConnection) -> str | None:
    return _sent(connection, BROWSER_COOKIE) or _sent(connection, OFFERED_COOKIE) or connection.scope.get(_NEW_COOKIE)


def _sent(connection: HTTPConnection, name: str) -> str | None:
    return sent if _COOKIE_SHAPE.fullmatch(sent := connection.cookies.get(name, "")) else None


def small_number(typed: str) -> int:
    """Anything else is 0, which is no member, match or turn."""
    return int(typed) if typed.isdecimal() and len(typed) < 10 else 0


def address_of(connection: HTTPConnection) -> str:
    return counted_address(connection.client.host if connection.client else "")


def counted_address(host: str) -> str:
    """One IPv6 customer has a whole /64 to pick addresses from."""
    if ":" not in host or "." in host:
        return host
    try:
        return str(ipaddress.ip_network((host.partition("%")[0], 64), strict=False))
    except ValueError:
        return host


def language_of(connection: HTTPConnection) -> Language:
    for choice in (connection.query_params.get("lang"), connection.cookies.get(LANGUAGE_COOKIE)):
        if choice in CODES:
            return language(choice)
    # A browser that asks for `fa-IR` and then `en` is better served by any Persian.
    asked = parse_accept_header(connection.headers.get("accept-language"), LanguageAccept)
    wanted = (tag.lower().partition("-")[0] for tag, quality in asked if quality)
    return language(next((code for code in wanted if code in CODES), CODES[0]))


def require_own_origin(connection: HTTPConnection) -> None:
    """Keeps other sites from acting with a visitor's cookie."""
    # Browsers send Origin with every post and socket, even over plain http, where Sec-Fetch-Site is missing.
    # A request with neither comes from a program, which has no visitor's cookie to misuse.
    origin = connection.headers.get("origin")
    if origin is None:
        if connection.headers.get("sec-fetch-site") in ("cross-site", "same-site"):
            raise Refusal(Code.FOREIGN_ORIGIN)
        return
    # The second takes the browser's word for the scheme, since a proxy that we do not trust can hide it.
    own = origin_of(connection), origins.origin_of(f"{origin.partition(':')[0]}://{connection.headers.get('host', '')}")
    if (origins.origin_of(origin) or "") not in own:
        raise Refusal(Code.FOREIGN_ORIGIN, "addresses", theirs=clean_text(origin)[:100], ours=own[0])
