"""Serves the rooms whose alarms ring: their bots, clocks and notifications. Moves take the usual path."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from random import Random

from app.domain.alone.daily import bot_luck
from app.domain.errors import Refusal
from app.domain.model.action import Context
from app.domain.model.party import Party
from app.domain.model.table import Table
from app.domain.night import rounds
from app.domain.table import automatic_moves
from app.service.push.pushes import PushService
from app.service.rooms.cache import PartyCache
from app.service.rooms.cached_party import CachedParty
from app.service.rooms.schedule import Schedule
from app.service.rooms.write_path import WritePath
from app.service.scheduling.bot_pool import BotPool
from app.service.wall_clock import now_ms
from app.store.database.connection import Database
from app.store.scheduling.alarms import ROOMS_AT_ONCE, Alarms
from app.store.scheduling.heartbeat import Heartbeat

log = logging.getLogger(__name__)

SWEEP_SECONDS = 0.5
_LEAST_SLEEP_SECONDS = 0.05
_OUTAGE_MS = 2000
# A few at a time, so that moves and the heartbeat still find a free connection.
_SERVED_AT_ONCE = 4


class Sweeper:
    def __init__(
        self,
        cache: PartyCache,
        writes: WritePath,
        schedule: Schedule,
        database: Database,
        pushes: PushService,
        pool: BotPool,
    ) -> None:
        self._pushes = pushes
        self._cache = cache
        self._writes = writes
        self._schedule = schedule
        self._alarms, self._heartbeat = Alarms(database), Heartbeat(database)
        self._pool = pool
        self._bots: dict[tuple[str, automatic_moves.BotTurn, int], asyncio.Task[None]] = {}
        self._serving: dict[str, asyncio.Task[None]] = {}
        self._at_once = asyncio.Semaphore(_SERVED_AT_ONCE)
        self._has_alarms = True
        self._earliest: int | None = None

    async def run(self) -> None:
        try:
            while True:
                with suppress(Refusal):
                    await self.sweep()
                # A countdown that a whole party is watching should end on time.
                until_due = ((self._earliest or 0) - now_ms()) / 1000
                await asyncio.sleep(
                    max(until_due, _LEAST_SLEEP_SECONDS) if 0 < until_due < SWEEP_SECONDS else SWEEP_SECONDS
                )
        finally:
            for task in [*self._bots.values(), *self._serving.values()]:
                task.cancel()

    async def keep_beating(self) -> None:
        """Apart from the sweep, so that a slow one is not taken for an outage. With no alarm set, the disk rests."""
        while True:
            if self._has_alarms:
                with suppress(Refusal):
                    await self.beat()
            await asyncio.sleep(SWEEP_SECONDS)

    async def beat(self) -> int:
        now = now_ms()
        await self._heartbeat.beat(now, _OUTAGE_MS)
        return now

    def start_bots(self, cached: CachedParty, table: Table) -> None:
        for turn in automatic_moves.bot_turns(table):
            # With the time in its name, a bot that is hurried need not sit out the pause that it had begun.
            job = (table.code, turn, self._schedule.moves_at(table, turn))
            if job not in self._bots:
                self._bots[job] = asyncio.create_task(self._play(cached, *job))

    async def sweep(self) -> None:
        earliest = self._earliest = await self._alarms.earliest()
        self._has_alarms = earliest is not None
        if earliest is not None and earliest <= now_ms():
            # No turn is judged by a time that the heartbeat has not seen: a gap before it must be known first.
            now = await self.beat()
            for code in await self._alarms.claim(now, ROOMS_AT_ONCE - len(self._serving)):
                if code not in self._serving:
                    self._serving[code] = asyncio.create_task(self._serve(code, now))

    async def _serve(self, code: str, now: int) -> None:
        try:
            async with self._at_once:
                with _contained(code):
                    await self._serve_clock(await self._cache.current(code), code, now)
        finally:
            del self._serving[code]

    async def _serve_clock(self, cached: CachedParty, code: str, now: int) -> None:
        before = cached.party.tables[code]
        programme = cached.party.group.programme if before.is_main else None
        began = [one.since for one in (before.match and before.match.clock, programme) if one]
        outages = await self._heartbeat.outages_of(code, min(began)) if began else []

        def serve(party: Party, context: Context) -> Party:
            table, seen = party.tables[code], min(now, context.now)
            events = automatic_moves.serve_clock(party, table, seen, outages, Random())
            party = party.with_table(table.after(context.now, *events))
            return rounds.serve(party, seen, outages, context) if programme else party

        party = await self._writes.commit(cached, code, serve, in_match=True)
        self.start_bots(cached, table := party.tables[code])
        if table.version == before.version:
            await self._pushes.queue(party, table, now)
            alarm = self._schedule.alarm(party, table, notified_until=now)
            # One that is due already belongs to a bot that is thinking, and waits out its lease.
            if alarm.wake_at is None or alarm.wake_at > now:
                await self._alarms.put_back(code, table.version, alarm)

    async def _play(self, cached: CachedParty, code: str, turn: automatic_moves.BotTurn, moves_at: int) -> None:
        def play(party: Party, context: Context) -> Party:
            table = party.tables[code]
            return party.with_table(table.after(context.now, *automatic_moves.bot_move(table, turn, move)))

        try:
            with _contained(code):
                cached.rooms[code].use()
                table = cached.party.tables[code]
                if table.match is None or turn not in automatic_moves.bot_turns(table):
                    return
                view, seed = table.game.view(table.match.state, turn.seat), table.match.setup.seed
                luck = bot_luck(seed, turn.turn, turn.seat) if cached.party.group.daily else None
                move = await self._pool.move(table.game, view, turn.level, luck)
                await asyncio.sleep(self._schedule.wait_for(moves_at, now_ms()) / 1000)
                await self._writes.commit(cached, code, play, in_match=True)
        finally:
            del self._bots[code, turn, moves_at]


@contextmanager
def _contained(code: str) -> Iterator[None]:
    """One room's trouble must not stop the sweep. Its alarm stays set, so it is tried again."""
    try:
        yield
    except Refusal:
        pass
    except Exception:
        log.exception("a room could not be served", extra={"room": code})
