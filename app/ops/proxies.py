"""What a trusted proxy says of a request. uvicorn reads its address and scheme, and has nothing for its host."""

from typing import Any

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from app.config import Settings


class BehindProxies:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._direct = app
        self._trusts = settings.trusts
        inner: Any = app
        self._proxied: Any = ProxyHeadersMiddleware(inner, settings.trusted_proxies.replace(" ", ""))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        client = scope.get("client")
        if not (client and self._trusts(client[0])):
            await self._direct(scope, receive, send)
            return
        # A listener on `::` sees an IPv4 client in this form.
        scope["client"] = (client[0].removeprefix("::ffff:"), client[1])
        headers = MutableHeaders(scope=scope)
        host, port = (headers.get(f"x-forwarded-{part}", "").partition(",")[0].strip() for part in ("host", "port"))
        host = host or headers.get("host", "")
        headers["host"] = f"{host}:{port}" if port and ":" not in host.rpartition("]")[2] else host
        await self._proxied(scope, receive, send)
