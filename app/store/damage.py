"""Finding the rooms whose stored data is damaged, and remembering them for the owner's page."""

from collections.abc import Collection

from sqlalchemy import delete, select, text

from app.domain.room.audit import UNREADABLE, audited
from app.store.database import Database
from app.store.log import RoomLog
from app.store.tables import chat, damaged, rooms


async def find_damaged(database: Database) -> tuple[int, list[str]]:
    """Folds every match of every room, while games go on. Returns the number of rooms, and the damaged ones.

    It reads only what every revision of the schema has, since it also runs before an upgrade.
    """
    async with database.reading() as connection:
        heads = (await connection.execute(select(rooms.c.code, rooms.c.match, rooms.c.seq))).all()
        lines = await connection.stream(select(chat.c.room, chat.c.name, chat.c.text)) if database.file else None
        found = {line.room async for line in lines if bytes in map(type, line)} if lines else set()
    log = RoomLog(database)
    for code, matches, version in heads:
        try:
            reached = 0
            for match in range(1, matches + 1):
                reached = audited(code, await log.of_match(code, match), reached).version
            if reached < version:
                found.add(code)
        except UNREADABLE:
            found.add(code)
    async with database.reading() as connection:
        # One that was pruned meanwhile is gone, not damaged.
        still_there = await connection.scalars(select(rooms.c.code).where(database.among(rooms.c.code, found)))
        return len(heads), sorted(still_there)


async def file_faults(database: Database) -> list[str]:
    """What SQLite finds wrong with its file. Postgres checks its pages as it reads them."""
    if database.is_postgres:
        return []
    async with database.reading() as connection:
        return [line for line in await connection.scalars(text("PRAGMA quick_check(3)")) if line != "ok"]


async def note_damaged(database: Database, codes: Collection[str], are_all: bool = False) -> None:
    known = select(rooms.c.code).where(database.among(rooms.c.code, codes))
    async with database.writing() as connection:
        if are_all:
            await connection.execute(delete(damaged))
        await connection.execute(database.insert(damaged).from_select(["room"], known).on_conflict_do_nothing())


async def noted_as_damaged(database: Database, limit: int) -> list[str]:
    async with database.reading() as connection:
        return list(await connection.scalars(select(damaged.c.room).order_by(damaged.c.room).limit(limit)))
