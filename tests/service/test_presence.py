from app.service.rooms.cache import PartyCache
from app.service.wall_clock import now_ms
from app.store.database.connection import Database
from app.store.database.migrate import migrate
from tests.store.test_commits import stored, writer_for


async def test_a_newcomer_stays_online_between_storing_their_arrival_and_reading_it_back(database_url):
    async with Database(database_url) as database:
        await migrate(database)
        await stored(writer_for(database), "1")
        parties = PartyCache(database)
        with parties.presence.connected("1", "newcomer"):
            cached = await parties.current("1")
            assert (cached.seen, cached.presence.strangers) == ([], 1)
            await parties.presence._report(now_ms())
            assert parties.presence.keys_in("1", cached.seen)[0] == {"newcomer"}
