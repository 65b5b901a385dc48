"""Who is calling: the browser's cookie or a bearer token, and what their browser remembers."""

import ipaddress
import re
from dataclasses import replace
from urllib.parse import quote, unquote

from starlette.requests import HTTPConnection, Request
from starlette.responses import Response

from app.domain.room.names import MAX_NAME_LENGTH, clean_text
from app.service.callers import Caller, new_secret
from app.web.http.site import origin_of, site_of
from app.web.render.languages import CODES, Language, language

BROWSER_COOKIE = "dorehami"
LANGUAGE_COOKIE = "dorehami_lang"
_NAME_COOKIE = "dorehami_name"
_PREFERENCES_COOKIE = "dorehami_prefs"
PREFERENCES = ("covered", "dark", "light", "muted", "nudge")
_COOKIE_SHAPE = re.compile(r"[\w-]{43}", re.ASCII)
_COOKIE_SECONDS = 400 * 24 * 3600  # The most that browsers allow. Every page renews it.


def caller_of(connection: HTTPConnection) -> Caller:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        return Caller(token=token.strip(), address=_address_of(connection))
    cookie = connection.cookies.get(BROWSER_COOKIE, "")
    return Caller(cookie=cookie if _COOKIE_SHAPE.fullmatch(cookie) else None, address=_address_of(connection))


def _address_of(connection: HTTPConnection) -> str:
    """One IPv6 customer has a whole /64 to pick addresses from."""
    host = connection.client.host if connection.client else ""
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
    return language(_preferred(connection.headers.get("accept-language", "")))


def _preferred(header: str) -> str:
    best, best_weight = CODES[0], 0.0
    for entry in header.lower().split(","):
        tag, _, quality = entry.replace(" ", "").partition(";q=")
        code = tag.partition("-")[0]
        try:
            weight = float(quality or 1)
        except ValueError:
            continue
        if code in CODES and weight > best_weight:
            best, best_weight = code, weight
    return best


def browser_of(request: Request) -> Caller:
    """The caller, with a new cookie if they came with nothing. `remember` hands it to them."""
    if not hasattr(request.state, "browser"):
        caller = caller_of(request)
        request.state.browser = caller if caller.key else replace(caller, cookie=new_secret())
    browser: Caller = request.state.browser
    return browser


def remember(request: Request, response: Response) -> Response:
    """The first page sets the cookie, before any form is sent, so that a double tap joins once."""
    # A post from another site arrives without the cookie, and a new one would replace the one that holds the seat.
    if request.method == "GET" or response.status_code < 400:
        _set(request, response, BROWSER_COOKIE, browser_of(request).cookie)
    if request.query_params.get("lang") in CODES:
        _set(request, response, LANGUAGE_COOKIE, request.query_params["lang"])
    return response


def remember_name(request: Request, response: Response, name: str) -> Response:
    _set(request, response, _NAME_COOKIE, quote(clean_text(name)) or None)
    return response


def remembered_name(request: Request) -> str:
    return clean_text(unquote(request.cookies.get(_NAME_COOKIE, "")))[:MAX_NAME_LENGTH]


def preferences(request: Request) -> list[str]:
    """The page's script keeps these. The server reads them so that covered secrets are covered from the first paint."""
    return [name for name in request.cookies.get(_PREFERENCES_COOKIE, "").split(".") if name in PREFERENCES]


def _set(request: Request, response: Response, name: str, value: str | None) -> None:
    if value is not None:
        path, secure = site_of(request).settings.base_path or "/", origin_of(request).startswith("https:")
        response.set_cookie(name, value, _COOKIE_SECONDS, path=path, secure=secure, httponly=True, samesite="lax")
