"""The rooms that this process has in memory, and the one path by which they change."""

import asyncio
import logging
import secrets
import time
from collections import OrderedDict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from weakref import WeakValueDictionary

from app.domain.errors import Code, Refusal
from app.domain.room.chat import Line, Talk
from app.domain.room.decide import Moment
from app.domain.room.events import Entry, Event, MoveMade
from app.domain.room.limits import require_space
from app.domain.room.state import Room, closed, fold
from app.service import metrics
from app.service.cached_room import LiveRoom
from app.service.presence import Presence
from app.service.rate_limits import Throttle
from app.service.schedule import Pace
from app.service.wall_clock import now_ms
from app.store.chat import TalkStore
from app.store.database import Database
from app.store.doorbell import Doorbell
from app.store.log import RoomLog

log = logging.getLogger(__name__)

Plan = Callable[[Room, Moment], Sequence[Event]]

POLL_SECONDS = 2.0
KEPT_SECONDS = 30.0
_RECENT_ROOMS = 256
# Each lost race means that another process got its command in, so this many are never lost in real play.
_ATTEMPTS = 50
_CATCH_UPS_AT_ONCE = 4


def fresh_seed() -> str:
    return secrets.token_hex(32)


def numbered(events: Sequence[Event], after: int, now: int) -> list[Entry]:
    return [Entry(seq, now, event) for seq, event in enumerate(events, after + 1)]


