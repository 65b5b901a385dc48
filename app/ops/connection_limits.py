"""The limits on a connection that uvicorn lacks, through its `http=` and `ws=` options. docs/security.md lists them."""

import asyncio
import time
from collections import Counter
from functools import cache
from http import HTTPStatus
from typing import Any, cast

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import CloseCode, Frame

from app.config import load_settings
from app.web.http.identity import counted_address
from app.web.schemas.requests import MAX_MESSAGE_BYTES

MAX_HEAD_BYTES = 16 * 1024
MAX_PIPELINED_BYTES = 32 * 1024
REQUEST_SECONDS = 10.0
IDLE_SECONDS = 15
CONNECTIONS_AN_ADDRESS = 400

PING_SECONDS = 20.0
STALLED_SECONDS = 2 * PING_SECONDS
MAX_UNANSWERED = 1000
# Pings, pongs and the later pieces of a message. The app never sees them, so it cannot slow their sender down.
MAX_SMALL_FRAMES, SMALL_FRAMES_SECONDS = 100, 10
# A whole read can hold 40,000 frames, and the parser would go through all of them before any was counted.
_PARSED_AT_ONCE = 1024

_connections: Counter[str] = Counter()
_settings = cache(load_settings)


class _DropsStalledReader(asyncio.Protocol):
    """uvicorn would wait for good to flush what it has written to a client who has stopped reading."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._line = cast(asyncio.Transport, transport)
        self._stall: asyncio.TimerHandle | None = None
        # Any unsent byte then counts as falling behind, and a later frame can still replace the next one.
        self._line.set_write_buffer_limits(0)
        super().connection_made(transport)

    def pause_writing(self) -> None:
        super().pause_writing()
        self._stall = asyncio.get_running_loop().call_later(STALLED_SECONDS, self._line.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._stall:
            self._stall.cancel()


class _ReadsRequestsWithLimits(H11Protocol):
    """It builds on h11, since with httptools pipelined requests pile up in memory."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._head_bytes = 0
        self._deadline: asyncio.TimerHandle | None = self.loop.call_later(REQUEST_SECONDS, self._too_slow)
        host = self.client[0] if self.client else ""
        self._counted = [counted_address(host)] if _settings().rate_limits and not _settings().trusts(host) else []
        _connections.update(self._counted)
        if any(_connections[address] > CONNECTIONS_AN_ADDRESS for address in self._counted):
            self._refuse(HTTPStatus.TOO_MANY_REQUESTS, "Too many connections are open from your network.")

    def data_received(self, data: bytes) -> None:
        if self.conn.their_state is h11.IDLE:
            self._head_bytes += len(data)
            if self._head_bytes > MAX_HEAD_BYTES and b"\r\n\r\n" not in (self._unparsed() + data)[:MAX_HEAD_BYTES]:
                too_large = HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE
                self._refuse(too_large, f"A request's line and headers must fit in {MAX_HEAD_BYTES} bytes.")
                return
        super().data_received(data)

    def handle_events(self) -> None:
        super().handle_events()
        if self not in self.connections:
            return
        if self.conn.their_state not in (h11.IDLE, h11.SEND_BODY):
            self._stop_waiting()
            self._head_bytes = len(self._unparsed())
            if self._head_bytes > MAX_PIPELINED_BYTES:
                self.transport.abort()
        elif self._deadline is None and (self.conn.their_state is h11.SEND_BODY or self._unparsed()):
            self._deadline = self.loop.call_later(REQUEST_SECONDS, self._too_slow)

    def handle_websocket_upgrade(self, event: h11.Request) -> None:
        self._part()
        super().handle_websocket_upgrade(event)

    def connection_lost(self, exc: Exception | None) -> None:
        self._part()
        super().connection_lost(exc)

    def _unparsed(self) -> bytes:
        return self.conn.trailing_data[0]

    def _stop_waiting(self) -> None:
        if self._deadline:
            self._deadline.cancel()
            self._deadline = None

    def _part(self) -> None:
        self._stop_waiting()
        for address in self._counted:
            _connections[address] -= 1
            if not _connections[address]:
                del _connections[address]
        self._counted = []

    def _too_slow(self) -> None:
        # Browsers open connections ahead of need, and one that was never used has asked nothing to be answered.
        if self.conn.our_state is h11.SEND_RESPONSE or (self.conn.our_state is h11.IDLE and self._unparsed()):
            self._refuse(HTTPStatus.REQUEST_TIMEOUT, f"A request must arrive within {REQUEST_SECONDS:g} seconds.")
        self.transport.close()

    def _refuse(self, status: HTTPStatus, reason: str) -> None:
        if self.transport.is_closing():
            return
        head = f"HTTP/1.1 {status.value} {status.phrase}\r\ncontent-type: text/plain\r\nconnection: close\r\n"
        self.transport.write(f"{head}content-length: {len(reason)}\r\n\r\n{reason}".encode())
        self.transport.close()


class BoundedRequests(_DropsStalledReader, _ReadsRequestsWithLimits):
    pass


class BoundedSocket(_DropsStalledReader, WebSocketsSansIOProtocol):
    _small_frames = 0
    _counted_until = 0.0

    def data_received(self, data: bytes) -> None:
        for start in range(0, len(data), _PARSED_AT_ONCE):
            if self.transport.is_closing():
                return
            super().data_received(data[start : start + _PARSED_AT_ONCE])
            if self._small_frames > MAX_SMALL_FRAMES or self.queue.qsize() > MAX_UNANSWERED:
                self._close_flooded()

    def handle_ping(self) -> None:
        self._count_small_frame()
        super().handle_ping()

    def handle_pong(self, event: Frame) -> None:
        self._count_small_frame()
        super().handle_pong(event)

    def handle_cont(self, event: Frame) -> None:
        self._count_small_frame()
        super().handle_cont(event)

    def _count_small_frame(self) -> None:
        if (now := time.monotonic()) > self._counted_until:
            self._small_frames, self._counted_until = 0, now + SMALL_FRAMES_SECONDS
        self._small_frames += 1

    def _close_flooded(self) -> None:
        while not self.queue.empty():
            self.queue.get_nowait()
        self.queue.put_nowait({"type": "websocket.disconnect", "code": CloseCode.POLICY_VIOLATION})
        self.conn.fail(CloseCode.POLICY_VIOLATION, "too many frames")
        self.close_sent = True
        self.transport.write(b"".join(self.conn.data_to_send()))
        self.transport.close()


UVICORN_OPTIONS: dict[str, Any] = {
    "http": BoundedRequests,
    "h11_max_incomplete_event_size": MAX_HEAD_BYTES,
    "timeout_keep_alive": IDLE_SECONDS,
    "ws": BoundedSocket,
    # Twice the app's own limit, whose closing handshake is surer to deliver the reason.
    "ws_max_size": 2 * MAX_MESSAGE_BYTES,
    "ws_ping_interval": PING_SECONDS,
    "ws_ping_timeout": PING_SECONDS,
    # It would double a socket's memory, and compress a shared frame once for each reader.
    "ws_per_message_deflate": False,
}
