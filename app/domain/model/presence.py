"""Who has a page or a socket of the group open. It is stored apart from the group, and changes no version."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from app.domain.match.occupant import MemberId
from app.domain.model.actor import actor_of
from app.domain.model.group import Member
from app.domain.model.party import Party


class LastVisit(NamedTuple):
    at: int
    next_member: MemberId
    """Everyone with a lower id was a member by then."""


@dataclass(frozen=True, slots=True)
class Presence:
    """By phone: a guest is wherever their bringer is."""

    online: frozenset[MemberId] = frozenset()
    lately: frozenset[MemberId] = frozenset()
    """Online now, or within the last minute."""
    excused: frozenset[MemberId] = frozenset()
    """Those who play slowly, and are not expected to be there."""
    strangers: int = 0

    def is_online(self, member: Member) -> bool:
        return bool(member.bot) or member.phone in self.online

    def is_missed(self, member: Member) -> bool:
        return not self.is_online(member) and member.phone not in self.excused

    def is_here(self, member: Member) -> bool:
        return bool(member.bot) or member.phone in self.lately or member.phone in self.excused


def presence_in(party: Party, online_keys: Collection[str], recent_keys: Collection[str]) -> Presence:
    group = party.group
    online, lately = ([actor_of(group, key) for key in keys] for keys in (online_keys, recent_keys))
    is_any_slow = any(table.pace.is_slow for table in party.tables.values())
    return Presence(
        online=frozenset(actor.id for actor in online if actor),
        lately=frozenset(actor.id for actor in lately if actor),
        excused=frozenset(member for member in (group.members if is_any_slow else ()) if party.pace_of(member).is_slow),
        strangers=online.count(None),
    )