class LiveRooms:
    """A cached room may be behind the log. `append` catches a stale write; reads and refusals catch up first."""

    def __init__(self, database: Database, pace: Pace, throttle: Throttle, keeps_metrics: bool) -> None:
        self._keeps_metrics = keeps_metrics
        self.throttle = throttle
        self.log = RoomLog(database)
        self.pace = pace
        self.after_commit: Callable[[LiveRoom], None] = lambda live: None
        self.doorbell = Doorbell(database, self._heard)
        self._talk = TalkStore(database)
        self.presence = Presence(self._talk, self._stirred)
        # A room stays in memory while a socket or a request holds it, and for a little while after it was last read.
        self._held: WeakValueDictionary[str, LiveRoom] = WeakValueDictionary()
        self._recent: OrderedDict[str, tuple[LiveRoom, float]] = OrderedDict()
        self._rung: set[str] = set()
        self._ringing = asyncio.Event()

    async def current(self, code: str) -> LiveRoom:
        """The room with everything that was committed before this call."""
        live = self._held.get(code)
        with _reading(code):
            entries = await self.log.since(code, live.room.version if live else 0)
            live = live or self._held.get(code)
            if entries is None:
                self._forget(code)
                raise Refusal(Code.NO_SUCH_ROOM)
            if live is None:
                live = self._held[code] = LiveRoom(fold(code, None, entries))
            else:
                live.move_to(fold(code, live.room, [entry for entry in entries if entry.seq > live.room.version]))
        if live.room.closed:
            raise Refusal(Code.NO_SUCH_ROOM, "closed")
        self._recent[code] = (live, time.monotonic() + KEPT_SECONDS)
        self._recent.move_to_end(code)
        if len(self._recent) > _RECENT_ROOMS:
            self._recent.popitem(last=False)
        return live

    async def cached(self, code: str) -> LiveRoom:
        live = self._held.get(code)
        return live if live and not live.room.closed else await self.current(code)

    async def past(self, code: str, match: int) -> Room:
        """The room as it was at the end of an earlier match."""
        with _reading(code):
            return fold(code, None, await self.log.of_match(code, match))

    async def commit(self, live: LiveRoom, plan: Plan) -> Room:
        """Returns once the plan's events are durable. Nobody is shown them before that."""
        began = time.perf_counter()
        async with live.line:
            for attempt in range(_ATTEMPTS):
                before, moment = live.room, Moment(now_ms(), fresh_seed, live.talk.sightings)
                try:
                    events = () if before.closed else plan(before, moment)
                    if events:
                        require_space(before, events)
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
                        self._account(after, events, began)
                        return after
                elif attempt > 0:
                    return before
                await self.current(before.code)
        raise Refusal(Code.UNAVAILABLE)

    async def say(self, live: LiveRoom, line: Line) -> None:
        await self._talk.say(live.room.code, line, now_ms())
        self.doorbell.ring(live.room.code)
        await self.listen(live)

    async def unsay(self, live: LiveRoom, member: int) -> None:
        await self._talk.unsay(live.room.code, member)
        self.doorbell.ring(live.room.code)
        await self.listen(live)

    async def listen(self, live: LiveRoom) -> None:
        """Brings the room's chat and presence up to date."""
        code = live.room.code
        stirs = await self._talk.stirs(code)
        if stirs > live.stirs:
            lines, seen = await self._talk.read(code)
            if stirs > live.stirs:
                live.stirs, live.seen = stirs, seen
                live.hear(Talk(lines, live.talk.sightings))
        self._look_round(live)

    async def follow_rings(self) -> None:
        while True:
            await self._ringing.wait()
            self._ringing.clear()
            rung, self._rung = self._rung, set()
            await self._catch_up(rung)

    async def poll(self) -> None:
        while True:
            await asyncio.sleep(POLL_SECONDS)
            await self.poll_once()

    async def poll_once(self) -> None:
        """Lets idle rooms go, makes up for lost rings, and notices who has now been gone long enough to be away."""
        now = time.monotonic()
        self._recent = OrderedDict((code, kept) for code, kept in self._recent.items() if kept[1] > now)
        watched = {code: live for code, live in self._held.items() if live.is_watched}
        metrics.ROOMS_WATCHED.set(len(watched))
        for live in watched.values():
            self._look_round(live)
        await self._catch_up(watched)

    def _account(self, room: Room, events: Sequence[Event], began: float) -> None:
        if self._keeps_metrics:
            metrics.COMMIT_SECONDS.observe(time.perf_counter() - began)
            metrics.MOVES.inc([type(event) for event in events].count(MoveMade))
        if log.isEnabledFor(logging.DEBUG):
            log.debug("committed", extra={"room": room.code, "seq": room.version, "kind": type(events[-1]).__name__})

    def _forget(self, code: str) -> None:
        """For a room that was pruned while it was in memory."""
        self._recent.pop(code, None)
        if live := self._held.pop(code, None):
            live.move_to(closed(live.room, live.room.version + 1))

    def _look_round(self, live: LiveRoom) -> None:
        live.hear(Talk(live.talk.lines, self.presence.sightings(live.room.code, live.seen)))

    def _stirred(self, codes: list[str]) -> None:
        for code in codes:
            self.doorbell.ring(code)
        self._heard(codes)

    def _heard(self, codes: list[str]) -> None:
        self._rung.update(code for code in codes if (live := self._held.get(code)) and live.is_watched)
        if self._rung:
            self._ringing.set()

    async def _catch_up(self, codes: Iterable[str]) -> None:
        """One query finds which of these rooms are behind."""
        rooms = {code: live for code in codes if (live := self._held.get(code))}
        try:
            heads = await self.log.heads(rooms) if rooms else {}
        except Refusal:
            return
        for code in rooms.keys() - heads.keys():
            self._forget(code)
        pending = iter(heads.items())

        async def work_through() -> None:
            for code, (version, stirs) in pending:
                # One room that cannot be read must not hold up the others.
                with suppress(Refusal):
                    if version > rooms[code].room.version:
                        await self.current(code)
                    if stirs > rooms[code].stirs:
                        await self.listen(rooms[code])

        # A few at a time, so that moves still find a free connection.
        await asyncio.gather(*(work_through() for _ in range(_CATCH_UPS_AT_ONCE)))


@contextmanager
def _reading(code: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, LookupError, TypeError) as error:
        log.error("a room cannot be read", extra={"room": code, "cause": type(error).__name__})
        raise Refusal(Code.UNAVAILABLE, "unreadable") from None
