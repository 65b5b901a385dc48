import gc
import weakref

from app.service.rooms import cache as room_cache
from app.store.database.connection import Database
from app.store.database.migrate import migrate
from tests.support.games import PureRoom


async def test_an_idle_room_leaves_memory_without_a_collection_and_a_watched_one_stays(database_url, monkeypatch):
    monkeypatch.setattr(room_cache, "KEPT_SECONDS", 0)
    async with Database(database_url) as database:
        await migrate(database)
        rooms, table = room_cache.RoomCache(database), PureRoom()
        for code in "12":
            await rooms.log.create(table.room._replace(code=code), table.log)
        gc.disable()
        try:
            idle, watched = weakref.ref(await rooms.current("1")), weakref.ref(await rooms.current("2"))
            idle().view_for(None)
            with watched().watched_by(lambda: None, key=None):
                await rooms.poll_once()
                assert (idle(), watched().room.code) == (None, "2")
            assert watched() is None
        finally:
            gc.enable()
        assert (await rooms.current("1")).room.group == table.room.group
