"""The daily deal. Nothing is made for a day, and nothing is graded, until someone asks."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import partial
from typing import NamedTuple

from app.domain.alone import daily
from app.domain.errors import Code, Refusal
from app.domain.games.contract import AnyGame
from app.domain.match.occupant import Occupant
from app.domain.model.action import Context
from app.domain.model.group import Daily, Group
from app.domain.model.party import Party
from app.domain.views.activity import DailyResult
from app.domain.views.record import record_of
from app.domain.zones import TEHRAN
from app.service.coach.backlog import Patience
from app.service.coach.coaching import Coaching
from app.service.people.callers import Caller
from app.service.rooms.room import Room
from app.service.rooms.rooms import Rooms
from app.service.rooms.visit import Shared
from app.service.rooms.write_path import attempts, fresh_seed
from app.service.scheduling.bot_pool import coach_is_busy
from app.service.wall_clock import now_ms
from app.store.database.connection import Database
from app.store.people.dailies import RESIGNED, Attempt, DailyStore

_GROUPS_COMPARED = 10


@dataclass(frozen=True, slots=True)
class DailyMatch:
    code: str
    token: str
    day: date


class OwnDeal(NamedTuple):
    code: str
    is_finished: bool
    score: int | None
    is_being_graded: bool


class OwnDay(NamedTuple):
    day: date
    ends_at: int
    deals: dict[str, OwnDeal]
    """By game, those that they have begun."""
    streak: int
    """As it stood on that day."""
    is_today: bool
    unfinished: dict[str, str]
    """By game, the rooms of those that they began on the day before."""


class Score(NamedTuple):
    person: Occupant
    score: int


class Scores(NamedTuple):
    best_first: list[Score]
    are_more_coming: bool


def today_in(zone: str, attempts: Sequence[Attempt] = ()) -> date:
    """A person's day never goes backwards."""
    return date.fromordinal(max([daily.day_in(zone, now_ms()), *(one.day for one in attempts)]))


