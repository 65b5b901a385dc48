"""Who is calling: the browser's cookie or a bearer token, and what their browser remembers."""

import ipaddress
import re
from collections.abc import Mapping
from dataclasses import replace
from urllib.parse import quote, unquote

from starlette.requests import HTTPConnection, Request
from starlette.responses import Response

from app.domain.errors import Code, Refusal
from app.domain.text import MAX_NAME_LENGTH, clean_text
from app.service.people.callers import Caller, new_secret
from app.web.http.site import origin_of, site_of
from app.web.render.languages import CODES, Language, language

BROWSER_COOKIE = "dorehami"
LANGUAGE_COOKIE = "dorehami_lang"
_NAME_COOKIE = "dorehami_name"
_PREFERENCES_COOKIE = "dorehami_prefs"
_PREFERENCES = ("covered", "dark", "light", "muted", "nudge")
_LEARNED_HINT = re.compile(r"learned-[a-z]{1,16}")
_COOKIE_SHAPE = re.compile(r"[\w-]{43}", re.ASCII)
_COOKIE_SECONDS = 400 * 24 * 3600  # The most that browsers allow. Every page renews it.


def caller_of(connection: HTTPConnection) -> Caller:
    on_tv = "/tv" in getattr(connection.scope.get("route"), "path", "")
    acts_as = small_number(connection.query_params["as"]) if "as" in connection.query_params else None
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        return Caller(None, token.strip(), address_of(connection), on_tv, acts_as)
    cookie = connection.cookies.get(BROWSER_COOKIE, "")
    return Caller(cookie if _COOKIE_SHAPE.fullmatch(cookie) else None, None, address_of(connection), on_tv, acts_as)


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


def seat_keeper(request: Request, fields: Mapping[str, str]) -> Caller:
    """The caller of a form that takes a seat.

    Every page sets the cookie, so a form of ours that comes without it is from a browser that cannot keep a seat.
    A program's post is given a new cookie, which `remember` hands over.
    """
    caller = caller_of(request)
    if caller.key is None and (public := out_of_cookies_reach(request)):
        raise Refusal(Code.INVALID, "public_address", address=public)
    if caller.key is None and "from_page" in fields:
        raise Refusal(Code.INVALID, "cookies")
    return _with_cookie(request)


def out_of_cookies_reach(request: Request) -> str | None:
    """The site's https address, if this browser came over plain http, where it drops the cookie."""
    settings, headers = site_of(request).settings, request.headers
    if not (settings.public_url or "").startswith("https:") or request.scope["scheme"] == "https":
        return None
    if "origin" in headers:
        return settings.public_url if headers["origin"].startswith("http:") else None
    # A proxy that we were not told of hides the scheme. It keeps the public host, or says that it forwards.
    is_proxied = "x-forwarded-for" in headers or f"https://{headers.get('host')}" == settings.public_origin
    return None if is_proxied or request.method != "GET" or caller_of(request).key else settings.public_url


def browser_only(request: Request, fields: Mapping[str, str]) -> Caller:
    """The caller to whom a seat is moved. One with a token would be given new keys that nobody tells them."""
    if caller_of(request).token is not None:
        raise Refusal(Code.INVALID, "browser_only")
    return seat_keeper(request, fields)


def _with_cookie(request: Request) -> Caller:
    if not hasattr(request.state, "browser"):
        caller = caller_of(request)
        request.state.browser = caller if caller.key else replace(caller, cookie=new_secret())
    browser: Caller = request.state.browser
    return browser


def remember(request: Request, response: Response) -> Response:
    """The first page sets the cookie, before any form is sent, so that a double tap joins once."""
    # A post from another site arrives without the cookie, and a new one would replace the one that holds the seat.
    if request.method == "GET" or response.status_code < 400:
        set_cookie(request, response, BROWSER_COOKIE, _with_cookie(request).cookie)
    if request.query_params.get("lang") in CODES:
        set_cookie(request, response, LANGUAGE_COOKIE, request.query_params["lang"])
    return response


def remember_name(request: Request, response: Response, name: str) -> Response:
    set_cookie(request, response, _NAME_COOKIE, quote(clean_text(name)) or None)
    return response


def remembered_name(request: Request) -> str:
    return clean_text(unquote(request.cookies.get(_NAME_COOKIE, "")))[:MAX_NAME_LENGTH]


def preferences(request: Request) -> list[str]:
    """The page's script keeps these. The server reads them so that covered secrets are covered from the first paint."""
    names = request.cookies.get(_PREFERENCES_COOKIE, "").split(".")[:32]
    return [name for name in names if name in _PREFERENCES or _LEARNED_HINT.fullmatch(name)]


def keep_preferences(request: Request, response: Response) -> Response:
    """Safari drops a cookie after a week if a script set it last, so the server sets it again."""
    set_cookie(request, response, _PREFERENCES_COOKIE, ".".join(preferences(request)), for_scripts=True)
    return response


def set_cookie(
    request: Request,
    response: Response,
    name: str,
    value: str | None,
    *,
    seconds: int = _COOKIE_SECONDS,
    under: str = "",
    for_scripts: bool = False,
) -> None:
    if value is not None:
        path, secure = site_of(request).settings.base_path + under or "/", origin_of(request).startswith("https:")
        response.set_cookie(name, value, seconds, path=path, secure=secure, httponly=not for_scripts, samesite="lax")
