"""Erasing a person, and saying truly what goes and what stays."""

from functools import partial
from typing import NamedTuple

from app.domain.group import leaving
from app.domain.model.action import Context
from app.domain.model.party import Party
from app.domain.views.group_name import GroupName, name_of
from app.service.me.groups import GROUPS_AT_ONCE, OwnGroups
from app.service.people.callers import Caller
from app.service.rooms.visit import Shared
from app.service.rooms.write_path import attempts
from app.service.wall_clock import now_ms
from app.store.database.connection import Database
from app.store.parties.memberships import Holdings
from app.store.parties.person_steps import PersonSteps

_GROUPS_NAMED = 20


class Erasure(NamedTuple):
    """One that has been done, or what one would do now."""

    total: int
    """Of the groups of friends in which a name of theirs goes."""
    named: tuple[GroupName, ...]
    """The first of those."""
    kept: tuple[GroupName, ...] = ()
    """Where they have a seat only on another's word, and those that cannot be read."""


class Erasing:
    def __init__(self, database: Database, shared: Shared, groups: OwnGroups) -> None:
        self._database, self._writes, self._directory = database, shared.writes, shared.directory
        self._steps, self._groups = PersonSteps(database), groups

    async def foresee(self, caller: Caller) -> Erasure | None:
        if (own := await self._directory.holdings(caller)) is None:
            return None
        going, borrowed = _names_going(own), _borrowed(own)
        named = await self._groups.names(going[:_GROUPS_NAMED])
        damaged, readable = ([one for one in named if bool(one.game) == is_read] for is_read in (False, True))
        return Erasure(len(going) - len(damaged), tuple(readable), (*await self._groups.names(borrowed), *damaged))

    async def erase(self, caller: Caller) -> Erasure | None:
        """None if this browser is nobody's.

        It is one transaction, unless they have very many rooms. Then the last one forgets the person only if they
        have gained nothing meanwhile, and until then their links are void, so that nobody's groups are drawn in.
        """
        person, erased, damaged, is_last = None, dict[str, GroupName](), set[str](), False
        while not is_last:
            for _ in attempts():
                if (own := await self._directory.memberships.holdings(caller.key or "", person)) is None:
                    return _erasure(erased, []) if person else None
                person, borrowed, going = own.id, _borrowed(own), _names_going(own)
                due = [code for code in own.grants if code not in damaged and (code in going or code not in borrowed)]
                parties = await self._groups.parties(due[:GROUPS_AT_ONCE], skips_damaged=True)
                damaged |= set(due[:GROUPS_AT_ONCE]) - {one.code for one in parties}
                kept = [code for code in own.grants if code in damaged or code in borrowed]
                is_last, last_step = (
                    len(due) <= GROUPS_AT_ONCE,
                    self._steps.forget_scores if kept else self._steps.forget,
                )
                rules = [(one, partial(_forget, own.id)) for one in parties]
                if await self._writes.commit_for(
                    [own], rules, partial(last_step if is_last else self._steps.end_links, own)
                ):
                    break
            erased |= {one.code: name_of(one.party) for one in parties if one.code in going}
        await self._database.empty_log()
        return _erasure(erased, await self._groups.names(kept))


def _erasure(erased: dict[str, GroupName], kept: list[GroupName]) -> Erasure:
    return Erasure(len(erased), tuple(erased.values())[:_GROUPS_NAMED], tuple(kept))


def _borrowed(own: Holdings) -> list[str]:
    return [code for code, grant in own.grants.items() if grant and grant.is_provisional(now_ms())]


def _names_going(own: Holdings) -> list[str]:
    """A name that they gave up for a borrowed seat is theirs to erase."""
    borrowed = _borrowed(own)
    return [code for code in own.groups if code not in borrowed or getattr(own.grants[code], "was", None)]


def _forget(person: str, party: Party, context: Context) -> Party:
    return leaving.forget(party, person, context.now)
