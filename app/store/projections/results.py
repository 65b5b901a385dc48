"""Each party's finished matches, and their running totals."""

from contextlib import suppress
from functools import lru_cache

from sqlalchemy import select, tuple_

from app.domain.group.standings import Cursor, Finished, Totals
from app.store.base import Store
from app.store.database.locks import group_is_still_at
from app.store.database.schema import matches, totals
from app.store.parties.codec import PLAYERS, SUMMARY, Codec

_TOTALS = Codec(Totals)
_ORDER = (matches.c.finished_at, matches.c.room, matches.c.match)


class ResultStore(Store):
    async def newest(
        self,
        party: str,
        limit: int | None = None,
        since: int = 0,
        before: Cursor | None = None,
        room: str | None = None,
    ) -> list[Finished]:
        query = select(*_ORDER, matches.c.players, matches.c.summary)
        query = query.where(matches.c.party == party, matches.c.finished_at >= since)
        if room:
            query = query.where(matches.c.room == room)
        if before:
            query = query.where(tuple_(*_ORDER) < before)
        rows = await self._rows(query.order_by(*(column.desc() for column in _ORDER)).limit(limit))
        return [match for row in rows if (match := _finished(*row))]

    async def kept_totals(self, party: str) -> tuple[int, Totals]:
        rows = await self._rows(select(totals).where(totals.c.room == party))
        with suppress(ValueError):
            (row,) = rows
            return row.until, _TOTALS.decode(row.data)
        return 0, Totals()

    async def keep_totals(self, party: str, version: int, until: int, sums: Totals) -> None:
        row = {"room": party, "until": until, "data": _TOTALS.encode(sums)}
        async with self._database.writing() as connection:
            if await group_is_still_at(connection, party, version):
                await connection.execute(self._database.upsert(totals, "until", "data"), row)


# Each match's end reads the whole evening again. A row that has been rewritten is another key, so none goes stale.
@lru_cache(maxsize=2048)
def _finished(at: int, code: str, number: int, players: str, summary: str) -> Finished | None:
    """None if it is damaged, since it must not hide the others."""
    with suppress(ValueError):
        one = SUMMARY.decode(summary)
        told = (one.game, one.result, one.awards, one.habits, one.places, one.points, one.round, one.is_slow)
        return Finished(*told, room=code, match=number, finished_at=at, seats=PLAYERS.decode(players))
    return None
