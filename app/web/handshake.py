"""A socket's opening request: the answer to it, and the scope that the application is given."""

import asyncio
from http import HTTPStatus
from typing import NamedTuple
from urllib.parse import unquote

from starlette.types import Scope
from uvicorn.protocols.utils import get_local_addr, get_remote_addr
from websockets.http11 import Request
from websockets.server import ServerProtocol

FORBIDDEN = b"HTTP/1.1 403 Forbidden\r\nConnection: close\r\nContent-Length: 0\r\n\r\n"
_UNREADABLE = b"HTTP/1.1 400 Bad Request\r\nConnection: close\r\nContent-Length: 0\r\n\r\n"


class Handshake(NamedTuple):
    answer: bytes
    scope: Scope | None = None
    """None if the request opens no socket. The answer then says why."""


def read_handshake(whole_request: bytes, transport: asyncio.Transport) -> Handshake:
    parser = ServerProtocol()
    parser.receive_data(whole_request)
    request = next(iter(parser.events_received()), None)
    if not isinstance(request, Request):
        return Handshake(b"".join(parser.data_to_send()) or _UNREADABLE)
    response = parser.accept(request)
    if response.status_code != HTTPStatus.SWITCHING_PROTOCOLS:
        return Handshake(response.serialize())
    path, _, query = request.path.partition("?")
    scope = {
        "type": "websocket",
        "scheme": "ws",
        "server": get_local_addr(transport),
        "client": get_remote_addr(transport),
        "path": unquote(path),
        "query_string": query.encode("ascii", "replace"),
        "headers": [(name.lower().encode(), value.encode("latin-1")) for name, value in request.headers.raw_items()],
    }
    return Handshake(response.serialize(), scope)
