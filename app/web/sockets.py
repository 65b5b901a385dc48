"""Both kinds of socket: opening and listening.

They are served beside FastAPI rather than through it: each frame would pass its layers, and each socket keep them.
"""

import re
from contextlib import suppress
from functools import partial
from typing import Protocol

import orjson
from starlette.requests import HTTPConnection
from starlette.types import Message, Receive, Scope, Send

from app.domain.errors import Refusal
from app.domain.names import room_code
from app.service.visit import Visit
from app.web.api import JsonConversation
from app.web.identity import caller_of
from app.web.languages import language_of
from app.web.origin import require_own_origin_for_cookie
from app.web.pusher import GONE, Pusher
from app.web.refusals import refusal_json, status_of
from app.web.room_page import PageConversation
from app.web.site import site_of

API_SOCKET, PAGE_SOCKET, TV_SOCKET = PATHS = ("/api/rooms/{code}/ws", "/r/{code}/ws", "/r/{code}/tv/ws")
_PATTERNS = {path: re.compile(path.format(code="([^/]+)")) for path in PATHS}


class Conversation(Protocol):
    def frame(self) -> str | None:
        """What the reader lacks of the room as it is now, if anything."""

    async def answer(self, message: str | bytes) -> str: ...


async def serve_socket(scope: Scope, receive: Receive, send: Send) -> None:
    socket = HTTPConnection(scope)
    await receive()
    found = [(path, match[1]) for path, pattern in _PATTERNS.items() if (match := pattern.fullmatch(scope["path"]))]
    if not found or _is_foreign(socket):
        await _send(send, {"type": "websocket.close"})
        return
    # A close code reaches the client only after the handshake.
    await _send(send, {"type": "websocket.accept"})
    ((path, code),) = found
    try:
        visit = await site_of(socket).rooms.visit(room_code(code), caller_of(socket))
        conversation = _conversation(path, socket, visit)
        pusher = Pusher(send, conversation.frame, partial(_refuse, socket, send))
        with visit.watching(pusher.push, on_tv=path == TV_SOCKET):
            try:
                pusher.push()
                while (message := await receive())["type"] == "websocket.receive":
                    answer = await conversation.answer(message.get("text") or message.get("bytes") or "")
                    await _send(send, {"type": "websocket.send", "text": answer})
            finally:
                pusher.stop()
    except Refusal as refusal:
        await _refuse(socket, send, refusal)


def _is_foreign(socket: HTTPConnection) -> bool:
    try:
        require_own_origin_for_cookie(socket)
    except Refusal:
        return True
    return False


def _conversation(path: str, socket: HTTPConnection, visit: Visit) -> Conversation:
    return JsonConversation(socket, visit) if path == API_SOCKET else PageConversation(socket, visit, path == TV_SOCKET)


async def _refuse(socket: HTTPConnection, send: Send, refusal: Refusal) -> None:
    text = orjson.dumps(refusal_json(refusal, language_of(socket))).decode()
    await _send(send, {"type": "websocket.send", "text": text})
    await _send(send, {"type": "websocket.close", "code": 4000 + status_of(refusal), "reason": refusal.code.value})


async def _send(send: Send, message: Message) -> None:
    with suppress(*GONE):
        await send(message)
