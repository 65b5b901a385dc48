"""Each party's finished matches and nights, and their running totals."""

from collections import Counter
from contextlib import suppress

from sqlalchemy import func, select, tuple_

from app.domain.group.standings import Cursor, Finished, Totals, finished
from app.domain.match.occupant import MemberId
from app.domain.model.night import Night
from app.store.base import Store
from app.store.database.locks import group_is_still_at
from app.store.database.schema import matches, nights, totals
from app.store.parties.codec import NIGHT, PLAYERS, SUMMARY, Codec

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

    async def nights_before(self, party: str, number: int, limit: int) -> list[Night]:
        """Newest first. One that is damaged must not hide the others."""
        query = select(nights.c.data).where(nights.c.room == party, nights.c.number < number)
        found = []
        for (data,) in await self._rows(query.order_by(nights.c.number.desc()).limit(limit)):
            with suppress(ValueError):
                found.append(NIGHT.decode(data))
        return found

    async def nights_won(self, party: str, since: int, before_number: int) -> Counter[MemberId]:
        wanted = (nights.c.room == party, nights.c.began_at >= since, nights.c.number < before_number)
        won: Counter[MemberId] = Counter()
        for champions, count in await self._rows(
            select(nights.c.champions, func.count()).where(*wanted).group_by(nights.c.champions)
        ):
            won.update(dict.fromkeys(map(int, champions.split()), count))
        return won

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


def _finished(at: int, code: str, number: int, players: str, summary: str) -> Finished | None:
    """None if it is damaged, since it must not hide the others."""
    with suppress(ValueError):
        return finished(SUMMARY.decode(summary), code, number, at, PLAYERS.decode(players))
    return None
