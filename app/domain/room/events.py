"""What a room's log holds. Stored logs last for good: never rename a field, and give a new field a default."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from app.domain.games.contract import HouseRules, Move, Seat
from app.domain.match.chance import Draw
from app.domain.match.clock import PausedBy
from app.domain.room.group import Gathering, Member, MemberId, Occupant, Options, Pass

By = Literal["player", "bot", "timeout"]


@dataclass(frozen=True, slots=True)
class LobbyOpened:
    """Carries over all that lasts, so that a room loads from its newest lobby on."""

    match: int
    seed: str
    gathering: Gathering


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


@dataclass(frozen=True)
class MatchStarted:
    game: str
    rules_version: int
    house_rules: HouseRules
    turn_seconds: int
    seats: tuple[Occupant, ...]
    draws: tuple[Draw, ...]

    @cached_property
    def seat_by_member(self) -> dict[MemberId | None, Seat]:
        return {sitter.member: seat for seat, sitter in enumerate(self.seats)}

    @cached_property
    def has_bots(self) -> bool:
        return any(sitter.bot for sitter in self.seats)


@dataclass(frozen=True, slots=True)
class MoveMade:
    """One event for each move, with all the chance that it set off, so that a room's version counts no secret."""

    turn: int
    seat: Seat
    move: Move
    by: By
    draws: tuple[Draw, ...] = ()


@dataclass(frozen=True, slots=True)
class MemberLeft:
    member: MemberId
    removed: bool


@dataclass(frozen=True, slots=True)
class ClockPaused:
    by: PausedBy


@dataclass(frozen=True, slots=True)
class ClockResumed:
    pass


@dataclass(frozen=True, slots=True)
class ClockRestarted:
    """The turn gets its full time again, after an outage."""


@dataclass(frozen=True, slots=True)
class StandInChanged:
    seat: Seat
    standing_in: bool


@dataclass(frozen=True, slots=True)
class HostChanged:
    member: MemberId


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


@dataclass(frozen=True, slots=True)
class RoomClosed:
    """By whoever runs the site. Nobody can open the room again."""


MatchEvent = MoveMade | ClockPaused | ClockResumed | ClockRestarted | StandInChanged
GatheringEvent = MemberJoined | LineupChanged | Configured | MuteChanged | OptionsChanged | PassIssued
NewsEvent = MemberLeft | HostChanged | SeatMoved
Event = LobbyOpened | MatchStarted | MatchEvent | GatheringEvent | NewsEvent | RoomClosed


@dataclass(frozen=True, slots=True)
class Entry:
    """An event in its place in the log."""

    seq: int
    at: int
    """UTC milliseconds."""
    event: Event
