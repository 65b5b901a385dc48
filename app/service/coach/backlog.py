"""Slow work that is done once for all who ask, and goes on whether or not they wait for it."""

import asyncio
import logging
import time
from collections import Counter, OrderedDict
from collections.abc import Awaitable, Callable, Hashable
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

from app.domain.errors import Refusal

log = logging.getLogger(__name__)

Made = TypeVar("Made")

MOST_FOR_AN_ADDRESS = 100
_KEPT = 256
# Less than nginx waits for an answer.
PROGRAM_SECONDS = 30.0
# Less than a page's script waits.
SCRIPT_SECONDS = 9.0


class Patience:
    """How long a request waits, over all that it asks for."""

    def __init__(self, seconds: float) -> None:
        self._ends_at = time.monotonic() + seconds

    @classmethod
    def of_program(cls) -> "Patience":
        return cls(PROGRAM_SECONDS)

    @classmethod
    def of_page(cls, is_scripted: bool) -> "Patience":
        """A page is sent at once. Its script then asks for the rest, and waits."""
        return cls(SCRIPT_SECONDS if is_scripted else 0)

    @property
    def seconds_left(self) -> float:
        return max(0, self._ends_at - time.monotonic())


class Backlog(Generic[Made]):
    """An address has one piece worked on at a time, so whoever asks for much delays only themselves."""

    def __init__(self) -> None:
        self._done: OrderedDict[Hashable, Made] = OrderedDict()
        self._under_way: dict[Hashable, asyncio.Task[None]] = {}
        self._counts: Counter[str] = Counter()
        self._lines: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def __contains__(self, key: Hashable) -> bool:
        return key in self._done or key in self._under_way

    async def get(
        self, key: Hashable, work: Callable[[], Awaitable[Made]], address: str, patience: Patience
    ) -> Made | None:
        """None if it is not ready in time. What failed, or found no room, is begun when it is next asked for."""
        if key not in self and self._counts[address] < MOST_FOR_AN_ADDRESS:
            self._counts[address] += 1
            self._under_way[key] = asyncio.create_task(self._do(key, work, address))
        if (task := self._under_way.get(key)) and (seconds := patience.seconds_left):
            await asyncio.wait([task], timeout=seconds)
        return self._done.get(key)

    async def _do(self, key: Hashable, work: Callable[[], Awaitable[Made]], address: str) -> None:
        try:
            async with self._lines.setdefault(address, asyncio.Lock()):
                self._done[key] = await work()
            if len(self._done) > _KEPT:
                self._done.popitem(last=False)
        except Refusal:
            pass
        except Exception:
            log.exception("the coach could not work something out")
        finally:
            del self._under_way[key]
            self._counts[address] -= 1
            if not self._counts[address]:
                del self._counts[address]
