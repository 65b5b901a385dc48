"""Who is in a room, as everyone in it may know."""

from dataclasses import dataclass

from app.domain.room.chat import Sightings
from app.domain.room.group import MemberId, Occupant, Options, Tally
from app.domain.room.state import Room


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
    tally: tuple[tuple[Occupant, Tally], ...] = ()

    def member(self, member_id: MemberId | None) -> Occupant | None:
        return next((member for member in self.members if member.member == member_id), None)


def roster_of(room: Room, sightings: Sightings) -> Roster:
    gathering = room.gathering
    host = gathering.member(gathering.host)
    seated = {sitter.member for sitter in room.seats}
    players_keys = {key for member in gathering.members if member.id in seated for key in member.keys}
    return Roster(
        members=tuple(member.occupant for member in gathering.members),
        host=gathering.host,
        lineup=gathering.lineup,
        queue=gathering.queue,
        muted=frozenset(member.id for member in gathering.members if member.muted),
        away=frozenset(member.id for member in gathering.members if not sightings.is_online(member)),
        host_is_gone=host is None or sightings.is_long_gone(host),
        spectators=len(sightings.online - players_keys),
        options=gathering.options,
        tally=tuple((member.occupant, member.tally) for member in gathering.members if member.tally.played),
    )
