"""Both kinds of socket: opening, listening and pushing.

They are served beside FastAPI rather than through it: each frame would pass its layers, and each socket keep them.
"""

import logging
import re
from typing import Protocol

import orjson
from starlette.requests import HTTPConnection
from starlette.types import Scope

from app.domain.errors import Code, Refusal
from app.domain.names import room_code
from app.errors import SetupError
from app.service.visit import Visit
from app.web.identity import caller_of
from app.web.json_socket import JsonConversation
from app.web.languages import Language, language_of
from app.web.origin import require_own_origin_for_cookie
from app.web.refusals import refusal_json, status_of
from app.web.room_page import PageConversation
from app.web.site import site_of
from app.web.wire import Wire

log = logging.getLogger(__name__)

API_SOCKET, PAGE_SOCKET, TV_SOCKET = PATHS = ("/api/rooms/{code}/ws", "/r/{code}/ws", "/r/{code}/tv/ws")
_PATTERNS = {path: re.compile(path.format(code="([^/]+)")) for path in PATHS}


class Conversation(Protocol):
    def frame(self) -> bytes:
        """What the reader lacks of the room as it is now, which may be nothing."""

    async def answer(self, message: bytes) -> bytes: ...


class Pusher:
    """It has no queue: a reader who is behind gets only the newest frame, once there is room for it."""

    def __init__(self, wire: Wire, conversation: Conversation, reader: Language) -> None:
        self._wire, self._conversation, self._reader = wire, conversation, reader

    def push(self, answer: bytes = b"") -> None:
        """An answer and the frame that its command caused go out in one write."""
        wire, refusal = self._wire, None
        try:
            frame = self._conversation.frame() if wire.is_open and not wire.is_congested else b""
        except Refusal as refused:
            frame, refusal = b"", refused
        except Exception:
            # The room's other readers are next in the same loop.
            log.exception("a frame could not be made")
            frame, refusal = b"", Refusal(Code.UNAVAILABLE, "unreadable")
        if answer:
            wire.send(answer, frame)
        elif frame:
            wire.send(frame)
        if refusal:
            _refuse(wire, self._reader, refusal)


async def serve_socket(scope: Scope) -> None:
    if "wire" not in scope:
        raise SetupError("Sockets need Dorehami's own protocol. Start the site with `dorehami serve`.")
    socket = HTTPConnection(scope)
    wire: Wire = scope["wire"]
    found = [(path, match[1]) for path, pattern in _PATTERNS.items() if (match := pattern.fullmatch(scope["path"]))]
    if not found or _is_foreign(socket):
        return
    # A close code reaches the client only after the handshake.
    wire.accept()
    ((path, code),), reader = found, language_of(socket)
    try:
        visit = await site_of(socket).rooms.visit(room_code(code), caller_of(socket))
        conversation = _conversation(path, socket, visit)
        # The request's headers would otherwise stay in memory for as long as the socket.
        scope.clear()
        del socket
        push = wire.on_drained = Pusher(wire, conversation, reader).push
        with visit.watching(push, on_tv=path == TV_SOCKET):
            push()
            while (message := await wire.receive()) is not None:
                push(await conversation.answer(message))
    except Refusal as refusal:
        _refuse(wire, reader, refusal)
    finally:
        wire.on_drained = None


def _is_foreign(socket: HTTPConnection) -> bool:
    try:
        require_own_origin_for_cookie(socket)
    except Refusal:
        return True
    return False


def _conversation(path: str, socket: HTTPConnection, visit: Visit) -> Conversation:
    return JsonConversation(socket, visit) if path == API_SOCKET else PageConversation(socket, visit, path == TV_SOCKET)


def _refuse(wire: Wire, reader: Language, refusal: Refusal) -> None:
    wire.send(orjson.dumps(refusal_json(refusal, reader)))
    wire.close(4000 + status_of(refusal), refusal.code.value)
