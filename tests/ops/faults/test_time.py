"""What counts as an outage, and what a step of the machine's clock does."""

import asyncio
import time

from app.config import Settings
from app.domain import commands
from app.service.limits import rate_limits
from app.service.people.callers import Caller
from app.service.services import Services
from app.store.database.connection import Database
from app.store.database.migrate import migrate
from app.store.scheduling.alarms import Alarms
from scripts.harness.api import CHEESE, TIGER, Table, client
from scripts.harness.machine_clock import MachineClock
from scripts.harness.server import Server


async def test_a_step_forward_times_nobody_out_and_after_a_step_back_clocks_and_bots_go_on(tmp_path):
    clock = MachineClock(tmp_path)
    with Server(f"sqlite:///{tmp_path}/site.db", env=clock.env, bot_delay=0.3) as server:
        async with client(server.url) as http:
            patient = await Table.open(http, start=True, turn_seconds=600)
            deadline = (await patient.see())["deadline"]
            await asyncio.sleep(1.2)
            clock.step(3600)
            assert (await patient.until(lambda room: room["deadline"] != deadline))["turn"] == 1

            for restarts in (False, True):
                timed, bots = await Table.open(http, TIGER, turn_seconds=3), await Table.open(http, TIGER, 1)
                await bots.do(0, "add_bot", level="easy")
                await bots.do(0, "start")
                await bots.do(0, "stand_in", seat=0)
                await timed.do(0, "start")
                turn = (await bots.see())["turn"]
                if restarts:
                    server.kill()
                clock.step(-3600)
                if restarts:
                    await asyncio.to_thread(server.start)
                await timed.until(lambda room: room["turn"] > 1)
                await bots.until(lambda room, turn=turn: room["turn"] > turn + 1 or room["result"])


def test_a_step_back_does_not_stretch_a_rate_limit(monkeypatch):
    limits, real = rate_limits.RateLimits(enabled=True), time.time
    for _ in range(30):
        limits.spend("chat", "Sara")
    monkeypatch.setattr(time, "time", lambda: real() - 3600)
    assert limits.spend("chat", "Sara") is None


async def test_a_slow_sweep_is_no_outage(tmp_path, monkeypatch):
    earliest, swept = Alarms.earliest, asyncio.Event()

    async def slowly(alarms):
        await asyncio.sleep(3)
        monkeypatch.undo()
        swept.set()
        return await earliest(alarms)

    async with Database(f"sqlite:///{tmp_path}/site.db") as database:
        await migrate(database)
        services = Services(database, Settings())
        rooms = services.rooms
        host = await rooms.create(Caller(), CHEESE, "Sara", {"turn_seconds": 60}, "")
        await rooms.join(host.code, Caller(), "Ali", "seat")
        started = await (await rooms.open(host.code, Caller(token=host.token))).submit(commands.Start())
        monkeypatch.setattr(Alarms, "earliest", slowly)
        async with services.running():
            await swept.wait()
            await asyncio.sleep(1)
            assert await services._sweeper._heartbeat.outages_of(host.code, 0) == []
            assert (await rooms.open(host.code, Caller())).view().version == started.version
