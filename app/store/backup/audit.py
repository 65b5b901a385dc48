"""Finding the rooms whose stored data is damaged, and remembering them for the owner's page."""

from collections.abc import AsyncIterator, Collection
from contextlib import suppress
from typing import Any, NamedTuple

from sqlalchemy import delete, select, update

from app.domain.errors import Refusal
from app.domain.group.standings import summary_of
from app.domain.match.audit import UNREADABLE, audited
from app.progress import counted
from app.store.database.connection import Database
from app.store.database.schema import damaged, groups, matches, rooms, totals
from app.store.parties import codec
from app.store.parties.reading import PartyReader

_ROOMS_AT_ONCE = 200


class Findings(NamedTuple):
    rooms: int
    damaged: list[str]
    mended: int
    unheld: list[tuple[str, int]]
    """Each member, with their group's code, whom no browser or token can act as or erase."""


async def audit(database: Database) -> Findings:
    """Folds every match of every room, while games go on, and adds any summary that is missing."""
    reader, count, mended = PartyReader(database), 0, 0
    found: list[str] = []
    unheld: list[tuple[str, int]] = []
    async for room in counted("Checking rooms", _every_room(database)):
        count += 1
        try:
            party = await reader.party_of(room.code, None)
            if party and room.code == room.party:
                unheld += [(room.code, member) for member in party.group.unheld]
            for number in range(
                1, party.tables[room.code].lobby.match + bool(party.tables[room.code].match) if party else 0
            ):
                match = audited(*await reader.start_and_log(room.code, number))
                if (summary := summary_of(match)) is None and number < room.match:
                    raise ValueError("the log has lost its end")
                if summary:
                    mended += await _mend(database, room, number, match.moved_at, codec.SUMMARY.encode(summary))
        except UNREADABLE:
            # One that was deleted meanwhile is gone, not damaged.
            found += await reader.heads([room.code])
    return Findings(count, found, mended, unheld)


async def _every_room(database: Database) -> AsyncIterator[Any]:
    query = select(rooms.c.code, rooms.c.party, rooms.c.match).join(groups, groups.c.room == rooms.c.party)
    query, last = query.order_by(rooms.c.code).limit(_ROOMS_AT_ONCE), ""
    while True:
        async with database.reading() as connection:
            rows = (await connection.execute(query.where(rooms.c.code > last))).all()
        if not rows:
            return
        for row in rows:
            yield row
        last = rows[-1].code


async def _mend(database: Database, room: Any, number: int, finished_at: int, summary: str) -> bool:
    is_missing = (matches.c.room == room.code, matches.c.match == number, matches.c.summary.is_(None))
    async with database.reading() as connection:
        if await connection.scalar(select(matches.c.match).where(*is_missing)) is None:
            return False
    with suppress(Refusal):
        async with database.writing() as connection:
            await connection.execute(
                update(matches).where(*is_missing).values(finished_at=finished_at, summary=summary)
            )
            await connection.execute(delete(totals).where(totals.c.room == room.party))
            # Processes then add the standings up again.
            await connection.execute(
                update(groups).where(groups.c.room == room.party).values(version=groups.c.version + 1)
            )
        return True
    return False


async def note_damaged(database: Database, codes: Collection[str], are_all: bool = False) -> None:
    known = select(rooms.c.code).where(database.among(rooms.c.code, codes))
    async with database.writing() as connection:
        if are_all:
            await connection.execute(delete(damaged))
        await connection.execute(database.insert(damaged).from_select(["room"], known).on_conflict_do_nothing())


async def noted_as_damaged(database: Database, limit: int) -> list[str]:
    async with database.reading() as connection:
        return list(await connection.scalars(select(damaged.c.room).order_by(damaged.c.room).limit(limit)))
