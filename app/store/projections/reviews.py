"""The coach's judgement of each move of a finished match. It only saves time, so backups leave it out."""

from pydantic import TypeAdapter, ValidationError
from sqlalchemy import select

from app.domain.games.contract import Judgement
from app.store.base import Store
from app.store.database.schema import reviews

_JUDGEMENTS = TypeAdapter(list[Judgement])


class ReviewStore(Store):
    async def read(self, code: str, match: int) -> list[Judgement] | None:
        data = await self._value(select(reviews.c.data).where(reviews.c.room == code, reviews.c.match == match))
        try:
            return _JUDGEMENTS.validate_json(data) if data else None
        except ValidationError:
            return None

    async def keep(self, code: str, match: int, judgements: list[Judgement]) -> None:
        row = {"room": code, "match": match, "data": _JUDGEMENTS.dump_json(judgements).decode()}
        await self._write(self._database.upsert(reviews, "data"), row)
