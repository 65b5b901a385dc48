import asyncio

import pytest
from sqlalchemy import func, select

from app.domain import commands
from app.domain.decide import decide, found
from app.domain.group.membership import Newcomer
from app.domain.model.access import Credentials
from app.domain.model.action import Context
from app.domain.model.actor import actor_of
from app.domain.model.change import change_between
from app.domain.model.group import Group
from app.domain.model.party import Party
from app.service.rooms.write_path import fresh_seed
from app.store.database import schema
from app.store.database.connection import Database
from app.store.database.migrate import migrate
from app.store.parties.committer import Committer
from app.store.parties.reading import PartyReader
from app.store.parties.writing import PartyWriter
from app.store.scheduling.alarms import Alarm, Alarms
from app.store.scheduling.heartbeat import Heartbeat
from scripts.harness.api import TIGER

CONTEXT = Context(1_800_000_000_000, fresh_seed)


@pytest.fixture
async def database(database_url):
    async with Database(database_url) as opened:
        await migrate(opened)
        yield opened


def writer_for(database, alarm=None):
    return PartyWriter(database, lambda party, table: alarm or Alarm())


def change(party, command):
    after = decide(party, party.group.code, actor_of(party.group, "key"), command, CONTEXT)
    return change_between(party, after, party.group.code, CONTEXT.now)


async def stored(writer, code, *then):
    party = found(
        code, TIGER, {}, Newcomer("Sara", "seat", Credentials("key")), CONTEXT, [commands.BringGuest(name="Ali"), *then]
    )
    created = change_between(Party(Group(code), {}), party, code, CONTEXT.now)
    assert await writer.commit(created)
    return created.after


async def pausing(writer, code):
    """A stored match, and the change that pauses it."""
    return change(await stored(writer, code, commands.Start()), commands.Pause())


async def test_what_is_read_back_equals_what_was_written(database):
    writer = writer_for(database)
    party = await stored(writer, "1", commands.Start())
    for command in (commands.Pause(), commands.Profile(name="Dara"), commands.Kick(member=2), commands.Resign(match=1)):
        made = change(party, command)
        assert await writer.commit(made)
        assert (
            await PartyReader(database).party_of("1", None)
            == await PartyReader(database).party_of("1", party)
            == made.after
        )
        party = made.after


async def test_a_change_to_several_tables_that_loses_a_race_leaves_nothing_behind(database):
    writer = writer_for(database)
    party = await stored(writer, "100000001", commands.OpenTable(game=TIGER, members=[1, 2]))
    (table,) = party.side_tables
    split = change(party, commands.Split(members=[1, 2]))
    async with database.writing() as connection:
        await connection.execute(schema.rooms.update().where(schema.rooms.c.code == table.code).values(version=9))
    assert not await writer.commit(split)
    async with database.reading() as connection:
        assert await connection.scalar(select(func.count()).select_from(schema.rooms)) == 2
    assert (await PartyReader(database).party_of("100000001", None)).group == party.group


async def test_a_move_from_before_its_group_changed_is_not_stored(database):
    writer = writer_for(database)
    stale = await pausing(writer, "1")
    async with database.writing() as connection:
        await connection.execute(schema.groups.update().values(version=9))
    assert not await writer.commit(stale)


async def test_in_one_batch_a_stale_room_and_a_faulty_one_fail_alone(database):
    writer = writer_for(database)
    sound, stale, faulty = [await pausing(writer, code) for code in "123"]
    assert await writer.commit(stale)
    async with database.writing() as connection:
        await connection.execute(schema.events.insert().values(room="3", match=1, seq=1, at=0, kind="", data=""))
    answers = await asyncio.gather(*map(writer.commit, (sound, faulty)), return_exceptions=True)
    assert (answers[0], str(answers[1])) == (True, "unavailable")
    async with database.writing() as connection:
        await connection.execute(schema.events.delete().where(schema.events.c.room == "3"))
    assert await asyncio.gather(*map(writer.commit, (stale, faulty))) == [False, True]
    assert [len((await PartyReader(database).match(code, 1)).log) for code in "123"] == [1, 1, 1]


async def test_a_batch_whose_answer_was_lost_is_not_taken_for_a_lost_race(database, monkeypatch):
    writer = writer_for(database)
    changes = [await pausing(writer, code) for code in "12"]
    name = "_on_postgres" if database.postgres else "_on_sqlite"
    write = getattr(Committer, name)

    async def commit_then_drop(self, appends):
        moved = await write(self, appends)
        if len(appends) > 1:
            raise ConnectionResetError
        return moved

    monkeypatch.setattr(Committer, name, commit_then_drop)
    answers = await asyncio.gather(*map(writer.commit, changes), return_exceptions=True)
    assert list(map(str, answers)) == ["unavailable"] * 2


async def test_a_claim_never_sleeps_past_a_deadline_and_a_slow_clock_makes_no_outage(database):
    alarms, heartbeat, now = Alarms(database), Heartbeat(database), CONTEXT.now
    await stored(writer_for(database, Alarm(now, now + 1000)), "1")
    await heartbeat.beat(now, 2000)
    assert (await alarms.claim(now), await alarms.claim(now + 999)) == (["1"], [])
    assert (await alarms.claim(now + 1000), await alarms.claim(now + 1500)) == (["1"], [])
    for at in (-5000, 500, 2600):
        await heartbeat.beat(now + at, 2000)
    assert await heartbeat.outages_of("1", 0) == [(now + 500, now + 2600)]
