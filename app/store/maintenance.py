"""What whoever runs a site does to its rooms. None of it needs a room's log to be readable."""

from sqlalchemy import delete, func, select, update

from app.domain.room.events import RoomClosed
from app.store import codec
from app.store.database import Database
from app.store.tables import events, rooms

_DELETED_AT_ONCE = 100


async def newest_rooms(database: Database, limit: int) -> list[tuple[str, int]]:
    """Each room's code, and when it last changed."""
    query = select(rooms.c.code, rooms.c.updated_at).order_by(rooms.c.updated_at.desc()).limit(limit)
    async with database.reading() as connection:
        return [(code, updated_at) for code, updated_at in await connection.execute(query)]


async def close_room(database: Database, code: str, now: int) -> bool:
    advance = update(rooms).where(rooms.c.code == code).returning(rooms.c.seq, rooms.c.match)
    kind, data = codec.encode(RoomClosed())
    async with database.writing() as connection:
        values = {"seq": rooms.c.seq + 1, "updated_at": now, "wake_at": None, "deadline": None}
        head = (await connection.execute(advance.values(values))).first()
        if head:
            entry = {"room": code, "match": head.match, "seq": head.seq, "at": now, "kind": kind, "data": data}
            await connection.execute(events.insert(), entry)
    return head is not None


async def count_idle(database: Database, before: int) -> int:
    async with database.reading() as connection:
        return await connection.scalar(select(func.count()).where(rooms.c.updated_at < before)) or 0


async def delete_idle(database: Database, before: int) -> int:
    """In small transactions, so that games go on. A room's log, keys and chat go with it."""
    is_idle = rooms.c.updated_at < before
    some = delete(rooms).where(is_idle, rooms.c.code.in_(select(rooms.c.code).where(is_idle).limit(_DELETED_AT_ONCE)))
    deleted = 0
    while True:
        async with database.writing() as connection:
            count = (await connection.execute(some)).rowcount
        if not count:
            return deleted
        deleted += count
