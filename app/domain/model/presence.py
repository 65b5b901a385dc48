"""Who has a page or a socket of the group open. It is stored apart from the group, and changes no version."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from app.domain.match.occupant import MemberId
from app.domain.match.pace import Pace
from app.domain.model.actor import actor_of
from app.domain.model.group import Member
from app.domain.model.party import Party
from app.domain.model.table import Table


class LastVisit(NamedTuple):
    at: int
    next_member: MemberId
    """Everyone with a lower id was a member by then."""


class Presence(StrEnum):
    ONLINE = auto()
    EXCUSED = auto()
    """They play slowly, and are not expected to be there."""
    OFFLINE = auto()
    """For less than a minute, so they still count as here."""
    GONE = auto()


@dataclass(frozen=True, slots=True)
class Attendance:
    """By phone: a guest is wherever their bringer is."""

    online: frozenset[MemberId] = frozenset()
    lately: frozenset[MemberId] = frozenset()
    """Online now, or within the last minute."""
    excused: frozenset[MemberId] = frozenset()
    strangers: int = 0

    def of(self, member: Member, at: Pace | None = None) -> Presence:
        """A slow match elsewhere is no excuse `at` a live table."""
        if member.bot or member.phone in self.online:
            return Presence.ONLINE
        if member.phone in self.excused and (at is None or at.is_slow):
            return Presence.EXCUSED
        return Presence.OFFLINE if member.phone in self.lately else Presence.GONE

    def is_online(self, member: Member) -> bool:
        return self.of(member) is Presence.ONLINE

    def is_here(self, member: Member, at: Pace | None = None) -> bool:
        return self.of(member, at) is not Presence.GONE


def runners_of(party: Party, table: Table, presence: Attendance) -> frozenset[MemberId]:
    """A side table does not wait for its first person: the first who is here runs it too."""
    group = party.group
    seated = () if table.is_main or table.round else map(group.members.__getitem__, party.lineup(table.code))
    first_here = next((one.phone for one in seated if not one.bot and presence.is_here(one)), None)
    return frozenset(filter(None, (group.host, group.acting_host, party.runner_of(table), first_here)))


def presence_in(party: Party, online_keys: Collection[str], recent_keys: Collection[str]) -> Attendance:
    group = party.group
    actors = {key: actor_of(group, key) for key in {*online_keys, *recent_keys}}
    online, lately = ([actors[key] for key in keys] for keys in (online_keys, recent_keys))
    is_any_slow = any(table.pace.is_slow for table in party.tables.values())
    return Attendance(
        online=frozenset(actor.id for actor in online if actor),
        lately=frozenset(actor.id for actor in lately if actor),
        excused=frozenset(member for member in (group.members if is_any_slow else ()) if party.pace_of(member).is_slow),
        strangers=online.count(None),
    )
