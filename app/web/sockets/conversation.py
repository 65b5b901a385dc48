"""What every socket does: it sends the newest state after each change, and answers each message.

Each socket has a task of its own and no queue. So a reader who falls behind holds up only that task, and is next sent
the room as it is by then.
"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, closing, nullcontext, suppress
from functools import partial
from typing import Protocol

import orjson
from fastapi import WebSocket, WebSocketDisconnect, status

from app.domain.errors import Code, Refusal
from app.domain.text import room_code
from app.service.rooms.watch import Watch
from app.web.http.identity import caller_of, language_of
from app.web.http.refusals import refusal_json, status_of
from app.web.http.site import site_of
from app.web.schemas.requests import MAX_MESSAGE_BYTES

log = logging.getLogger(__name__)

Place = Callable[[], AbstractAsyncContextManager[None]]


class Conversation(Protocol):
    def frame(self) -> str:
        """What the reader lacks of the room as it is now, which may be nothing."""

    async def answer(self, message: bytes) -> str: ...


async def follow_room(socket: WebSocket, code: str, conversation_for: Callable[[Watch], Conversation]) -> None:
    services, caller = site_of(socket).services, caller_of(socket)
    try:
        services.limits.require_left("floods", caller.address)
    except Refusal:
        # Before the handshake, this reaches the client as HTTP 403.
        await socket.close()
        return
    # A close code reaches the client only after the handshake.
    await socket.accept()
    try:
        room = await services.rooms.open(room_code(code), caller)
        with closing(Watch(room)) as watch:
            place = partial(services.queue.place_of, caller.address)
            closed = await converse(socket, conversation_for(watch), watch.changed, place)
        if closed == status.WS_1008_POLICY_VIOLATION:
            services.limits.spend("floods", caller.address)
    except Refusal as refusal:
        await _refuse(socket, refusal)
    except Exception:
        log.exception("a socket failed")
        await _refuse(socket, Refusal(Code.UNAVAILABLE, "unreadable"))


async def converse(
    socket: WebSocket, conversation: Conversation, changed: asyncio.Event, place: Place = nullcontext
) -> int | None:
    """Returns the code with which the socket was closed, unless it was we who closed it."""
    await _send(socket, conversation.frame())
    async with asyncio.TaskGroup() as tasks:
        pushing = tasks.create_task(_push_changes(socket, conversation, changed))
        closed = await _answer_messages(socket, conversation, place)
        pushing.cancel()
    return closed


async def _push_changes(socket: WebSocket, conversation: Conversation, changed: asyncio.Event) -> None:
    try:
        while await changed.wait():
            if changed.is_set():
                changed.clear()
                await _send(socket, conversation.frame())
    except Refusal as refusal:
        await _refuse(socket, refusal)


async def _answer_messages(socket: WebSocket, conversation: Conversation, place: Place) -> int | None:
    while (event := await socket.receive())["type"] == "websocket.receive":
        message = event.get("bytes") or (event.get("text") or "").encode()
        if len(message) > MAX_MESSAGE_BYTES:
            await _close(socket, status.WS_1009_MESSAGE_TOO_BIG)
            return None
        try:
            async with place():
                answer = await conversation.answer(message)
        except Refusal as refusal:
            await _refuse(socket, refusal)
            return None
        await _send(socket, answer)
        # A burst of messages whose answers wait for nothing must not hold up every other table.
        await asyncio.sleep(0)
    return event.get("code")


async def _refuse(socket: WebSocket, refusal: Refusal) -> None:
    await _send(socket, orjson.dumps(refusal_json(refusal, language_of(socket))).decode())
    await _close(socket, 4000 + status_of(refusal), refusal.code.value)


# Starlette and uvicorn raise RuntimeError on a socket that they have closed. Its `receive` then ends the conversation.
_ALREADY_CLOSED = (WebSocketDisconnect, RuntimeError)


async def _send(socket: WebSocket, text: str) -> None:
    if text:
        with suppress(*_ALREADY_CLOSED):
            await socket.send_text(text)


async def _close(socket: WebSocket, code: int, reason: str = "") -> None:
    with suppress(*_ALREADY_CLOSED):
        await socket.close(code, reason)
