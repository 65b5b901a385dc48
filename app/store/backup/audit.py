"""Finding the rooms whose stored data is damaged, and remembering them for the owner's page."""

from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import delete, select

from app.domain.errors import Refusal
from app.domain.group.standings import finished
from app.domain.match.audit import UNREADABLE, audited
from app.domain.model.table import Room
from app.store.database.connection import Database
from app.store.database.schema import chat, damaged, results, rooms
from app.store.parties.reading import RoomLog
from app.store.projections.results import ResultStore


class Findings(NamedTuple):
    rooms: int
    damaged: list[str]
    mended: int


async def audit(database: Database) -> Findings:
    """Folds every match of every room, while games go on, and lists any finished match that was not."""
    async with database.reading() as connection:
        heads = (await connection.execute(select(rooms.c.code, rooms.c.match, rooms.c.seq))).all()
        lines = await connection.stream(select(chat.c.room, chat.c.name, chat.c.text)) if database.file else None
        found = {line.room async for line in lines if bytes in map(type, line)} if lines else set()
    log, mended = RoomLog(database), 0
    for code, matches, version in heads:
        async with database.reading() as connection:
            listed = set(await connection.scalars(select(results.c.match).where(results.c.room == code)))
        try:
            room: Room | None = None
            for match in range(1, matches + 1):
                while entries := await log.of_match(code, match, room.version if room else 0, 100):
                    room = audited(code, room, entries)
                if room and room.match and match not in listed and (ended := finished(room, room.match.moved_at)):
                    with suppress(Refusal):
                        await ResultStore(database).add(room.group.parent or code, [ended])
                        mended += 1
            if room is None or room.version < version:
                found.add(code)
        except UNREADABLE:
            found.add(code)
    async with database.reading() as connection:
        # One that was pruned meanwhile is gone, not damaged.
        still_there = await connection.scalars(select(rooms.c.code).where(database.among(rooms.c.code, found)))
        return Findings(len(heads), sorted(still_there), mended)


async def note_damaged(database: Database, codes: Collection[str], are_all: bool = False) -> None:
    known = select(rooms.c.code).where(database.among(rooms.c.code, codes))
    async with database.writing() as connection:
        if are_all:
            await connection.execute(delete(damaged))
        await connection.execute(database.insert(damaged).from_select(["room"], known).on_conflict_do_nothing())


async def noted_as_damaged(database: Database, limit: int) -> list[str]:
    async with database.reading() as connection:
        return list(await connection.scalars(select(damaged.c.room).order_by(damaged.c.room).limit(limit)))
