"""The daily deals, and who has played them."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.store.base import Store
from app.store.database.schema import dailies, deals, grants, matches

RESIGNED = -1


class Attempt(NamedTuple):
    person: str
    day: int
    game: str
    code: str
    score: int | None
    zone: str
    is_finished: bool

    @property
    def is_ungraded(self) -> bool:
        return self.is_finished and self.score is None


# A score outlasts its room.
_IS_FINISHED = matches.c.finished_at.is_not(None) | dailies.c.score.is_not(None)
_ATTEMPTS = select(dailies, _IS_FINISHED).outerjoin(matches, matches.c.room == dailies.c.code)


class DailyStore(Store):
    async def seed(self, day: int, game: str, if_first: str) -> str:
        adding = self._database.insert(deals).values(day=day, game=game, seed=if_first).on_conflict_do_nothing()
        async with self._database.writing() as connection:
            await connection.execute(adding)
            rows = await connection.execute(select(deals.c.seed).where(deals.c.day == day, deals.c.game == game))
        seed: str = rows.scalar_one()
        return seed

    async def begin(self, person: str, day: int, game: str, code: str, zone: str, connection: AsyncConnection) -> None:
        """Of two requests that both begin one, the first wins."""
        row = {"person": person, "day": day, "game": game, "code": code, "zone": zone}
        await connection.execute(self._database.insert(dailies).on_conflict_do_nothing(), row)

    async def of_person(self, person: str, since: int = 0) -> list[Attempt]:
        return await self._attempts(dailies.c.person == person, dailies.c.day >= since)

    async def of_group(self, code: str, first_day: int, last_day: int) -> list[Attempt]:
        people = select(grants.c.holder).where(grants.c.room == code, grants.c.state == "active")
        return await self._attempts(dailies.c.person.in_(people), dailies.c.day.between(first_day, last_day))

    async def ungraded(self) -> list[Attempt]:
        return await self._attempts(dailies.c.score.is_(None), matches.c.finished_at.is_not(None))

    async def keep_score(self, attempt: Attempt, score: int) -> None:
        is_it = (dailies.c.person == attempt.person, dailies.c.day == attempt.day, dailies.c.code == attempt.code)
        await self._write(update(dailies).where(*is_it).values(score=score))

    async def _attempts(self, *wanted: ColumnElement[bool]) -> list[Attempt]:
        return [Attempt(*row) for row in await self._rows(_ATTEMPTS.where(*wanted))]
