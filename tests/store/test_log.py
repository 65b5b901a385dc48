import asyncio

import pytest

from app.domain import commands
from app.domain.model.table import fold
from app.store.database.connection import Database
from app.store.database.migrate import migrate
from app.store.parties.committer import Committer
from app.store.parties.reading import RoomLog
from app.store.scheduling.alarms import Alarm, Alarms
from app.store.scheduling.heartbeat import Heartbeat
from tests.support.games import PureRoom


@pytest.fixture
async def database(database_url):
    async with Database(database_url) as opened:
        await migrate(opened)
        yield opened


async def started(log, code):
    """A stored lobby, and the arguments that append its start."""
    table = PureRoom()
    before = table.room._replace(code=code)
    await log.create(before, table.log)
    table.do(0, commands.Start())
    return before, fold(code, before, table.log[-1:]), table.log[-1:]


async def test_in_one_batch_a_stale_room_and_a_faulty_one_fail_alone(database):
    log = RoomLog(database)
    sound, stale, faulty = [await started(log, code) for code in "123"]
    assert await log.append(*stale, Alarm())
    clashing = (*faulty[:2], faulty[2] * 2)
    answers = await asyncio.gather(*(log.append(*one, Alarm()) for one in (sound, clashing)), return_exceptions=True)
    assert (answers[0], str(answers[1])) == (True, "unavailable")
    assert await asyncio.gather(log.append(*stale, Alarm()), log.append(*faulty, Alarm())) == [False, True]
    assert [len(await log.since(code)) for code in "123"] == [4, 4, 4]


async def test_a_batch_whose_answer_was_lost_is_not_taken_for_a_lost_race(database, monkeypatch):
    log = RoomLog(database)
    rooms = [await started(log, code) for code in "12"]
    name = "_on_postgres" if database.postgres else "_on_sqlite"
    write = getattr(Committer, name)

    async def commit_then_drop(self, appends):
        moved = await write(self, appends)
        if len(appends) > 1:
            raise ConnectionResetError
        return moved

    monkeypatch.setattr(Committer, name, commit_then_drop)
    answers = await asyncio.gather(*(log.append(*one, Alarm()) for one in rooms), return_exceptions=True)
    assert list(map(str, answers)) == ["unavailable"] * 2


async def test_a_claim_never_sleeps_past_a_deadline_and_a_slow_clock_makes_no_outage(database):
    log, alarms, pulse, now = RoomLog(database), Alarms(database), Heartbeat(database), 1_800_000_000_000
    await log.append(*await started(log, "1"), Alarm(now, now + 1000))
    await pulse.beat(now, 2000)
    assert (await alarms.claim(now), await alarms.claim(now + 999)) == (["1"], [])
    assert (await alarms.claim(now + 1000), await alarms.claim(now + 1500)) == (["1"], [])
    for at in (-5000, 500, 2600):
        await pulse.beat(now + at, 2000)
    assert await pulse.outages_of("1", 0) == [(now + 500, now + 2600)]
