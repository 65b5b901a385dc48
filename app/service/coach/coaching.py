"""Hints, and the reviews of finished matches."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from weakref import WeakValueDictionary

from app.domain.errors import Code, Refusal
from app.domain.games.contract import Advice, Judgement
from app.domain.games.registry import EDITIONS
from app.domain.match.record import Record
from app.domain.views.review import Review, decisions_of, review_of
from app.domain.views.room_view import RoomView
from app.service.limits.rate_limits import RateLimits
from app.service.scheduling.bot_pool import BotPool, Made
from app.store.database.connection import Database
from app.store.projections.reviews import ReviewStore


class Coaching:
    def __init__(self, database: Database, pool: BotPool, limits: RateLimits) -> None:
        self._store, self._pool, self._limits = ReviewStore(database), pool, limits
        self._being_made: dict[str, asyncio.Task[list[Judgement]]] = {}
        self._places: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def hint(self, view: RoomView, address: str) -> Advice:
        room = view.room
        if room.you is None:
            raise Refusal(Code.NOT_SEATED)
        if not room.plays_only_bots:
            raise Refusal(Code.NOT_ALONE)
        if view.play is None or not view.legal:
            raise Refusal(Code.NOT_YOUR_TURN)
        if room.game.coach is None:
            raise Refusal(Code.NOT_FOUND)
        self._limits.spend("hints", f"{address} {room.code}")
        return await self._queued(address, partial(room.game.coach.advise, view.play.table))

    async def review(self, code: str, record: Record, address: str) -> Review:
        """It is made on first request, and kept."""
        judgements = await self._store.read(code, record.match)
        if judgements is None:
            if (making := self._being_made.get(record.commitment)) is None:
                self._limits.spend("reviews", address)
                making = self._being_made[record.commitment] = asyncio.create_task(self._judge(code, record, address))
                making.add_done_callback(lambda _: self._being_made.pop(record.commitment))
            judgements = await asyncio.shield(making)
        return review_of(record, judgements)

    async def _judge(self, code: str, record: Record, address: str) -> list[Judgement]:
        if (coach := EDITIONS[record.setup.game, record.setup.rules_version].coach) is None:
            raise Refusal(Code.NOT_FOUND)
        judgements = [await self._queued(address, partial(coach.judge, *one)) for one in decisions_of(record)]
        with suppress(Refusal):
            await self._store.keep(code, record.match, judgements)
        return judgements

    async def _queued(self, address: str, work: Callable[[], Made]) -> Made:
        """An address has one place in the queue, so whoever asks for much delays only themselves."""
        async with self._places.setdefault(address, asyncio.Lock()):
            return await self._pool.in_spare_time(work)
