"""Who is in a room, as everyone in it may know."""

from dataclasses import dataclass, replace
from typing import Literal

from app.domain.match.occupant import MemberId, Occupant
from app.domain.model.group import Options
from app.domain.model.party import Party
from app.domain.model.presence import Presence, runners_of
from app.domain.model.table import Table
from app.domain.table.side_tables import Deal, next_deal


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
    runners: frozenset[MemberId] = frozenset()
    willing: tuple[Occupant, ...] = ()
    """Those whom a split would deal."""
    left_out: tuple[Occupant, ...] = ()
    """Those whom it would not, since they are away."""
    listed: tuple[Occupant, ...] = ()
    """A side table lists only those who sit there. The rest are in the hall."""

    @property
    def host_presence(self) -> Literal["here", "away", "gone"]:
        return "gone" if self.host_is_gone else "away" if self.host in self.away else "here"

    def member(self, member_id: MemberId | None) -> Occupant | None:
        return next((member for member in self.members if member.member == member_id), None)


def roster_of(party: Party, table: Table, presence: Presence) -> Roster:
    group, lineup = party.group, party.lineup(table.code)
    listed = [member for member in group.members.values() if not member.bot or member.id in lineup]
    members, runner = tuple(member.occupant for member in listed), group.members.get(party.runner_of(table) or 0)
    at_this_table = {*(player.member for player in party.seats(table)), *lineup}
    watching = (one for one in listed if one.phone in presence.online and one.id not in group.places)
    deal = next_deal(party, presence, table.pace) if table.is_main else Deal([], [])
    return Roster(
        runners=runners_of(party, table, presence),
        willing=tuple(one.occupant for one in deal.dealt),
        left_out=tuple(one.occupant for one in deal.left_out),
        members=members,
        listed=members if table.is_main else tuple(one for one in members if one.member in at_this_table),
        host=runner.id if runner else None,
        acting_host=group.acting_host,
        lineup=lineup,
        queue=group.queue if table.is_main else (),
        muted=frozenset(member.id for member in listed if member.muted),
        away=frozenset(member.id for member in listed if presence.is_missed(member)),
        host_is_gone=runner is None or not presence.is_here(runner, table.pace),
        spectators=presence.strangers + sum(one.id not in at_this_table for one in watching),
        options=group.options if table.is_main else replace(group.options, winner_stays=False),
        party_host=group.host,
        seated=frozenset(group.places),
    )
