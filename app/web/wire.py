"""One WebSocket connection. uvicorn hands it over at the upgrade, and the `websockets` library parses what arrives.

This takes the place of uvicorn's own, whose sends must be awaited, and which keeps a queue and the whole handshake for
each socket. Here a send is a plain call, so one loop can tell a whole room.
"""

import asyncio
import logging
import struct
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import Any, cast

from starlette.types import Scope
from uvicorn import Config
from uvicorn.server import ServerState
from websockets.frames import DATA_OPCODES, CloseCode, Frame, Opcode
from websockets.protocol import OPEN, SERVER, Protocol

from app.web.handshake import FORBIDDEN, read_handshake
from app.web.limits import MAX_FRAME_BYTES
from app.web.outbox import outbox_of

log = logging.getLogger(__name__)

PING_SECONDS = 20.0
LINGER_SECONDS = 5.0
_WHOLE_TEXT = 0x80 | Opcode.TEXT


class Wire(asyncio.Protocol):
    """The application finds it in `scope["wire"]`. Nothing is read while its messages or ours are piling up."""

    def __init__(self, config: Config, server_state: ServerState, app_state: object) -> None:
        self.is_open = False
        self.is_congested = False
        self.on_drained: Callable[[], None] | None = None
        self._config, self._server = config, server_state
        self._parser = Protocol(SERVER, max_size=MAX_FRAME_BYTES)
        self._has_request = False
        self._unsent_acceptance = b""
        self._arriving, self._arriving_is_text = bytearray(), False
        self._inbox: list[bytes] = []
        self._waiter: asyncio.Future[None] | None = None
        self._is_reading = self._was_heard = True

    def accept(self) -> None:
        self.is_open = not self._transport.is_closing()
        if self.is_open:
            self._transport.write(self._unsent_acceptance)
        self._unsent_acceptance = b""
        self._pace_reading()

    async def receive(self) -> bytes | None:
        """The next message, once there is room for its answer. None when no more will come."""
        if self._inbox:
            # A burst of messages whose answers wait for nothing must not hold up every other table.
            await asyncio.sleep(0)
        while self.is_open and (self.is_congested or not self._inbox):
            self._pace_reading()
            self._waiter = self._loop.create_future()
            await self._waiter
        # Behind a long line of messages, the answer to a ping waits unread.
        self._was_heard |= self.is_open
        return self._inbox.pop(0) if self._inbox else None

    def send(self, text: bytes, then: bytes = b"") -> None:
        """A text message, or two in one write. To a reader who has gone, it does nothing."""
        if self.is_open:
            data = _text_header(len(text)) + text
            self._outbox.put(self._transport, data + _text_header(len(then)) + then if then else data)

    def close(self, code: int, reason: str = "") -> None:
        if self.is_open:
            self._parser.fail(code, reason)
            self._flush()

    # What asyncio calls.

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        # uvicorn is done with its HTTP protocol, but that and its parser would hold each other until a collection.
        cast(Any, transport.get_protocol()).parser = None
        self._loop = asyncio.get_running_loop()
        self._outbox = outbox_of(self._loop)
        self._timer = self._loop.call_later(PING_SECONDS, self._check_pulse)
        self._server.connections.add(cast(Any, self))

    def data_received(self, data: bytes) -> None:
        if not self._has_request:
            self._open(data)
        elif self.is_open:
            self._was_heard = True
            self._parser.receive_data(data)
            self._flush()
            for frame in self._parser.events_received():
                if isinstance(frame, Frame) and frame.opcode in DATA_OPCODES and not self._take(frame):
                    break
            if self._inbox:
                self._wake()
                self._pace_reading()

    def pause_writing(self) -> None:
        self.is_congested = True
        self._pace_reading()

    def resume_writing(self) -> None:
        self.is_congested = False
        self._wake()
        self._pace_reading()
        if self.on_drained:
            self._loop.call_soon(self.on_drained)

    def connection_lost(self, exc: Exception | None) -> None:
        self.is_open, self.on_drained = False, None
        self._timer.cancel()
        # It parses in a generator, which would keep it in memory until a collection.
        self._parser.parser.close()
        self._server.connections.discard(cast(Any, self))
        self._wake()

    # What uvicorn calls as it stops.

    def retire(self, within: float) -> None:
        """A socket has no way to ask its reader to come back later."""

    def shutdown(self) -> None:
        self.close(CloseCode.SERVICE_RESTART)
        self._transport.close()

    def _open(self, whole_request: bytes) -> None:
        self._has_request = True
        answer, scope = read_handshake(whole_request, self._transport)
        if scope is None:
            self._transport.write(answer)
            self._transport.close()
            return
        self._unsent_acceptance = answer
        task = self._loop.create_task(self._serve(scope))
        self._server.tasks.add(task)
        task.add_done_callback(self._server.tasks.discard)

    async def _serve(self, scope: Scope) -> None:
        scope["wire"] = self
        try:
            await self._config.loaded_app(scope, None, None)
        except Exception:
            log.exception("a socket failed")
        if self._unsent_acceptance and not self._transport.is_closing():
            self._transport.write(FORBIDDEN)
            self._transport.close()
        self.close(CloseCode.INTERNAL_ERROR)

    def _take(self, frame: Frame) -> bool:
        if frame.opcode is not Opcode.CONT:
            self._arriving_is_text = frame.opcode is Opcode.TEXT
        self._arriving += frame.data
        if frame.fin:
            message, self._arriving = bytes(self._arriving), bytearray()
            if self._arriving_is_text and not _is_utf8(message):
                self.close(CloseCode.INVALID_DATA)
                return False
            self._inbox.append(message)
        return True

    def _flush(self) -> None:
        for data in self._parser.data_to_send():
            # No message may follow a close.
            self._outbox.write_out()
            if self._transport.is_closing():
                break
            if data:
                self._transport.write(data)
            else:
                # Closing outright, with bytes unread, would reset the connection, and could lose the reason for it.
                with suppress(OSError):
                    self._transport.write_eof()
        if self.is_open and self._parser.state is not OPEN:
            self.is_open = False
            self._timer.cancel()
            self._timer = self._loop.call_later(LINGER_SECONDS, self._transport.abort)
            self._wake()
            self._pace_reading()

    def _wake(self) -> None:
        if self._waiter and not self._waiter.done():
            self._waiter.set_result(None)

    def _pace_reading(self) -> None:
        wanted = not self.is_open or not (self.is_congested or len(self._inbox) > 1)
        if wanted != self._is_reading and not self._transport.is_closing():
            self._is_reading = wanted
            (self._transport.resume_reading if wanted else self._transport.pause_reading)()

    def _check_pulse(self) -> None:
        """Drops a reader who has been silent since the last ping."""
        if not self._was_heard:
            self.close(CloseCode.INTERNAL_ERROR, "no answer to a ping")
            self._transport.abort()
            return
        self._was_heard = False
        self._timer = self._loop.call_later(PING_SECONDS, self._check_pulse)
        if self.is_open:
            self._parser.send_ping(b"")
            self._flush()


@lru_cache(maxsize=4096)
def _text_header(size: int) -> bytes:
    """RFC 6455, section 5.2."""
    if size < 126:
        return struct.pack("!BB", _WHOLE_TEXT, size)
    return struct.pack("!BBH", _WHOLE_TEXT, 126, size) if size < 2**16 else struct.pack("!BBQ", _WHOLE_TEXT, 127, size)


def _is_utf8(message: bytes) -> bool:
    try:
        message.decode()
    except UnicodeDecodeError:
        return False
    return True
