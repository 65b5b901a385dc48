"""Closing and deleting groups. None of it needs a table or a match to be readable."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from sqlalchemy import Executable, case, delete, func, select, tuple_, union, update

from app.domain.errors import Refusal
from app.store.database.connection import Database
from app.store.database.schema import chat, deleted, events, groups, members, presence, processes, rooms, subscriptions
from app.store.parties import codec
from app.store.scheduling.alarms import Alarm

_DELETED_AT_ONCE = 200


async def newest_rooms(database: Database, limit: int, only: str | None = None) -> Sequence[tuple[str, str, int]]:
    """Each room's code, its group's, and when it last changed."""
    query = select(rooms.c.code, rooms.c.party, rooms.c.updated_at).order_by(rooms.c.updated_at.desc()).limit(limit)
    async with database.reading() as connection:
        return [*await connection.execute(query.where(rooms.c.code == only) if only else query)]


async def close_party(database: Database, code: str, now: int) -> bool:
    """Closes the room's group, with all its tables."""
    if (party := await _party_of(database, code)) is None:
        return False
    is_its = groups.c.room == party
    async with database.writing() as connection:
        data = await connection.scalar(
            update(groups).where(is_its).values(version=groups.c.version + 1).returning(groups.c.data)
        )
        # Nobody can open a damaged one anyway.
        with suppress(ValueError):
            closed = codec.GROUP.encode(replace(codec.GROUP.decode(data or ""), is_closed=True))
            await connection.execute(update(groups).where(is_its).values(data=closed))
        stopped = {"version": rooms.c.version + 1, "updated_at": now, **Alarm()._asdict()}
        await connection.execute(update(rooms).where(rooms.c.party == party).values(stopped))
    return True


async def delete_party(database: Database, code: str, now: int) -> bool:
    """It is gone with the first transaction. The rest are small, so that games go on and a full disk has room."""
    if (party := await _party_of(database, code)) is None:
        return False
    note = database.insert(deleted).values(code=party, at=now).on_conflict_do_nothing()
    await _deleting(database, note, delete(groups).where(groups.c.room == party))
    with suppress(Refusal):
        await _delete_rooms_of(database, party)
    return True


async def finish_deleting(database: Database) -> None:
    """For a deletion that was interrupted."""
    is_gone = ~select(groups).where(groups.c.room == deleted.c.code).exists()
    has_rooms = select(rooms).where(rooms.c.party == deleted.c.code).exists()
    async with database.reading() as connection:
        parties = list(await connection.scalars(select(deleted.c.code).where(is_gone, has_rooms)))
    for party in parties:
        await _delete_rooms_of(database, party)


async def idle_parties(database: Database, before: int, only: str | None = None) -> list[tuple[str, int]]:
    """Those with no change, visit or running clock since then, and nobody there now, with their counts of rooms."""
    signs_of_life = (
        select(members.c.room).where(members.c.seen_at >= before),
        select(chat.c.room).where(chat.c.at >= before),
        select(presence.c.room)
        .join(processes, processes.c.id == presence.c.process)
        .where(processes.c.seen_at >= before),
    )
    asked = select(rooms.c.code).where(rooms.c.party == only).correlate(None)
    lively = union(*(sign.where(sign.selected_columns.room.in_(asked)) if only else sign for sign in signs_of_life))
    is_live = (rooms.c.updated_at >= before) | rooms.c.deadline.is_not(None) | rooms.c.code.in_(lively)
    query = (
        select(rooms.c.party, func.count()).group_by(rooms.c.party).having(func.max(case((is_live, 1), else_=0)) == 0)
    )
    async with database.reading() as connection:
        return sorted((await connection.execute(query.where(rooms.c.party == only) if only else query)).all())


async def _delete_rooms_of(database: Database, party: str) -> None:
    """Every statement starts from the party's code, so that none reads more as the site grows."""
    # A restore may bring the group back at any moment.
    is_gone = ~select(groups).where(groups.c.room == party).exists()
    doomed = select(rooms.c.code).where(rooms.c.party == party, is_gone).correlate(None)
    key = events.primary_key.columns
    some = select(*key).where(events.c.room.in_(doomed)).limit(_DELETED_AT_ONCE).correlate(None)
    while await _deleting(database, delete(events).where(tuple_(*key).in_(some))) == _DELETED_AT_ONCE:
        pass
    unsubscribing = delete(subscriptions).where(subscriptions.c.room.in_(doomed))
    await _deleting(database, unsubscribing, delete(rooms).where(rooms.c.code.in_(doomed)))
    await database.empty_log()


async def _party_of(database: Database, code: str) -> str | None:
    async with database.reading() as connection:
        party: str | None = await connection.scalar(select(rooms.c.party).where(rooms.c.code == code))
    return party


async def _deleting(database: Database, *statements: Executable) -> int:
    if database.file:
        database.file.release_reserve()
        # The log's space is used again once it has been copied into the file.
        async with database.reading() as connection:
            await connection.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)")
    async with database.writing() as connection:
        return [await connection.execute(statement) for statement in statements][-1].rowcount
