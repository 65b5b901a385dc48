"""Both kinds of socket: opening, pushing and listening.

They are served beside FastAPI rather than through it: each frame would pass its layers, and each socket keep them.
"""

import asyncio
import re
from contextlib import suppress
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
from app.web.refusals import refusal_json, status_of
from app.web.room_page import PageConversation
from app.web.site import site_of

API_SOCKET, PAGE_SOCKET, TV_SOCKET = PATHS = ("/api/rooms/{code}/ws", "/r/{code}/ws", "/r/{code}/tv/ws")
_PATTERNS = {path: re.compile(path.format(code="([^/]+)")) for path in PATHS}
# What a server raises for a send to a reader who has gone. The listening side then hears of it, and ends.
_GONE = (OSError, RuntimeError)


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
        with visit.watching(on_tv=path == TV_SOCKET) as dirty:
            async with asyncio.TaskGroup() as tasks:
                pushing = tasks.create_task(_push(socket, send, dirty, conversation))
                while (message := await receive())["type"] == "websocket.receive":
                    answer = await conversation.answer(message.get("text") or message.get("bytes") or "")
                    await _send(send, {"type": "websocket.send", "text": answer})
                pushing.cancel()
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


async def _push(socket: HTTPConnection, send: Send, dirty: asyncio.Event, conversation: Conversation) -> None:
    """Each socket has its own task, since `send` waits for as long as a reader's buffer is full."""
    try:
        while True:
            await dirty.wait()
            dirty.clear()
            if frame := conversation.frame():
                with suppress(*_GONE):
                    await send({"type": "websocket.send", "text": frame})
    except Refusal as refusal:
        await _refuse(socket, send, refusal)


async def _refuse(socket: HTTPConnection, send: Send, refusal: Refusal) -> None:
    text = orjson.dumps(refusal_json(refusal, language_of(socket))).decode()
    await _send(send, {"type": "websocket.send", "text": text})
    await _send(send, {"type": "websocket.close", "code": 4000 + status_of(refusal), "reason": refusal.code.value})


async def _send(send: Send, message: Message) -> None:
    with suppress(*_GONE):
        await send(message)
