"""The audience's guesses and reactions."""

from sqlalchemy import bindparam, delete, select

from app.domain.talk.audience import Vote
from app.store.base import Store
from app.store.database.connection import Database
from app.store.database.schema import activity, groups, rooms, votes

_SINCE = select(votes).where(
    votes.c.room == bindparam("code"), votes.c.match >= bindparam("match"), votes.c.number > bindparam("number")
)
_VERSION = (
    select(rooms.c.version, groups.c.version)
    .join(groups, groups.c.room == rooms.c.party)
    .where(rooms.c.code == bindparam("code"))
)
# Nothing reads those of earlier matches.
_TRIMMED_EVERY = 100


class VoteStore(Store):
    def __init__(self, database: Database) -> None:
        super().__init__(database)
        first = database.insert(activity).values(count=0, slips=1)
        counting = first.on_conflict_do_update(activity.primary_key, set_={"slips": activity.c.slips + 1})
        self._next_number = counting.returning(activity.c.slips)
        self._insert = database.insert(votes).on_conflict_do_nothing()

    async def add(self, code: str, version: int, party_version: int, vote: Vote, value: str) -> int | None:
        """Its number. None if it was cast already, or if the room has moved on, and may have shown the card."""
        async with self._database.writing() as connection:
            if (await connection.execute(_VERSION, {"code": code})).first() != (version, party_version):
                return None
            number: int | None = await connection.scalar(self._next_number, {"room": code})
            if number and number % _TRIMMED_EVERY == 0:
                await connection.execute(delete(votes).where(votes.c.room == code, votes.c.match < vote.match))
            row = {"room": code, **vote._asdict(), "value": value, "number": number}
            return number if (await connection.execute(self._insert, row)).rowcount else None

    async def since(self, code: str, match: int, number: int) -> list[tuple[Vote, str]]:
        rows = await self._rows(_SINCE, code=code, match=match, number=number)
        return [(Vote(row.match, row.kind, row.turn, row.member), row.value) for row in rows]
