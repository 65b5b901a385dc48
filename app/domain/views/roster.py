"""Who is in a room, as everyone in it may know."""

from dataclasses import dataclass
from typing import Literal

from app.domain.match.occupant import MemberId, Occupant
from app.domain.model.group import Options
from app.domain.model.presence import Presence
from app.domain.model.table import Room


@dataclass(frozen=True, slots=True)
class Roster:
    members: tuple[Occupant, ...] = ()
    host: MemberId | None = None
    lineup: tuple[MemberId, ...] = ()
    queue: tuple[MemberId, ...] = ()
    muted: frozenset[MemberId] = frozenset()
    away: frozenset[MemberId] = frozenset()
    host_is_gone: bool = False
    spectators: int = 0
    options: Options = Options()
    party_host: MemberId | None = None
    acting_host: MemberId | None = None
    seated: frozenset[MemberId] = frozenset()
    """At any table of the party."""
    listed: tuple[Occupant, ...] = ()
    """A side table lists only those who sit there. The rest are in the hall."""

    @property
    def host_presence(self) -> Literal["here", "away", "gone"]:
        return "gone" if self.host_is_gone else "away" if self.host in self.away else "here"

    def member(self, member_id: MemberId | None) -> Occupant | None:
        return next((member for member in self.members if member.member == member_id), None)


def roster_of(room: Room, presence: Presence) -> Roster:
    group, presence = room.group, presence.within(room)
    runs_it = group.host if group.parent else group.acting_host or group.host
    host = group.member(runs_it)
    at_tables = frozenset(member for table in group.tables for member in table.lineup)
    members = tuple(member.occupant for member in group.members if not (member.bot and member.id in at_tables))
    at_this_table = {*(sitter.member for sitter in room.seats), *group.lineup}
    seated = {*at_this_table, *room.places}
    here = {member.id: member for member in group.members if presence.is_online(member)}
    nameless = presence.online.difference(key for member in here.values() for key in member.keys)
    return Roster(
        members=members,
        listed=tuple(one for one in members if one.member in at_this_table) if group.parent else members,
        host=runs_it,
        acting_host=group.acting_host,
        lineup=group.lineup,
        queue=group.queue,
        muted=frozenset(member.id for member in group.members if member.muted),
        away=frozenset(member.id for member in group.members if member.id not in here and presence.is_missed(member)),
        host_is_gone=host is None or presence.is_long_gone(host),
        spectators=len(nameless) + sum(not member.bot and member.id not in seated for member in here.values()),
        options=group.options,
        party_host=room.party_host,
        seated=frozenset(room.places),
    )
