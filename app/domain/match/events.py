"""What a match adds to the log. Stored logs last for good: never rename a field, and give a new one a default."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from app.domain.games.contract import HouseRules, Move, Seat
from app.domain.match.chance import Draw
from app.domain.match.clock import PausedBy
from app.domain.match.occupant import MemberId, Occupant

By = Literal["player", "bot", "timeout"]


@dataclass(frozen=True)
class MatchStarted:
    game: str
    rules_version: int
    house_rules: HouseRules
    turn_seconds: int
    seats: tuple[Occupant, ...]
    draws: tuple[Draw, ...]
    restored: bool = False
    """It came back from a backup, so it may have been played further once already."""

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
class ClockPaused:
    by: PausedBy


@dataclass(frozen=True, slots=True)
class ClockResumed:
    pass


@dataclass(frozen=True, slots=True)
class ClockRestarted:
    """The turn gets its full time again, after an outage."""


@dataclass(frozen=True, slots=True)
class ClockExtended:
    """A slow turn gets back the time that outages took."""

    by_ms: int


@dataclass(frozen=True, slots=True)
class Resigned:
    seat: Seat


@dataclass(frozen=True, slots=True)
class StandInChanged:
    seat: Seat
    standing_in: bool


@dataclass(frozen=True, slots=True)
class BotsHurried:
    """Only bots are left in the match, and they play the rest with no pause."""


MatchEvent = (
    MoveMade | ClockPaused | ClockResumed | ClockRestarted | ClockExtended | StandInChanged | BotsHurried | Resigned
)
