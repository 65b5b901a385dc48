"""Plays for bots and for the clock, whether or not anyone is connected. Both use the same write path as people."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from random import Random

from app.domain.errors import Refusal
from app.domain.room import automatic_moves
from app.service.bot_pool import BotPool
from app.service.cached_room import CachedRoom
from app.service.room_cache import RoomCache
from app.service.schedule import Schedule
from app.service.wall_clock import now_ms
from app.service.write_path import WritePath
from app.store.alarms import Alarms

log = logging.getLogger(__name__)

SWEEP_SECONDS = 0.5
# A gap this long between sweeps, over all processes, means that nobody could have moved.
_OUTAGE_MS = 2000
# Nothing beats while no clock runs, so the first clock is followed by a gap that took none of its time.
_FIRST_BEAT_WITHIN_MS = 1000


class Sweeper:
    def __init__(self, cache: RoomCache, writes: WritePath, schedule: Schedule, alarms: Alarms) -> None:
        self._cache = cache
        self._writes = writes
        self._schedule = schedule
        self._alarms = alarms
        self._pool = BotPool()
        self._bots: dict[tuple[str, automatic_moves.BotTurn, int], asyncio.Task[None]] = {}

    async def run(self) -> None:
        try:
            while True:
                with suppress(Refusal):
                    await self._sweep()
                await asyncio.sleep(SWEEP_SECONDS)
        finally:
            for task in list(self._bots.values()):
                task.cancel()
            self._pool.close()

    def start_bots(self, cached: CachedRoom) -> None:
        room = cached.room
        for turn in automatic_moves.bot_turns(room):
            # With the time in its name, a bot that is hurried need not sit out the pause that it had begun.
            job = (room.code, turn, self._schedule.moves_at(room, turn))
            if job not in self._bots:
                self._bots[job] = asyncio.create_task(self._play(cached, *job[1:]))

    async def _sweep(self) -> None:
        earliest, clocks_run = await self._alarms.outlook()
        now = now_ms()
        outage_ended = await self._alarms.beat(now, _OUTAGE_MS) if clocks_run else 0
        if outage_ended == now or (earliest is not None and earliest <= now):
            serving = (
                self._serve(code, outage_ended - _FIRST_BEAT_WITHIN_MS) for code in await self._alarms.claim(now)
            )
            await asyncio.gather(*serving)

    async def _serve(self, code: str, outage_before: int) -> None:
        with _contained(code):
            cached = await self._cache.current(code)
            await self._writes.commit(
                cached, lambda room, at: automatic_moves.serve_clock(room, at.now, outage_before, Random())
            )
            self.start_bots(cached)

    async def _play(self, cached: CachedRoom, turn: automatic_moves.BotTurn, moves_at: int) -> None:
        room = cached.room
        try:
            with _contained(room.code):
                if room.match is None or turn not in automatic_moves.bot_turns(room):
                    return
                game = room.match.game
                move = await self._pool.move(game, game.view(room.match.state, turn.seat), turn.level)
                await asyncio.sleep(max(0, moves_at - now_ms()) / 1000)
                await self._writes.commit(cached, lambda room, _: automatic_moves.bot_move(room, turn, move))
        finally:
            del self._bots[room.code, turn, moves_at]


@contextmanager
def _contained(code: str) -> Iterator[None]:
    """One room's trouble must not stop the sweep. Its alarm stays set, so it is tried again."""
    try:
        yield
    except Refusal:
        pass
    except Exception:
        log.exception("a room could not be served", extra={"room": code})
