"""The one path by which a room changes. People, bots and the clock all use it."""

import logging
import secrets
import time
from collections.abc import Callable, Sequence

from app.domain.errors import Code, Refusal
from app.domain.match.events import MoveMade
from app.domain.room.chat import Line
from app.domain.room.decide import Moment
from app.domain.room.events import Entry, Event
from app.domain.room.limits import require_space
from app.domain.room.state import Room, fold
from app.service import metrics
from app.service.cached_room import CachedRoom
from app.service.room_cache import RoomCache
from app.service.schedule import Schedule
from app.service.wall_clock import now_ms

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

    def __init__(self, cache: RoomCache, schedule: Schedule) -> None:
        self._cache = cache
        self._schedule = schedule
        self.after_commit: Callable[[CachedRoom], None] = lambda cached: None

    async def commit(self, cached: CachedRoom, plan: Plan) -> Room:
        """Returns once the plan's events are durable. Nobody is shown them before that."""
        began = time.perf_counter()
        async with cached.lock:
            for attempt in range(_ATTEMPTS):
                before, moment = cached.room, Moment(now_ms(), fresh_seed, cached.activity.presence)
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
                    if await self._cache.log.append(before, after, entries, self._schedule.alarm(after)):
                        cached.move_to(after)
                        self._cache.doorbell.ring(after.code)
                        self.after_commit(cached)
                        _account(after, events, began)
                        return after
                elif attempt > 0:
                    return before
                await self._cache.current(before.code)
        raise Refusal(Code.UNAVAILABLE)

    async def say(self, cached: CachedRoom, line: Line) -> None:
        await self._cache.chat.add(cached.room.code, line, now_ms())
        await self._chat_changed(cached)

    async def delete_lines_of(self, cached: CachedRoom, member: int) -> None:
        await self._cache.chat.delete_lines_of(cached.room.code, member)
        await self._chat_changed(cached)

    async def _chat_changed(self, cached: CachedRoom) -> None:
        self._cache.doorbell.ring(cached.room.code)
        await self._cache.refresh_activity(cached)


def _account(room: Room, events: Sequence[Event], began: float) -> None:
    metrics.COMMIT_SECONDS.observe(time.perf_counter() - began)
    metrics.MOVES.inc(sum(isinstance(event, MoveMade) for event in events))
    log.debug("committed", extra={"room": room.code, "seq": room.version, "kind": type(events[-1]).__name__})
