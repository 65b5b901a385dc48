"""What every request passes through. It is plain ASGI, since BaseHTTPMiddleware triples a request's cost."""

import re
from contextlib import nullcontext

from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.config import Settings
from app.domain.errors import Refusal
from app.web.http.browser import Browser
from app.web.http.identity import address_of, caller_of, offer_cookie, require_own_origin
from app.web.http.site import origin_of, site_of
from app.web.render.assets import FONT_PATH, HTMX_PATH
from app.web.schemas.requests import MAX_BODY_BYTES

_MODULE = re.compile(r"/static/\w+/.+\.js")
_PRIVATE = re.compile(r"/(r|me|api|admin)(/|$)")
_NO_INDEX = (b"x-robots-tag", b"noindex, nofollow")
_NO_SNIFFING = (b"x-content-type-options", b"nosniff")
_HEADERS = [
    _NO_SNIFFING,
    # `no-referrer` would blank the Origin of our own forms too.
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-opener-policy", b"same-origin"),
    (b"permissions-policy", b"camera=(), geolocation=(), microphone=(), payment=()"),
]
# What a chat app takes for part of a link, from the sentence around it.
_AFTER_A_LINK = "/.,;:!?)]}>\"'*… ،؛؟»”’\u200c\u200e\u200f\u2069"
_HTTPS_ONLY = (b"strict-transport-security", b"max-age=15552000")


class Guard:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._base_path = settings.base_path
        cdn = settings.cdn_base
        # The CDN is allowed for our two files alone: anyone can publish a script there.
        script, font = (f" {cdn}/{HTMX_PATH}", f"{cdn}/{FONT_PATH}") if cdn else ("", "'none'")
        self._policy = (
            f"default-src 'none'; script-src 'self'{script}; style-src 'self'; font-src {font}; img-src 'self' data:; "
            "manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-src 'self'; connect-src 'self'"
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        scope["path"] = self._own_path(scope["path"])
        scope["query_string"] = scope["query_string"].rstrip(_AFTER_A_LINK.encode("ascii", "ignore"))
        if scope.get("method") == "HEAD":
            # The server leaves the body out, going by its own scope.
            scope = {**scope, "method": "GET"}

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                # A page loads dozens of modules. The other headers mean nothing on one, and would outweigh most.
                is_module = message["status"] == 200 and _MODULE.fullmatch(scope["path"])
                added = [_NO_SNIFFING] if is_module else self._headers(scope)
                cookies = Browser(connection).accept_offered_cookie() if is_own_post else ()
                message["headers"] = [*message.get("headers", ()), *added, *cookies]
                MutableHeaders(scope=message).setdefault("cache-control", "no-store")
            await send(message)

        if is_api := scope["path"].startswith("/api/"):
            # The API takes nothing else, and `curl -d` calls its JSON a form.
            MutableHeaders(scope=scope)["content-type"] = "application/json"
        elif scope.get("method") == "GET":
            offer_cookie(scope)
        connection, is_socket, is_own_post = HTTPConnection(scope), scope["type"] == "websocket", False
        try:
            # The API and the sockets are open to programs on any site, as long as they bring a token or nothing.
            is_open = (is_socket or is_api) and caller_of(connection).cookie is None
            if scope.get("method") != "GET" and not is_open:
                require_own_origin(connection)
                is_own_post = True
            # A page loads dozens of files, and a whole party may reload at once.
            queue, is_file = site_of(connection).services.queue, scope["path"].startswith("/static/")
            async with nullcontext() if is_file else queue.place_of(address_of(connection)):
                await self._app(scope, *((receive, send) if is_socket else (_limited(receive), send_guarded)))
        except Refusal as refusal:
            if is_socket:
                await send({"type": "websocket.close"})
            else:
                await Browser(connection).refuse(refusal)(scope, receive, send_guarded)

    def _own_path(self, path: str) -> str:
        """A proxy may pass the site's prefix on or strip it. Links also come with a slash or a full stop at the end."""
        if self._base_path and f"{path}/".startswith(f"{self._base_path}/"):
            path = path.removeprefix(self._base_path)
        return path.rstrip(_AFTER_A_LINK) or "/"

    def _headers(self, scope: Scope) -> list[tuple[bytes, bytes]]:
        origin = origin_of(HTTPConnection(scope))
        # Older Safari does not count the site's own sockets as 'self'. A policy cannot name an IPv6 address.
        sockets = f" ws{origin.removeprefix('http')}" if "[" not in origin else ""
        # The one page that our own pages frame is empty.
        framing, ancestors = (b"SAMEORIGIN", "self") if scope["path"].endswith("/here") else (b"DENY", "none")
        policy = f"{self._policy}{sockets}; frame-ancestors '{ancestors}'"
        headers = [*_HEADERS, (b"x-frame-options", framing), (b"content-security-policy", policy.encode())]
        if _PRIVATE.match(scope["path"]):
            headers.append(_NO_INDEX)
        return [*headers, _HTTPS_ONLY] if origin.startswith("https:") else headers


def _limited(receive: Receive) -> Receive:
    """Starlette's own limit answers in plain text, where callers are promised `too_large`."""
    size = 0

    async def counting() -> Message:
        nonlocal size
        size += len((message := await receive()).get("body", b""))
        if size > MAX_BODY_BYTES:
            raise HTTPException(413)
        return message

    return counting
