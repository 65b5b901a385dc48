"""The one path by which a room changes. People, bots and the clock all use it."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable, Sequence
from contextlib import suppress

from app.domain.errors import Code, Refusal
from app.domain.match.events import MatchEvent, MatchStarted, MoveMade
from app.domain.model.action import Moment
from app.domain.model.events import Entry, Event, LobbyOpened, MemberLeft, TableChanged
from app.domain.model.party import as_stored, first_event, owed
from app.domain.model.table import Room, fold
from app.domain.table.limits import require_space
from app.domain.talk.audience import Vote, Votes
from app.domain.talk.chat import Line
from app.service import metrics
from app.service.admin.health import Upkeep
from app.service.limits.rate_limits import RateLimits
from app.service.rooms.cache import RoomCache
from app.service.rooms.cached_party import CachedRoom
from app.service.scheduling.schedule import Schedule
from app.service.wall_clock import now_ms
from app.store.parties import codec

log = logging.getLogger(__name__)

Plan = Callable[[Room, Moment], Sequence[Event]]

# Each lost race means that another process got its command in, so this many are never lost in real play.
_ATTEMPTS = 50


def fresh_seed() -> str:
    return secrets.token_hex(32)


def numbered(events: Sequence[Event], after: int, now: int) -> list[Entry]:
    return [Entry(seq, now, event) for seq, event in enumerate(events, after + 1)]


class WritePath:
    """A cached room may be behind the log. The append catches a stale write, and a refusal is tried again afresh."""

    def __init__(self, cache: RoomCache, schedule: Schedule, limits: RateLimits, upkeep: Upkeep) -> None:
        self._limits, self._upkeep = limits, upkeep
        self._cache = cache
        self._schedule = schedule
        self.after_commit: Callable[[CachedRoom], None] = lambda cached: None
        # A crowd's guesses take one of the database's connections, and leave the rest to moves.
        self._one_slip_at_a_time = asyncio.Lock()

    async def commit(self, cached: CachedRoom, plan: Plan, payer: str | None = None) -> Room:
        """Returns once the plan's events are durable. Nobody is shown them before that.

        What they take to store is charged to the address `payer`.
        """
        began = time.perf_counter()
        async with cached.lock:
            for attempt in range(_ATTEMPTS):
                before, moment = cached.room, _moment(cached)
                try:
                    events = () if before.closed else plan(before, moment)
                    if events:
                        require_space(before, events, moment.now)
                except Refusal:
                    if attempt > 0:
                        raise
                    events = ()
                if events:
                    kilobytes = 0 if payer is None else await self.cost_of(events, payer)
                    entries = numbered([as_stored(event) for event in events], before.version, moment.now)
                    after = fold(before.code, before, entries)
                    if await self._create_tables(before, events) and await self._cache.log.append(
                        before, after, entries, self._schedule.alarm(after)
                    ):
                        cached.move_to(after)
                        if payer is not None:
                            self._limits.charge("storage", payer, kilobytes)
                        self._cache.doorbell.ring(after.code)
                        self.after_commit(cached)
                        _account(after, events, began)
                        if before.status == "playing" != after.status and cached.is_watched:
                            with suppress(Refusal):
                                await self._cache.refresh_tonight(cached.root)
                        return after
                elif attempt > 0:
                    return before
                await self._cache.current(before.code)
        raise Refusal(Code.UNAVAILABLE)

    async def cost_of(self, events: Sequence[Event], payer: str) -> int:
        """In kilobytes. A match is paid for as it starts, so that none is ever stopped half way."""
        starts = sum(isinstance(event, MatchStarted | TableChanged | LobbyOpened) for event in events)
        if starts:
            await self._upkeep.require_space()
        if not all(isinstance(event, MatchEvent | MemberLeft) for event in events):
            self._limits.require_left("storage", payer)
        return 16 * starts + 1 + sum(len(codec.encode(event)[1]) for event in events) // 1000

    async def _create_tables(self, parent: Room, events: Sequence[Event]) -> bool:
        """A table's log is there before its parent's names it. One that is never named is a closed table.

        False if a code is taken.
        """
        for event in events:
            if isinstance(event, TableChanged) and parent.group.table(event.table.code) is None:
                entries = numbered([first_event(parent, event.table, fresh_seed())], 0, now_ms())
                if not await self._cache.log.create(fold(event.table.code, None, entries), entries):
                    return False
        return True

    async def catch_tables_up(self, root: CachedRoom) -> None:
        """Writes what each table's log owes its parent's. After a crash, whoever looks next does this."""
        for table in list(root.tables.values()):
            if owed(table.room, root.room):
                await self.commit(table, lambda room, _: owed(room, root.room))

    async def fill_slip(self, cached: CachedRoom, plan: Callable[[Room, Votes], tuple[Vote, str] | None]) -> None:
        """As `commit` does for the log."""
        async with self._one_slip_at_a_time:
            for attempt in range(_ATTEMPTS):
                room = cached.room
                try:
                    filled = plan(room, cached.slips)
                except Refusal:
                    if attempt > 0:
                        raise
                    filled = None
                if filled and (number := await self._cache.slips.add(room.code, room.version, *filled)):
                    # After a gap, another process's slips are still to be read.
                    cached.add_slips([filled], number if number == cached.slip_count + 1 else cached.slip_count)
                    self._cache.doorbell.ring(room.code)
                    return
                if filled is None and attempt > 0:
                    return
                await self._cache.refresh_activity(await self._cache.current(room.code))
        raise Refusal(Code.UNAVAILABLE)

    async def say(self, cached: CachedRoom, line: Line) -> None:
        await self._cache.chat.add(cached.room.code, line, now_ms())
        await self._chat_changed(cached)

    async def delete_lines_of(self, cached: CachedRoom, member: int) -> None:
        """At every table of the party."""
        root = cached.root
        for code in await self._cache.chat.delete_lines_of(root.room.code, member):
            self._cache.doorbell.ring(code)
        for one in (root, *root.tables.values()):
            await self._cache.refresh_activity(one)

    async def _chat_changed(self, cached: CachedRoom) -> None:
        self._cache.doorbell.ring(cached.room.code)
        await self._cache.refresh_activity(cached)


def _moment(cached: CachedRoom) -> Moment:
    tables = {code: table.room for code, table in cached.tables.items()}
    leaders = tuple([standing.person.member for standing in cached.activity.tonight.standings])
    return Moment(
        now_ms(), fresh_seed, cached.activity.presence.within(cached.room), tables, leaders, cached.root.hosts_visit
    )


def _account(room: Room, events: Sequence[Event], began: float) -> None:
    metrics.COMMIT_SECONDS.observe(time.perf_counter() - began)
    metrics.MOVES.inc(sum(isinstance(event, MoveMade) for event in events))
    log.debug("committed", extra={"room": room.code, "seq": room.version, "kind": type(events[-1]).__name__})
