"""What the JSON socket and the page's socket share: opening, pushing and listening."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

import orjson
from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketState

from app.domain.errors import Refusal
from app.domain.names import room_code
from app.service.visit import Visit
from app.web.identity import caller_of
from app.web.languages import language_of
from app.web.origin import require_own_origin_for_cookie
from app.web.refusals import refusal_json, status_of
from app.web.site import site_of


class Conversation(Protocol):
    def frame(self) -> str | None:
        """What the reader lacks of the room as it is now, if anything."""

    async def answer(self, message: str | bytes) -> str: ...


async def serve_socket(
    socket: WebSocket, code: str, converse: Callable[[WebSocket, Visit], Conversation], on_tv: bool = False
) -> None:
    try:
        require_own_origin_for_cookie(socket)
    except Refusal:
        await socket.close()
        return
    with suppress(WebSocketDisconnect):
        # A close code reaches the client only after the handshake.
        await socket.accept()
        try:
            visit = await site_of(socket).rooms.visit(room_code(code), caller_of(socket))
            await _run(socket, visit, converse(socket, visit), on_tv)
        except Refusal as refusal:
            await _refuse(socket, refusal)


async def _run(socket: WebSocket, visit: Visit, conversation: Conversation, on_tv: bool) -> None:
    with visit.watching(on_tv) as dirty:
        async with asyncio.TaskGroup() as tasks:
            pushing = tasks.create_task(_push(socket, dirty, conversation))
            while (message := await socket.receive())["type"] == "websocket.receive":
                await _send(socket, await conversation.answer(message.get("text") or message.get("bytes") or ""))
            pushing.cancel()


async def _push(socket: WebSocket, dirty: asyncio.Event, conversation: Conversation) -> None:
    """Each socket has its own task, since `send` waits for as long as a reader's buffer is full."""
    while True:
        await dirty.wait()
        dirty.clear()
        try:
            frame = conversation.frame()
        except Refusal as refusal:
            await _refuse(socket, refusal)
            return
        if frame:
            await _send(socket, frame)


async def _refuse(socket: WebSocket, refusal: Refusal) -> None:
    await _send(socket, orjson.dumps(refusal_json(refusal, language_of(socket))).decode())
    with suppress(WebSocketDisconnect, RuntimeError):
        await socket.close(4000 + status_of(refusal), refusal.code.value)


async def _send(socket: WebSocket, text: str) -> None:
    # A reader can go at any moment. The listening side then hears of it and ends the conversation.
    if socket.application_state is WebSocketState.CONNECTED:
        with suppress(WebSocketDisconnect, RuntimeError):
            await socket.send_text(text)
