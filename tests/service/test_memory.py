import gc
import weakref

from app.domain import commands
from app.service.rooms import cache
from app.store.database.connection import Database
from app.store.database.migrate import migrate
from tests.store.test_commits import change, stored, writer_for


async def test_an_idle_party_leaves_memory_without_a_collection_and_a_watched_one_stays(database_url, monkeypatch):
    monkeypatch.setattr(cache, "KEPT_SECONDS", 0)
    async with Database(database_url) as database:
        await migrate(database)
        parties, groups = (
            cache.PartyCache(database),
            [(await stored(writer_for(database), code)).group for code in "12"],
        )
        gc.disable()
        try:
            idle, watched = weakref.ref(await parties.current("1")), await parties.current("2")
            idle().views("1").view_for(None)
            with watched.rooms["2"].watched_by(lambda: None, key=None):
                await parties.poll_once()
                assert (idle(), await parties.current("2")) == (None, watched)
            watched = weakref.ref(watched)
            await parties.poll_once()
            assert watched() is None
        finally:
            gc.enable()
        assert (await parties.current("1")).party.group == groups[0]


async def test_a_party_that_stays_in_memory_lets_go_of_its_closed_tables(tmp_path, monkeypatch):
    async with Database(f"sqlite:///{tmp_path}/site.db") as database:
        await migrate(database)
        parties, writer = cache.PartyCache(database), writer_for(database)
        party = await stored(writer, "100000001")
        for _ in range(5):
            await writer.commit(split := change(party, commands.Split(members=[1, 2])))
            party, cached = split.after, await parties.current("100000001")
        assert len(party.tables) == 6
        assert cached.rooms.keys() == cached.party.tables.keys() == party.group.lineups.keys()
