"""What whoever runs a site does to its rooms. None of it needs a room's log to be readable."""

from sqlalchemy import Executable, case, delete, func, or_, select, tuple_, union, update

from app.domain.model.events import RoomClosed
from app.store.database.connection import Database
from app.store.database.schema import chat, deleted, events, presence, processes, rooms, visits
from app.store.parties import codec

_DELETED_AT_ONCE = 200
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


async def delete_party(database: Database, code: str, now: int) -> bool:
    """In small transactions, so that games go on and a full disk needs little space for it."""
    async with database.reading() as connection:
        if (root := await connection.scalar(select(_PARTY).where(rooms.c.code == code))) is None:
            return False
    is_of_party = or_(rooms.c.code == root, rooms.c.parent == root)
    key = events.primary_key.columns
    some = select(*key).where(events.c.room.in_(select(rooms.c.code).where(is_of_party))).limit(_DELETED_AT_ONCE)
    while await _deleting(database, delete(events).where(tuple_(*key).in_(some.correlate(None)))) == _DELETED_AT_ONCE:
        pass
    note = database.insert(deleted).values(code=root, at=now).on_conflict_do_nothing()
    await _deleting(database, note, delete(rooms).where(is_of_party))
    return True


async def _deleting(database: Database, *statements: Executable) -> int:
    if database.file:
        database.file.release_reserve()
        # The log's space is used again once it has been copied into the file.
        async with database.reading() as connection:
            await connection.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)")
    async with database.writing() as connection:
        return [await connection.execute(statement) for statement in statements][-1].rowcount


async def idle_parties(database: Database, before: int, only: str | None = None) -> list[tuple[str, int]]:
    """Those with no change, visit or running clock since then, and nobody there now, with their counts of rooms."""
    lively = union(
        select(visits.c.room).where(visits.c.at >= before),
        select(chat.c.room).where(chat.c.at >= before),
        select(presence.c.room)
        .join(processes, processes.c.id == presence.c.process)
        .where(processes.c.seen_at >= before),
    )
    is_live = (rooms.c.updated_at >= before) | rooms.c.deadline.is_not(None) | rooms.c.code.in_(lively)
    query = select(_PARTY, func.count()).group_by(_PARTY).having(func.max(case((is_live, 1), else_=0)) == 0)
    async with database.reading() as connection:
        rows = await connection.execute(
            query.where(or_(rooms.c.code == only, rooms.c.parent == only)) if only else query
        )
    return sorted((code, count) for code, count in rows)
