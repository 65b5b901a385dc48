"""The coach's judgement of each move of a finished match. It only saves time, so backups leave it out."""

from pydantic import TypeAdapter, ValidationError
from sqlalchemy import select

from app.domain.games.contract import Judgement
from app.store.database.connection import Database
from app.store.database.schema import reviews

_JUDGEMENTS = TypeAdapter(list[Judgement])


class ReviewStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def read(self, code: str, match: int) -> list[Judgement] | None:
        async with self._database.reading() as connection:
            data = await connection.scalar(
                select(reviews.c.data).where(reviews.c.room == code, reviews.c.match == match)
            )
        try:
            return _JUDGEMENTS.validate_json(data) if data else None
        except ValidationError:
            return None

    async def keep(self, code: str, match: int, judgements: list[Judgement]) -> None:
        row = {"room": code, "match": match, "data": _JUDGEMENTS.dump_json(judgements).decode()}
        async with self._database.writing() as connection:
            await connection.execute(self._database.upsert(reviews, "data"), row)
