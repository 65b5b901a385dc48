"""Memory that is behind reads only what is newer, and memory that is in doubt reads its party whole."""

import asyncio
import sqlite3
from contextlib import closing
from unittest.mock import AsyncMock, Mock

import pytest

from app.domain import commands
from app.domain.errors import Code, Refusal
from app.domain.talk.audience import Vote
from app.domain.talk.chat import Line
from app.service.rooms.cache import PartyCache
from app.store.database.connection import Database
from app.store.database.migrate import migrate
from tests.store.test_commits import change, stored, writer_for

CODE = "100000001"


@pytest.fixture
async def database(tmp_path):
    async with Database(f"sqlite:///{tmp_path}/site.db") as opened:
        await migrate(opened)
        await stored(writer_for(opened), CODE)
        yield opened


@pytest.fixture
def parties(database):
    return PartyCache(database)


@pytest.fixture
def put_back(database, tmp_path):
    """Puts the database back to how it was when the test began."""
    with closing(sqlite3.connect(tmp_path / "site.db")) as site, closing(sqlite3.connect(":memory:")) as earlier:
        site.backup(earlier)
        yield lambda: earlier.backup(site)


def spy_on(owner, name):
    setattr(owner, name, spy := AsyncMock(wraps=getattr(owner, name)))
    return spy


async def say(parties, party, text):
    line = Line(0, party.group.members[1].occupant, "table", text, None, as_of=party.version)
    assert await parties.chat.add(CODE, CODE, line, 0)


async def guess(parties, party, turn):
    assert await parties.votes.add(CODE, party.main.version, party.version, Vote(1, "guess", turn, 1), "cat")


async def test_a_line_and_a_guess_are_read_once_for_all_who_ask_and_the_party_not_at_all(parties):
    cached = await parties.current(CODE)
    reads = spy_on(parties.reader, "party_of"), spy_on(parties.chat, "read"), spy_on(parties.votes, "since")
    await say(parties, cached.party, "hello")
    await guess(parties, cached.party, 1)
    await asyncio.gather(*(parties.current(CODE) for _ in range(20)))
    assert [read.await_count for read in reads] == [0, 1, 1]
    assert (len(cached.rooms[CODE].chat), len(cached.rooms[CODE].votes.cast)) == (1, 1)


async def test_a_commit_that_overtakes_the_question_to_the_store_raises_no_doubt(database, parties):
    cached, heads = await parties.current(CODE), parties.reader.heads
    added = change(cached.party, commands.BringGuest(name="Nima"))

    async def overtaken(codes):
        answer = await heads(codes)
        assert await writer_for(database).commit(added)
        cached.advance(added.after)
        return answer

    parties.reader.heads, reads = overtaken, spy_on(parties.reader, "party_of")
    assert (await parties.current(CODE)).party == added.after
    reads.assert_not_awaited()


@pytest.mark.parametrize("lost", [say, guess])
async def test_a_store_that_has_lost_anything_is_read_whole_and_watchers_go_on(parties, put_back, lost):
    cached = await parties.current(CODE)
    room, party = cached.rooms[CODE], cached.party
    with room.watched_by(watcher := Mock(), key=None):
        await lost(parties, party, 1)
        await parties.poll_once()
        put_back()
        watcher.reset_mock()
        await parties.poll_once()
        assert (watcher.called, room.chat, room.votes.cast) == (True, (), {})
        assert cached.party.group is not party.group
        watcher.reset_mock()
        await say(parties, party, "since")
        await parties.poll_once()
        assert (watcher.called, [line.text for line in room.chat]) == (True, ["since"])


async def test_doubt_outlasts_a_failed_read_though_the_counts_climb_back(parties, put_back):
    party = (await parties.current(CODE)).party
    await say(parties, party, "lost")
    await parties.current(CODE)
    put_back()
    reads = spy_on(parties.reader, "party_of")
    reads.side_effect = Refusal(Code.UNAVAILABLE)
    with pytest.raises(Refusal):
        await parties.current(CODE)
    reads.side_effect = None
    await say(parties, party, "kept")
    assert [line.text for line in (await parties.current(CODE)).rooms[CODE].chat] == ["kept"]


async def test_a_table_that_the_store_has_lost_is_closed_to_its_readers_and_doubted_once(database, parties, put_back):
    cached = await parties.current(CODE)
    assert await writer_for(database).commit(change(cached.party, commands.Split(members=[1, 2])))
    (side,) = (await parties.current(CODE)).party.side_tables
    with cached.rooms[side.code].watched_by(watcher := Mock(), key=None):
        put_back()
        reads = spy_on(parties.reader, "party_of")
        for _ in range(3):
            await parties.poll_once()
        assert (watcher.called, reads.await_count, cached.party.side_tables) == (True, 1, [])
        assert cached.views(side.code).view_for("key")
        with pytest.raises(Refusal) as refused:
            await parties.current(side.code)
        assert refused.value.code is Code.NO_SUCH_ROOM
