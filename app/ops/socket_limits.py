"""What uvicorn is told about sockets, and the one limit that it lacks."""

import asyncio
from typing import Any, cast

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from app.web.http.body import MAX_MESSAGE_BYTES

PING_SECONDS = 20.0
STALLED_SECONDS = 2 * PING_SECONDS
MAX_UNSENT_BYTES = 2 * 2**20


class BoundedSocket(WebSocketsSansIOProtocol):
    """Drops a reader who has stopped reading. uvicorn would wait for good to flush what it has written to them."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._line = cast(asyncio.Transport, transport)
        self._stall: asyncio.TimerHandle | None = None
        # Any unsent byte then counts as falling behind, and a later frame can still replace the next one.
        self._line.set_write_buffer_limits(0)

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        # Pings are answered whether or not the answers are read.
        if self._line.get_write_buffer_size() > MAX_UNSENT_BYTES:
            self._line.abort()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._stall = asyncio.get_running_loop().call_later(STALLED_SECONDS, self._line.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._stall:
            self._stall.cancel()


UVICORN_OPTIONS: dict[str, Any] = {
    "ws": BoundedSocket,
    # Twice the app's own limit, whose closing handshake is surer to deliver the reason.
    "ws_max_size": 2 * MAX_MESSAGE_BYTES,
    "ws_ping_interval": PING_SECONDS,
    "ws_ping_timeout": PING_SECONDS,
    # It would double a socket's memory, and compress a shared frame once for each reader.
    "ws_per_message_deflate": False,
}
