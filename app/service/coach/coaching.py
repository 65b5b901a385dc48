"""Hints, and all that the coach says of a finished match."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import partial
from weakref import WeakValueDictionary

from app.domain.alone.score import score_of
from app.domain.errors import Code, Refusal
from app.domain.games.contract import Advice, Judgement
from app.domain.games.registry import EDITIONS
from app.domain.match.record import Record
from app.domain.views.course import Course, course_of, positions_of
from app.domain.views.review import Review, decisions_of, review_of
from app.domain.views.room_view import RoomView
from app.service.limits.rate_limits import RateLimits
from app.service.scheduling.bot_pool import BotPool, Made
from app.store.database.connection import Database
from app.store.projections.reviews import ReviewStore

_COURSES_KEPT = 128


class Coaching:
    def __init__(self, database: Database, pool: BotPool, limits: RateLimits) -> None:
        self._store, self._pool, self._limits = ReviewStore(database), pool, limits
        self._being_made: dict[tuple[str, int], asyncio.Task[list[Judgement]]] = {}
        self._courses: OrderedDict[Hashable, Course] = OrderedDict()
        self._being_charted: dict[Hashable, asyncio.Task[Course]] = {}
        self._places: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def hint(self, view: RoomView, address: str) -> Advice:
        room = view.room
        if room.you is None:
            raise Refusal(Code.NOT_SEATED)
        if room.day or not room.plays_only_bots:
            raise Refusal(Code.NOT_ALONE, "daily" if room.day else "")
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
            if (making := self._being_made.get(match := (code, record.match))) is None:
                self._limits.spend("reviews", address)
                making = self._being_made[match] = asyncio.create_task(self._judge(code, record, address))
                making.add_done_callback(lambda _: self._being_made.pop(match))
            judgements = await asyncio.shield(making)
        return review_of(record, judgements)

    async def course(self, record: Record, address: str) -> Course:
        """Everyone's chance of winning, from the deal to the result. It is empty for a game that has no estimate."""
        if (course := self._courses.get(key := (record.commitment, record.moves))) is not None:
            return course
        if (charting := self._being_charted.get(key)) is None:
            charting = self._being_charted[key] = asyncio.create_task(self._chart(key, record, address))
            charting.add_done_callback(lambda _: self._being_charted.pop(key))
        return await asyncio.shield(charting)

    async def score(self, record: Record, address: str) -> int:
        """For the one person in a daily deal."""
        coach = EDITIONS[record.setup.game, record.setup.rules_version].coach
        assert coach
        decisions = zip(record.moves, decisions_of(record), strict=False)
        own = [decision for made, decision in decisions if made.by == "player"]
        return score_of([await self._queued(address, partial(coach.grade, *one)) for one in own])

    async def _chart(self, key: Hashable, record: Record, address: str) -> Course:
        if (estimate := EDITIONS[record.setup.game, record.setup.rules_version].chances) is None:
            return Course(())
        by_turn = {one.turn: await self._queued(address, partial(estimate, one)) for one in positions_of(record)}
        course = self._courses[key] = course_of(record, by_turn)
        if len(self._courses) > _COURSES_KEPT:
            self._courses.popitem(last=False)
        return course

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
