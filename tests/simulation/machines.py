"""Processes whose every step, and every fault, is the simulation's to choose."""

import asyncio
import random
import secrets
from contextlib import ExitStack, asynccontextmanager, contextmanager, suppress
from types import SimpleNamespace
from unittest.mock import patch

from app.config import Settings
from app.domain.errors import Refusal
from app.service.services import Services
from app.service.wall_clock import now_ms
from app.store.database.connection import Database


class Clock:
    def __init__(self):
        self.now = 1_800_000_000_000


@contextmanager
def from_seed(seed, clock):
    """Time, codes, tokens, deals and bots' whims all follow from the seed."""
    rng = random.Random(f"outside {seed}")
    replaced = {
        "secrets.token_bytes": rng.randbytes,
        "secrets.randbelow": rng.randrange,
        "app.service.rooms.write_path.secrets": secrets,
        "app.service.wall_clock.time": SimpleNamespace(time_ns=lambda: clock.now * 10**6),
        "app.service.scheduling.sweeper.Random": lambda: rng,
        "app.service.scheduling.bot_pool.Random": lambda luck: rng,
        # Or a room would leave memory by the real clock.
        "app.service.rooms.cache.KEPT_SECONDS": 10**9,
    }
    with ExitStack() as patches:
        for name, stand_in in replaced.items():
            patches.enter_context(patch(name, stand_in))
        yield


class FaultyDatabase(Database):
    """`fault` is how many uses go well first, if the next fails before or after its commit, and if that is fatal."""

    fault = None
    is_dead = False
    race = None
    """How many uses come first, and what another process then does before the next."""

    @staticmethod
    def _after_the_race(use):
        @asynccontextmanager
        async def racing(self):
            if self.race:
                (uses, other), self.race = self.race, None
                if uses:
                    self.race = uses - 1, other
                else:
                    await other()
            async with use(self) as connection:
                yield connection

        return racing

    reading, writing, snapshot = map(_after_the_race, (Database.reading, Database.writing, Database.snapshot))

    @contextmanager
    def attempt(self):
        with super().attempt():
            strikes = self.fault and self.fault[0] == 0 and self.fault
            self.fault = None if strikes or not self.fault else (self.fault[0] - 1, *self.fault[1:])
            if self.is_dead or (strikes and strikes[1] == "before"):
                self.is_dead = self.is_dead or strikes[2]
                raise ConnectionResetError
            yield
            if strikes:
                self.is_dead = strikes[2]
                raise ConnectionResetError


class Process:
    """None of its loops runs by itself."""

    def __init__(self, url):
        self.database = FaultyDatabase(url, patient=True)
        services = Services(self.database, Settings(rate_limits=False, bot_delay=0))
        self.rooms, self.cache, self.sweeper = services.rooms, services._cache, services._sweeper
        self.groups, self.devices, self.links = services.own_groups, services.own_devices, services.device_links
        self.erasing = services.erasing
        self.published = []
        self.cache.changes.publish = self.published.append
        self.thinking_bots = []
        self.before_next_write = None
        self._hold_bots()
        services._writes.writer.commit = self._interruptible(services._writes.writer.commit)
        services._writes.writer.commit_for = self._interruptible(services._writes.writer.commit_for)
        self.cache.votes.add = self._interruptible(self.cache.votes.add)

    def _hold_bots(self):
        think = self.sweeper._pool.move

        async def when_let_go(*question):
            self.thinking_bots.append((go := asyncio.Event(), asyncio.current_task()))
            await go.wait()
            return await think(*question)

        self.sweeper._pool.move = when_let_go

    def _interruptible(self, write):
        """Lets the other process act between this one's decision and its commit."""

        async def after_the_other(*arguments):
            other, self.before_next_write = self.before_next_write, None
            if other:
                await other()
            return await write(*arguments)

        return after_the_other

    async def let_a_bot_move(self, rng):
        await asyncio.sleep(0)
        if self.thinking_bots:
            go, bot = self.thinking_bots.pop(rng.randrange(len(self.thinking_bots)))
            go.set()
            await bot

    async def sweep(self):
        self.sweeper._at_once = asyncio.Semaphore(1)
        claim = self.sweeper._alarms.claim

        async def in_order(*arguments):
            return sorted(await claim(*arguments))

        with suppress(Refusal), patch.object(self.sweeper._alarms, "claim", in_order):
            await self.sweeper.sweep()
        await asyncio.gather(*self.sweeper._serving.values())

    async def hear(self, codes):
        for code in sorted(set(codes)):
            if (cached := self.cache._held.get(code)) and cached.is_watched:
                await self.cache.catch_up([cached])

    async def poll(self):
        with suppress(Refusal), patch("app.service.rooms.cache._CATCH_UPS_AT_ONCE", 1):
            await self.cache.presence._report(now_ms())
            await self.cache.poll_once()

    async def end(self):
        await asyncio.sleep(0)
        for bot in (bots := list(self.sweeper._bots.values())):
            bot.cancel()
        await asyncio.gather(*bots, return_exceptions=True)
        await self.database.close()
