"""Hints, and all that the coach says of a finished match. What is not ready in time is None, and is worked on."""

import asyncio
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import partial
from weakref import WeakValueDictionary

from app.domain.alone.daily import score_of
from app.domain.errors import Code, Refusal
from app.domain.games.contract import Advice, Judgement
from app.domain.games.registry import EDITIONS
from app.domain.match.record import Record
from app.domain.views.course import Course, course_of, positions_of
from app.domain.views.review import Review, decisions_of, review_of
from app.domain.views.room_view import RoomView
from app.service.coach.backlog import Backlog, Patience
from app.service.limits.rate_limits import Asker, RateLimits
from app.service.rooms.room import Room
from app.service.scheduling.bot_pool import BotPool, coach_is_busy
from app.store.database.connection import Database
from app.store.projections.reviews import ReviewStore


class Coaching:
    def __init__(self, database: Database, pool: BotPool, limits: RateLimits) -> None:
        self._store, self._pool, self._limits = ReviewStore(database), pool, limits
        self._reviews, self._courses, self._scores = Backlog[list[Judgement]](), Backlog[Course](), Backlog[int]()
        self._hint_lines: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def hint(self, view: RoomView, asker: Asker, patience: Patience) -> Advice:
        """One that comes late is of no use, so it is refused."""
        coach = view.table.game.coach
        if view.me.seat is None:
            raise Refusal(Code.NOT_SEATED)
        if view.group.day or not view.me.plays_only_bots:
            raise Refusal(Code.NOT_ALONE, "daily" if view.group.day else "")
        if view.side is None or not view.legal:
            raise Refusal(Code.NOT_YOUR_TURN)
        if coach is None:
            raise Refusal(Code.NOT_FOUND)
        self._limits.require_share("hints", asker)
        self._limits.charge_share("hints", asker)
        line = self._hint_lines.setdefault(asker.address, asyncio.Lock())
        with suppress(TimeoutError):
            async with asyncio.timeout(patience.seconds_left), line:
                return await self._pool.in_spare_time(partial(coach.advise, view.side.view))
        raise coach_is_busy()

    async def review(self, code: str, record: Record, asker: Asker, patience: Patience) -> Review | None:
        """It is made on first request, and kept."""
        if (coach := EDITIONS[record.setup.game, record.setup.rules_version].coach) is None:
            raise Refusal(Code.NOT_FOUND)

        async def judge() -> list[Judgement]:
            self._limits.require_share("reviews", asker)
            made = [await self._pool.in_spare_time(partial(coach.judge, *one)) for one in decisions_of(record)]
            # Only now, so that one which has to be asked for again is not paid for again.
            self._limits.charge_share("reviews", asker)
            with suppress(Refusal):
                await self._store.keep(code, record.match, made)
            return made

        if (judgements := await self._store.read(code, record.match)) is None:
            if (key := (code, _key_of(record))) not in self._reviews:
                self._limits.require_share("reviews", asker)
            judgements = await self._reviews.get(key, judge, asker.address, patience)
        return None if judgements is None else review_of(record, judgements)

    async def course(self, record: Record, address: str, patience: Patience) -> Course | None:
        """Everyone's chance of winning, from the deal to the result. It is empty for a game that has no estimate."""
        if (estimate := EDITIONS[record.setup.game, record.setup.rules_version].chances) is None:
            return Course(())

        async def chart() -> Course:
            by_turn = {one.turn: await self._pool.in_spare_time(partial(estimate, one)) for one in positions_of(record)}
            return course_of(record, by_turn)

        return await self._courses.get(_key_of(record), chart, address, patience)

    async def score(self, record: Record, address: str, patience: Patience) -> int | None:
        """For the one person in a daily deal."""

        async def grade() -> int:
            return score_of([(await self._pool.in_spare_time(one)).verdict for one in judgings_of(record)])

        return await self._scores.get(_key_of(record), grade, address, patience)


def asker_in(room: Room) -> Asker:
    return Asker(room.caller.address, f"{room.group_code} {room.actor.id}" if room.actor else None)


def judgings_of(record: Record) -> list[Callable[[], Judgement]]:
    """The work of judging each move that a person made."""
    coach = EDITIONS[record.setup.game, record.setup.rules_version].coach
    assert coach
    decisions = zip(record.moves, decisions_of(record), strict=False)
    return [partial(coach.judge, *decision) for made, decision in decisions if made.by == "player"]


def _key_of(record: Record) -> Hashable:
    return record.commitment, record.moves
