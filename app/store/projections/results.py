"""Each party's finished matches."""

from typing import NamedTuple, TypeVar

from pydantic import TypeAdapter, ValidationError
from sqlalchemy import delete, func, select, tuple_

from app.domain.group.standings import Cursor, Finished, Totals
from app.store.database.connection import Database
from app.store.database.schema import results, totals

Stored = TypeVar("Stored")

_FINISHED, _TOTALS = TypeAdapter(Finished), TypeAdapter(Totals)
_ORDER = (results.c.finished_at, results.c.room, results.c.match)


class ResultRow(NamedTuple):
    room: str
    match: int
    party: str
    finished_at: int
    data: str


def result_row(party: str, match: Finished) -> ResultRow:
    return ResultRow(match.room, match.match, party, match.finished_at, _FINISHED.dump_json(match).decode())


def _unless_damaged(adapter: TypeAdapter[Stored], data: str) -> list[Stored]:
    try:
        return [adapter.validate_json(data)]
    except ValidationError:
        return []


class ResultStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def newest(
        self,
        party: str,
        limit: int | None = None,
        since: int = 0,
        before: Cursor | None = None,
        room: str | None = None,
    ) -> list[Finished]:
        query = select(results.c.data).where(results.c.party == party, results.c.finished_at >= since)
        if room:
            query = query.where(results.c.room == room)
        if before:
            query = query.where(tuple_(*_ORDER) < before)
        async with self._database.reading() as connection:
            rows = await connection.scalars(query.order_by(*(column.desc() for column in _ORDER)).limit(limit))
        return [match for data in rows for match in _unless_damaged(_FINISHED, data)]

    async def first_listed(self, code: str) -> int | None:
        async with self._database.reading() as connection:
            first: int | None = await connection.scalar(select(func.min(results.c.match)).where(results.c.room == code))
        return first

    async def add(self, party: str, matches: list[Finished]) -> None:
        async with self._database.writing() as connection:
            rows = [result_row(party, match)._asdict() for match in matches]
            await connection.execute(self._database.insert(results).on_conflict_do_nothing(), rows)
            await connection.execute(delete(totals).where(totals.c.room == party))

    async def kept_totals(self, party: str) -> tuple[int, Totals]:
        async with self._database.reading() as connection:
            row = (await connection.execute(select(totals).where(totals.c.room == party))).first()
        kept = _unless_damaged(_TOTALS, row.data) if row else []
        return (row.until, kept[0]) if row and kept else (0, Totals())

    async def keep_totals(self, party: str, until: int, sums: Totals) -> None:
        kept = {"until": until, "data": _TOTALS.dump_json(sums).decode()}
        upsert = self._database.insert(totals).values(room=party, **kept)
        async with self._database.writing() as connection:
            await connection.execute(upsert.on_conflict_do_update(totals.primary_key, set_=kept))
