"""Erasing a person, and saying truly what goes and what stays."""

from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from app.domain.group import leaving
from app.domain.model.action import Context
from app.domain.model.party import Party
from app.domain.views.group_name import GroupName, name_of
from app.service.me.groups import GROUPS_AT_ONCE, GROUPS_NAMED, OwnGroups
from app.service.people.callers import Caller
from app.service.rooms.visit import Shared
from app.service.rooms.write_path import attempts
from app.service.wall_clock import now_ms
from app.store.database.connection import Database
from app.store.parties.memberships import Holdings
from app.store.parties.person_steps import PersonSteps
from app.store.people.dailies import DailyStore

# Someone who plays each day's deals has hundreds of rooms, and the page before an erasure cannot open them all.
_ROOMS_LOOKED_AT = 100


class Erasure(NamedTuple):
    """One that has been done, or what one would do now."""

    total: int
    """Of the groups of friends that it takes them out of."""
    named: tuple[GroupName, ...]
    """The first of those."""
    kept: tuple[GroupName, ...] = ()
    """Where they have a seat only on another's word, and the rooms that cannot be read."""
    takes_second_name: bool = False
    """One that they gave up for such a seat."""
    played_alone: bool = False
    """They have daily scores, or rooms for practice."""

    @property
    def takes_nothing(self) -> bool:
        return bool(self.kept) and not (self.total or self.takes_second_name or self.played_alone)


@dataclass
class _Progress:
    person: str | None = None
    """Once it has begun it goes on, even if the device that asked is signed out."""
    erased: dict[str, GroupName] = field(default_factory=dict)
    damaged: set[str] = field(default_factory=set)
    kept: list[str] = field(default_factory=list)
    took_second_name: bool = False
    played_alone: bool = False


class Erasing:
    def __init__(self, database: Database, shared: Shared, groups: OwnGroups) -> None:
        self._database, self._writes, self._directory = database, shared.writes, shared.directory
        self._steps, self._groups, self._dailies = PersonSteps(database), groups, DailyStore(database)

    async def foresee(self, caller: Caller) -> Erasure | None:
        if (own := await self._directory.holdings(caller)) is None:
            return None
        borrowed = _borrowed(own)
        going = [code for code in own.groups if code not in borrowed]
        seen = await self._groups.names([*going, *sorted(own.alone)][:_ROOMS_LOOKED_AT])
        damaged, named = [one for one in seen if not one.game], [one for one in seen if one.game and one.code in going]
        total = len(set(going) - {one.code for one in damaged})
        kept = (*await self._groups.names(list(borrowed)), *damaged)
        return Erasure(total, tuple(named[:GROUPS_NAMED]), kept, any(borrowed.values()), await self._played_alone(own))

    async def erase(self, caller: Caller) -> Erasure | None:
        """None if this browser is nobody's."""
        done = _Progress()
        while await self._erase_some(caller, done):
            pass
        if done.person is None:
            return None
        await self._database.empty_log()
        named, kept = tuple(done.erased.values()), tuple(await self._groups.names(done.kept))
        return Erasure(len(named), named[:GROUPS_NAMED], kept, done.took_second_name, done.played_alone)

    async def _erase_some(self, caller: Caller, done: _Progress) -> bool:
        """One transaction, which for most people is all. Returns whether more is left.

        Only the last forgets the person, and only if they have gained nothing meanwhile. Until then their links are
        void, so that nobody else's groups are drawn in.
        """
        for _ in attempts():
            if (own := await self._directory.memberships.holdings(caller.key or "", done.person)) is None:
                break
            done.person, borrowed = own.id, _borrowed(own)
            done.played_alone |= await self._played_alone(own)
            due = [code for code in own.grants if code not in done.damaged and borrowed.get(code, True)]
            parties = await self._groups.parties(due[:GROUPS_AT_ONCE], skips_damaged=True)
            done.damaged |= set(due[:GROUPS_AT_ONCE]) - {one.code for one in parties}
            done.kept = [code for code in own.grants if code in done.damaged or code in borrowed]
            if has_more := len(due) > GROUPS_AT_ONCE:
                step = self._steps.end_links
            else:
                step = self._steps.forget_scores if done.kept else self._steps.forget
            rules = [(one, partial(_forget, own.id)) for one in parties]
            if await self._writes.commit_for([own], rules, partial(step, own)):
                left = set(own.groups) - borrowed.keys()
                done.erased |= {one.code: name_of(one.party) for one in parties if one.code in left}
                done.took_second_name |= any(borrowed.get(one.code) for one in parties)
                return has_more
        return False

    async def _played_alone(self, own: Holdings) -> bool:
        return bool(own.alone or await self._dailies.of_person(own.id))


def _borrowed(own: Holdings) -> dict[str, bool]:
    """The seats that they have only on another's word, each with whether they gave up a second name for it."""
    return {code: bool(one.was) for code, one in own.grants.items() if one and one.is_provisional(now_ms())}


def _forget(person: str, party: Party, context: Context) -> Party:
    return leaving.forget(party, person, context.now)
