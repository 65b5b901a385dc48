"""What whoever runs a site does to its rooms. None of it needs a room's log to be readable."""

from sqlalchemy import Select, delete, func, or_, select, update

from app.domain.room.events import RoomClosed
from app.store import codec
from app.store.database import Database
from app.store.tables import events, rooms

_DELETED_AT_ONCE = 100
_PARTY = func.coalesce(rooms.c.parent, rooms.c.code)


async def newest_rooms(database: Database, limit: int, only: str | None = None) -> list[tuple[str, int]]:
    """Each room's code, and when it last changed."""
    query = select(rooms.c.code, rooms.c.updated_at).order_by(rooms.c.updated_at.desc()).limit(limit)
    if only:
        query = query.where(rooms.c.code == only)
    async with database.reading() as connection:
        return [(code, updated_at) for code, updated_at in await connection.execute(query)]


async def close_party(database: Database, code: str, now: int) -> bool:
    """Closes the room, with its parent and all side tables."""
    kind, data = codec.encode(RoomClosed())
    async with database.writing() as connection:
        party = await connection.scalar(select(_PARTY).where(rooms.c.code == code))
        if party is None:
            return False
        advance = update(rooms).where(or_(rooms.c.code == party, rooms.c.parent == party))
        values = {"seq": rooms.c.seq + 1, "updated_at": now, "wake_at": None, "deadline": None}
        heads = await connection.execute(advance.values(values).returning(rooms.c.code, rooms.c.seq, rooms.c.match))
        entry = {"at": now, "kind": kind, "data": data}
        rows = [{"room": head.code, "match": head.match, "seq": head.seq, **entry} for head in heads]
        await connection.execute(events.insert(), rows)
    return True


async def delete_party(database: Database, code: str) -> bool:
    async with database.writing() as connection:
        if (root := await connection.scalar(select(_PARTY).where(rooms.c.code == code))) is None:
            return False
        await connection.execute(delete(rooms).where(or_(rooms.c.code == root, rooms.c.parent == root)))
    return True


async def count_idle(database: Database, before: int) -> int:
    async with database.reading() as connection:
        return await connection.scalar(select(func.count()).where(_PARTY.in_(_idle_parties(before)))) or 0


async def delete_idle(database: Database, before: int) -> int:
    """In small transactions, so that games go on. A room's log, keys, chat and results go with it."""
    some = delete(rooms).where(rooms.c.updated_at < before, _PARTY.in_(_idle_parties(before).limit(_DELETED_AT_ONCE)))
    deleted = 0
    while True:
        async with database.writing() as connection:
            count = (await connection.execute(some)).rowcount
        if not count:
            return deleted
        deleted += count


def _idle_parties(before: int) -> Select[str]:
    """A party is idle only if every one of its rooms is."""
    each = rooms.alias()
    party = func.coalesce(each.c.parent, each.c.code)
    return select(party).group_by(party).having(func.max(each.c.updated_at) < before)
