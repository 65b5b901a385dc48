"""Sends a socket its frames. It has no queue: a reader who is behind gets only the newest."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Generator
from contextlib import suppress
from typing import Any

from starlette.types import Send

from app.domain.errors import Code, Refusal

log = logging.getLogger(__name__)

# What a server raises for a send to a reader who has gone. The listening side then hears of it, and ends.
GONE = (OSError, RuntimeError)

Steps = Generator[asyncio.Future[Any] | None, None, None]


class Pusher:
    """A send finishes at once unless the reader's buffer is full, so only then is it given a task of its own.

    Waking a task for every frame took a tenth of a move's cost. Python 3.12's eager tasks would do the same.
    """

    def __init__(
        self, send: Send, frame: Callable[[], str | None], refuse: Callable[[Refusal], Awaitable[None]]
    ) -> None:
        self._send = send
        self._frame = frame
        self._refuse = refuse
        self._waiting: asyncio.Future[None] | None = None
        self._stopped = False

    def push(self) -> None:
        if self._waiting or self._stopped:
            return
        try:
            if frame := self._frame():
                steps: Steps = self._send({"type": "websocket.send", "text": frame}).__await__()
                for blocked_on in steps:
                    self._waiting = asyncio.create_task(self._finish(steps, blocked_on))
                    return
        except GONE:
            pass
        except Refusal as refusal:
            self._waiting = asyncio.ensure_future(self._refuse(refusal))
        except Exception:
            # The room's other readers are next in the same loop.
            log.exception("a frame could not be made")
            self._waiting = asyncio.ensure_future(self._refuse(Refusal(Code.UNAVAILABLE, "unreadable")))

    def stop(self) -> None:
        self._stopped = True
        if self._waiting:
            self._waiting.cancel()

    async def _finish(self, steps: Steps, blocked_on: asyncio.Future[Any] | None) -> None:
        with suppress(StopIteration, *GONE):
            while True:
                await (asyncio.wait([blocked_on]) if blocked_on else asyncio.sleep(0))
                blocked_on = next(steps)
        self._waiting = None
        self.push()
