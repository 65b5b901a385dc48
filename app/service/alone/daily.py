"""The daily deal. Nothing is made for a day, and nothing is graded, until someone asks."""

from contextlib import suppress
from datetime import date, datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from app.domain.alone import daily
from app.domain.errors import Code, Refusal
from app.domain.games.contract import AnyGame
from app.domain.match.occupant import Occupant
from app.domain.model.action import Context
from app.domain.model.group import Daily
from app.domain.model.party import Party
from app.domain.views.record import record_of
from app.service.coach.coaching import Coaching
from app.service.people.callers import Caller
from app.service.rooms.room import Room
from app.service.rooms.rooms import Rooms
from app.service.rooms.visit import Shared
from app.service.rooms.write_path import fresh_seed
from app.service.wall_clock import now_ms
from app.store.database.connection import Database
from app.store.people.dailies import RESIGNED, Attempt, DailyStore

_TEHRAN = ZoneInfo("Asia/Tehran")
_GROUPS_COMPARED = 10


class Begun(NamedTuple):
    code: str
    token: str
    day: date


class OwnDeal(NamedTuple):
    code: str
    is_finished: bool
    score: int | None


class OwnDay(NamedTuple):
    day: date
    ends_at: int
    deals: dict[str, OwnDeal]
    """By game, those that they have begun."""
    streak: int


class Score(NamedTuple):
    person: Occupant
    score: int


def today() -> date:
    return datetime.fromtimestamp(now_ms() / 1000, _TEHRAN).date()


class DailyDeals:
    def __init__(self, database: Database, shared: Shared, rooms: Rooms, coaching: Coaching) -> None:
        self._cache, self._writes, _, self._directory = shared
        self._store, self._rooms, self._coaching = DailyStore(database), rooms, coaching

    async def begin(self, caller: Caller, game: AnyGame, name: str, password: str) -> Begun:
        """Or finds the match that they have begun today."""
        if game.coach is None:
            raise Refusal(Code.NOT_FOUND)
        day, person = today(), await self._directory.person_of(caller)
        if (attempt := person and await self._attempt(person.id, day, game)) is None:
            if not (caller.key and await self._directory.memberships.of(caller.key, 1)):
                self._rooms.check_password(caller, password)
            code, person = await self._deal(caller, game, name, day), await self._directory.ensure_person(caller)
            await self._store.begin(person.id, day.toordinal(), game.id, code)
            if (attempt := await self._attempt(person.id, day, game)) is None or attempt.code != code:
                await self._writes.delete(await self._cache.current(code))
        if not attempt:
            raise Refusal(Code.UNAVAILABLE)
        room = await self._rooms.open(attempt.code, caller)
        return Begun(room.code, (await room.entrance.join(name, "seat")).token, day)

    async def own_day(self, caller: Caller, day: date) -> OwnDay:
        person = await self._directory.person_of(caller)
        attempts = [await self._graded(one, caller) for one in await self._store.of_person(person.id)] if person else []
        played = {one.day for one in attempts if one.score not in (None, RESIGNED)}
        deals = {
            one.game: OwnDeal(one.code, one.is_finished, None if one.score == RESIGNED else one.score)
            for one in attempts
            if one.day == day.toordinal()
        }
        return OwnDay(day, _end_of(day), deals, daily.streak(played, today().toordinal()))

    async def in_group(self, room: Room, game: AnyGame, day: date) -> list[Score]:
        if room.actor is None:
            raise Refusal(Code.NOT_SEATED)
        return _best_first(await self._scores(room.group_code, game, day, room.caller))

    async def among_friends(self, caller: Caller, game: AnyGame, day: date) -> list[Score]:
        """The others in the caller's liveliest groups."""
        scores: dict[str, Score] = {}
        for code, _ in await self._directory.memberships.of(caller.key or "", _GROUPS_COMPARED):
            with suppress(Refusal):
                scores = await self._scores(code, game, day, caller) | scores
        own = await self._directory.person_of(caller)
        return _best_first({person: score for person, score in scores.items() if not own or person != own.id})

    async def _scores(self, code: str, game: AnyGame, day: date, asker: Caller) -> dict[str, Score]:
        """By person. Of two who hold one member, the one who has held it longer counts."""
        group = (await self._cache.current(code)).party.group
        attempts = await self._store.of_group(code, day.toordinal(), game.id)
        held = [(group.grants[one.person], one) for one in attempts if one.person in group.grants]
        by_member = {}
        for grant, attempt in sorted(held, key=lambda pair: -pair[0].claimed_at):
            member, score = group.members.get(grant.member or 0), (await self._graded(attempt, asker)).score
            if member and score is not None and score != RESIGNED:
                by_member[member.id] = attempt.person, Score(member.occupant, score)
        return dict(by_member.values())

    async def _attempt(self, person: str, day: date, game: AnyGame) -> Attempt | None:
        own = await self._store.of_person(person, day.toordinal())
        return next((one for one in own if (one.day, one.game) == (day.toordinal(), game.id)), None)

    async def _deal(self, caller: Caller, game: AnyGame, name: str, day: date) -> str:
        seed = await self._store.seed(day.toordinal(), game.id, fresh_seed())

        def set_up(party: Party, context: Context) -> Party:
            return daily.dealt(party, Daily(day.toordinal(), _end_of(day)), seed, context.now)

        return (await self._rooms.found(caller, game.id, name, game.lively, set_up=set_up)).code

    async def _graded(self, attempt: Attempt, asker: Caller) -> Attempt:
        if attempt.score is not None or not attempt.is_finished:
            return attempt
        # One that is damaged must not hide the others.
        with suppress(Refusal):
            record = record_of(1, await self._cache.past_match(attempt.code, 1))
            score = await self._coaching.score(record, asker.address) if record.result.resigned is None else RESIGNED
            attempt = attempt._replace(score=score)
            await self._store.keep_score(attempt, score)
        return attempt


def _end_of(day: date) -> int:
    return int(1000 * datetime.combine(day + timedelta(1), time(), _TEHRAN).timestamp())


def _best_first(scores: dict[str, Score]) -> list[Score]:
    return sorted(scores.values(), key=lambda one: (-one.score, one.person.member))
