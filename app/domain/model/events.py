"""What a room's log holds, beside the events of its matches.

Stored logs last for good: never rename a field, and give a new field a default.
"""

from dataclasses import dataclass

from app.domain.games.contract import HouseRules
from app.domain.match.events import MatchEvent, MatchStarted
from app.domain.match.occupant import MemberId
from app.domain.model.group import Description, Group, Member, Options, Pass, Table


@dataclass(frozen=True, slots=True)
class LobbyOpened:
    """Carries over all that lasts, so that a room loads from its newest lobby on."""

    match: int
    seed: str
    gathering: Group
    """The group, under its stored name."""


@dataclass(frozen=True, slots=True)
class MemberJoined:
    member: Member
    seated: bool
    queued: bool = False


@dataclass(frozen=True, slots=True)
class LineupChanged:
    lineup: tuple[MemberId, ...]
    queue: tuple[MemberId, ...] = ()


@dataclass(frozen=True, slots=True)
class Configured:
    game: str
    house_rules: HouseRules
    turn_seconds: int
    max_seats: int


@dataclass(frozen=True, slots=True)
class MemberLeft:
    member: MemberId
    removed: bool


@dataclass(frozen=True, slots=True)
class HostChanged:
    member: MemberId
    acting: bool = False


@dataclass(frozen=True, slots=True)
class MuteChanged:
    member: MemberId
    muted: bool


@dataclass(frozen=True, slots=True)
class OptionsChanged:
    options: Options


@dataclass(frozen=True, slots=True)
class PassIssued:
    member: MemberId
    seat_pass: Pass


@dataclass(frozen=True, slots=True)
class SeatMoved:
    """The member is now named by these keys alone."""

    member: MemberId
    keys: tuple[str, ...]
    approved_by: MemberId | None = None


@dataclass(frozen=True, slots=True)
class SeatClaimed:
    """The browser with these keys says "That's me"."""

    member: MemberId
    keys: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class ClaimRefused:
    claim: int


@dataclass(frozen=True, slots=True)
class ProfileChanged:
    member: MemberId
    name: str
    face: int


@dataclass(frozen=True, slots=True)
class TableChanged:
    """A side table opened, changed its seats or started a match. Its lineup stands up wherever they sat."""

    table: Table


@dataclass(frozen=True, slots=True)
class TableClosed:
    code: str


@dataclass(frozen=True, slots=True)
class SeatsChanged:
    """In a side table's log. Its seats are in its parent's, and this raises its version for whoever changed them."""


@dataclass(frozen=True, slots=True)
class Described:
    description: Description


@dataclass(frozen=True, slots=True)
class Announced:
    text: str


@dataclass(frozen=True, slots=True)
class NightEnded:
    at: int


@dataclass(frozen=True, slots=True)
class RoomClosed:
    """By whoever runs the site. Nobody can open the room again."""


GroupEvent = MemberJoined | LineupChanged | MuteChanged | OptionsChanged | PassIssued
PartyEvent = TableChanged | TableClosed | SeatsChanged | Described | Announced | NightEnded
NewsEvent = MemberLeft | HostChanged | SeatMoved | ProfileChanged
ClaimEvent = SeatClaimed | ClaimRefused
Event = (
    LobbyOpened | MatchStarted | MatchEvent | Configured | GroupEvent | NewsEvent | ClaimEvent | PartyEvent | RoomClosed
)


@dataclass(frozen=True, slots=True)
class Entry:
    """An event in its place in the log."""

    seq: int
    at: int
    """UTC milliseconds."""
    event: Event
