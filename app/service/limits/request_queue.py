"""Each address has one request or message worked on at a time, so that a flood mostly delays its own sender."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from app.domain.errors import Code, Refusal

MAX_WAITING = 500
# After this long the next one begins anyway: a request that waits for its body or the disk must not hold up a party.
_SLICE_SECONDS = 0.015


class RequestQueue:
    def __init__(self, enabled: bool) -> None:
        self._enabled = enabled
        self._lines: dict[str, deque[asyncio.Event]] = {}

    @asynccontextmanager
    async def place_of(self, address: str) -> AsyncIterator[None]:
        if not self._enabled:
            yield
            return
        line, own = self._lines.setdefault(address, deque()), asyncio.Event()
        if len(line) >= MAX_WAITING:
            raise Refusal(Code.TOO_FAST, "requests", seconds=1)

        def step_out() -> None:
            if own in line:
                line.remove(own)
                if line:
                    line[0].set()
                else:
                    del self._lines[address]

        line.append(own)
        timer = None
        try:
            if len(line) > 1:
                await own.wait()
            timer = asyncio.get_running_loop().call_later(_SLICE_SECONDS, step_out)
            yield
        finally:
            if timer:
                timer.cancel()
            step_out()
