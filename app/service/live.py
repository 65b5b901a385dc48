"""The rooms that this process has in memory, and the one path by which they change."""

import asyncio
import logging
import secrets
import time
from collections import OrderedDict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from weakref import WeakValueDictionary

from app.domain.decide import Moment
from app.domain.errors import Code, Refusal
from app.domain.events import Entry, Event
from app.domain.room import Room, fold
from app.service.pace import Pace
from app.store.database import Database
from app.store.doorbell import Doorbell
from app.store.log import RoomLog

log = logging.getLogger(__name__)

Plan = Callable[[Room, Moment], Sequence[Event]]

POLL_SECONDS = 2.0
_RECENT_ROOMS = 256
# Each lost race means that another process got its command in, so this many are never lost in real play.
_ATTEMPTS = 50


def now_ms() -> int:
    return time.time_ns() // 1_000_000


def this_moment() -> Moment:
    return Moment(now=now_ms(), fresh_seed=secrets.token_hex(32))


def numbered(events: Sequence[Event], after: int, now: int) -> list[Entry]:
    return [Entry(seq, now, event) for seq, event in enumerate(events, after + 1)]


class LiveRoom:
    def __init__(self, room: Room) -> None:
        self.room = room
        self.line = asyncio.Lock()
        self.watchers: set[asyncio.Event] = set()

    def move_to(self, room: Room) -> None:
        if room.version > self.room.version:
            self.room = room
            self.wake()

    def wake(self) -> None:
        for dirty in self.watchers:
            dirty.set()


class LiveRooms:
    """A cached room may be behind the log. `append` catches a stale write; reads and refusals catch up first."""

    def __init__(self, database: Database, pace: Pace) -> None:
        self.log = RoomLog(database)
        self.pace = pace
        self.after_commit: Callable[[LiveRoom], None] = lambda live: None
        self.doorbell = Doorbell(database, self._heard)
        # A room stays in memory while a socket or a request holds it, or while it is among the recently used.
        self._held: WeakValueDictionary[str, LiveRoom] = WeakValueDictionary()
        self._recent: OrderedDict[str, LiveRoom] = OrderedDict()
        self._rung: set[str] = set()
        self._ringing = asyncio.Event()

    async def current(self, code: str) -> LiveRoom:
        """The room with everything that was committed before this call."""
        live = self._held.get(code)
        with _reading(code):
            entries = await self.log.since(code, live.room.version if live else 0)
            live = live or self._held.get(code)
            if live is not None:
                live.move_to(fold(code, live.room, [entry for entry in entries if entry.seq > live.room.version]))
            elif entries:
                live = self._held[code] = LiveRoom(fold(code, None, entries))
            else:
                raise Refusal(Code.NO_SUCH_ROOM)
        self._recent[code] = live
        self._recent.move_to_end(code)
        if len(self._recent) > _RECENT_ROOMS:
            self._recent.popitem(last=False)
        return live

    async def cached(self, code: str) -> LiveRoom:
        return self._held.get(code) or await self.current(code)

    async def past(self, code: str, match: int) -> Room:
        """The room as it was at the end of an earlier match."""
        with _reading(code):
            return fold(code, None, await self.log.of_match(code, match))

    async def commit(self, live: LiveRoom, plan: Plan) -> Room:
        """Returns once the plan's events are durable. Nobody is shown them before that."""
        async with live.line:
            for attempt in range(_ATTEMPTS):
                before, moment = live.room, this_moment()
                try:
                    events = plan(before, moment)
                except Refusal:
                    if attempt > 0:
                        raise
                    events = ()
                if events:
                    entries = numbered(events, before.version, moment.now)
                    after = fold(before.code, before, entries)
                    if await self.log.append(before, after, entries, self.pace.alarm(after)):
                        live.move_to(after)
                        self.doorbell.ring(after.code)
                        self.after_commit(live)
                        return after
                elif attempt > 0:
                    return before
                await self.current(before.code)
        raise Refusal(Code.UNAVAILABLE)

    async def follow_rings(self) -> None:
        while True:
            await self._ringing.wait()
            self._ringing.clear()
            rung, self._rung = self._rung, set()
            await self._catch_up(rung)

    async def poll(self) -> None:
        """Makes up for lost rings."""
        while True:
            await asyncio.sleep(POLL_SECONDS)
            watched = {code: live for code, live in self._held.items() if live.watchers}
            with suppress(Refusal):
                versions = await self.log.versions(watched) if watched else {}
                await self._catch_up(code for code, seq in versions.items() if seq > watched[code].room.version)

    def _heard(self, codes: list[str]) -> None:
        self._rung.update(code for code in codes if (live := self._held.get(code)) and live.watchers)
        if self._rung:
            self._ringing.set()

    async def _catch_up(self, codes: Iterable[str]) -> None:
        # One room that cannot be read must not hold up the others.
        await asyncio.gather(*map(self.current, codes), return_exceptions=True)


@contextmanager
def _reading(code: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, LookupError, TypeError) as error:
        log.error("room %s cannot be read: %s", code, type(error).__name__)
        raise Refusal(Code.UNAVAILABLE, "unreadable") from None
