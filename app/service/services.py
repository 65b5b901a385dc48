"""Puts the services together, and runs their background loops."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from app.config import Settings
from app.service.admin.health import Health
from app.service.admin.owner import OwnerService
from app.service.alone.daily import DailyDeals
from app.service.alone.practice import Practice
from app.service.coach.coaching import Coaching
from app.service.coach.forecasts import Forecasts
from app.service.limits.rate_limits import RateLimits
from app.service.limits.request_queue import RequestQueue
from app.service.me.devices import OwnDevices
from app.service.me.erasure import Erasing
from app.service.me.groups import OwnGroups
from app.service.me.links import DeviceLinks
from app.service.people.directory import Directory
from app.service.push.pushes import PushService
from app.service.push.subscriptions import Subscriptions
from app.service.rooms.cache import PartyCache
from app.service.rooms.rooms import Rooms
from app.service.rooms.schedule import Schedule
from app.service.rooms.visit import Shared
from app.service.rooms.write_path import WritePath
from app.service.scheduling.bot_pool import BotPool
from app.service.scheduling.sweeper import Sweeper
from app.store.database.connection import Database

log = logging.getLogger(__name__)


class Services:
    def __init__(self, database: Database, settings: Settings) -> None:
        self._database = database
        self.limits, self.queue = RateLimits(settings.rate_limits), RequestQueue(settings.rate_limits)
        self._cache, self._pool, schedule = PartyCache(database), BotPool(), Schedule(settings.bot_delay)
        self._writes = WritePath(database, self._cache, schedule, self.limits)
        shared = Shared(self._cache, self._writes, self.limits, Directory(database))
        self.rooms = Rooms(shared, settings.create_password)
        self.own_groups = OwnGroups(shared)
        self.own_devices = OwnDevices(database, shared, self.own_groups)
        self.device_links = DeviceLinks(database, shared, self.own_groups)
        self.erasing = Erasing(database, shared, self.own_groups)
        self.subscriptions = Subscriptions(database, shared, settings)
        self.pushes = PushService(database, self._cache, settings)
        self.coaching = Coaching(database, self._pool, self.limits)
        self.forecasts = Forecasts(self._pool)
        self.practice = Practice(shared, self.rooms)
        self.daily = DailyDeals(database, shared, self.rooms, self.coaching)
        self.health = Health(database, self._cache)
        self.owner = OwnerService(database, self.health, settings)
        self._sweeper = Sweeper(self._cache, self._writes, schedule, database, self.pushes, self._pool)
        self._writes.after_commit = self._sweeper.start_bots

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        cache, sweeper = self._cache, self._sweeper
        following = (cache.changes.listen, cache.changes.send, cache.follow_changes, cache.poll, cache.presence.run)
        loops = (sweeper.keep_beating, *following, sweeper.run, self.health.run, self.pushes.run)
        tasks = [asyncio.create_task(_kept_going(loop)) for loop in loops]
        try:
            yield
        finally:
            # First, because a task that is cancelled in mid-statement can strand its connection.
            await self._database.finish()
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            self._pool.close()


async def _kept_going(loop: Callable[[], Awaitable[None]]) -> None:
    """A loop that died unseen would leave clocks stopped on a site that looks healthy."""
    while True:
        try:
            return await loop()
        except Exception:
            log.exception("a background task failed, and starts again")
            await asyncio.sleep(1)