class DailyDeals:
    def __init__(self, database: Database, shared: Shared, rooms: Rooms, coaching: Coaching) -> None:
        self._cache, self._writes, _, self._directory = shared
        self._store, self._rooms, self._coaching = DailyStore(database), rooms, coaching

    async def begin(self, caller: Caller, game: AnyGame, name: str, password: str, zone: str | None) -> DailyMatch:
        """Or finds the match that they have begun today."""
        if game.coach is None:
            raise Refusal(Code.NOT_FOUND)
        stored = await self._attempts_of(caller)
        day = today_in(zone := zone or _usual_zone(stored), stored)
        if (attempt := await self._attempt(caller, day, game)) is None:
            if not (caller.key and await self._directory.memberships.of(caller.key, 1)):
                self._rooms.check_password(caller, password)
            await self._note_begun(caller, day, game, code := await self._deal(caller, game, name, day), zone)
            if (attempt := await self._attempt(caller, day, game)) is None or attempt.code != code:
                await self._writes.delete(await self._cache.current(code))
        if not attempt:
            raise Refusal(Code.UNAVAILABLE, "devices")
        room = await self._rooms.open(attempt.code, caller)
        return DailyMatch(room.code, (await room.entrance.join(name, "seat")).token, day)

    async def own_day(self, caller: Caller, zone: str | None, patience: Patience, earlier: int = 0) -> OwnDay:
        """Today, or else that earlier day, as `date.toordinal` counts. With no zone it is that of their last deal."""
        stored = await self._attempts_of(caller)
        today = today_in(zone := zone or _usual_zone(stored), stored).toordinal()
        day = earlier if 0 < earlier < today else today
        # A streak needs no scores, so only this day's are waited for.
        attempts = [await self._graded(one, caller, patience if one.day == day else Patience(0)) for one in stored]
        played = {one.day: one.zone for one in attempts if one.is_finished and one.score != RESIGNED}
        deals = {
            one.game: OwnDeal(one.code, one.is_finished, None if one.score == RESIGNED else one.score, one.is_ungraded)
            for one in attempts
            if one.day == day
        }
        unfinished = {one.game: one.code for one in attempts if one.day == day - 1 and not one.is_finished}
        streak = daily.streak(played, day, played.get(day, zone))
        return OwnDay(date.fromordinal(day), daily.end_of(day, zone), deals, streak, day == today, unfinished)

    async def show_on_home(self, room: Room) -> None:
        """Each member's results of their own today. Those still to be graded are begun, and show at a later visit."""
        cached, now = await self._cache.possibly_stale(room.group_code), now_ms()
        around = daily.day_in("UTC", now)
        results = []
        for attempt, person in (await self._players(cached.party.group, around - 1, around + 1)).items():
            if now < (until := daily.end_of(attempt.day, attempt.zone)):
                score = (await self._graded(attempt, room.caller, Patience(0))).score
                results += [] if score == RESIGNED else [DailyResult(person.member, attempt.game, score, until)]
        cached.show_dailies(tuple(results))

    async def in_group(self, room: Room, game: AnyGame, day: date, patience: Patience) -> list[Score]:
        """All of them, or none."""
        if room.actor is None:
            raise Refusal(Code.NOT_SEATED)
        if game.coach is None:
            raise Refusal(Code.NOT_FOUND)
        scores = await self._scores(await self._players_of(room.group_code, game, day), room.caller, patience)
        if scores.are_more_coming:
            raise coach_is_busy()
        return scores.best_first

    async def among_friends(self, caller: Caller, game: AnyGame, day: date, patience: Patience) -> Scores:
        """The others in the caller's liveliest groups."""
        players: dict[Attempt, Occupant] = {}
        for code, _ in await self._directory.memberships.of(caller.key or "", _GROUPS_COMPARED):
            with suppress(Refusal):
                players = await self._players_of(code, game, day) | players
        own = await self._directory.person_of(caller)
        others = {attempt: one for attempt, one in players.items() if not own or attempt.person != own.id}
        return await self._scores(others, caller, patience)

    async def _players_of(self, code: str, game: AnyGame, day: date) -> dict[Attempt, Occupant]:
        players = await self._players((await self._cache.current(code)).party.group, day.toordinal(), day.toordinal())
        return {attempt: person for attempt, person in players.items() if attempt.game == game.id}

    async def _players(self, group: Group, first_day: int, last_day: int) -> dict[Attempt, Occupant]:
        """Those who have finished. Of two people who hold one member, the one who has held it longer counts."""
        attempts = await self._store.of_group(group.code, first_day, last_day)
        held = [(group.grants[one.person], one) for one in attempts if one.person in group.grants]
        by_member = {}
        for grant, attempt in sorted(held, key=lambda pair: -pair[0].claimed_at):
            if (member := group.members.get(grant.member or 0)) and attempt.is_finished and attempt.score != RESIGNED:
                by_member[member.id, attempt.day, attempt.game] = attempt, member.occupant
        return dict(by_member.values())

    async def _scores(self, players: dict[Attempt, Occupant], asker: Caller, patience: Patience) -> Scores:
        graded = [(await self._graded(attempt, asker, patience), one) for attempt, one in players.items()]
        # By person, since a score may have been stored between the readings of two of their groups.
        known = {at.person: Score(one, at.score) for at, one in graded if at.score is not None and at.score != RESIGNED}
        best_first = sorted(known.values(), key=lambda one: (-one.score, one.person.member))
        return Scores(best_first, any(attempt.is_ungraded for attempt, _ in graded))

    async def _note_begun(self, caller: Caller, day: date, game: AnyGame, code: str, zone: str) -> None:
        """Meanwhile they may have become one with another person, or erased themselves."""
        for _ in attempts():
            if (own := await self._directory.holdings(caller)) is None or code not in own.grants:
                return
            if await self._writes.commit_for(
                [own], step=partial(self._store.begin, own.id, day.toordinal(), game.id, code, zone)
            ):
                return

    async def _attempt(self, caller: Caller, day: date, game: AnyGame) -> Attempt | None:
        own = await self._attempts_of(caller, day.toordinal())
        return next((one for one in own if (one.day, one.game) == (day.toordinal(), game.id)), None)

    async def _attempts_of(self, caller: Caller, since: int = 0) -> list[Attempt]:
        person = await self._directory.person_of(caller)
        return await self._store.of_person(person.id, since) if person else []

    async def _deal(self, caller: Caller, game: AnyGame, name: str, day: date) -> str:
        seed = await self._store.seed(day.toordinal(), game.id, fresh_seed())

        def set_up(party: Party, context: Context) -> Party:
            return daily.dealt(party, Daily(day.toordinal()), seed, context.now)

        return (await self._rooms.found(caller, game.id, name, game.lively, set_up=set_up)).code

    async def _graded(self, attempt: Attempt, asker: Caller, patience: Patience) -> Attempt:
        if not attempt.is_ungraded:
            return attempt
        try:
            record = record_of(1, await self._cache.past_match(attempt.code, 1))
        except Refusal as refusal:
            # One that is damaged will never have a score, and must not hide the others.
            return attempt._replace(score=RESIGNED) if refusal.cause == "unreadable" else attempt
        has_resigned = record.result.resigned is not None
        score = RESIGNED if has_resigned else await self._coaching.score(record, asker.address, patience)
        if score is not None:
            with suppress(Refusal):
                await self._store.keep_score(attempt, score)
        return attempt._replace(score=score)


def _usual_zone(attempts: Sequence[Attempt]) -> str:
    return max(attempts, key=lambda one: one.day).zone if attempts else TEHRAN
