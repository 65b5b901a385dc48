"""What a match's log holds. Stored logs last for good: never rename a field, and give a new one a default."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from app.domain.games.contract import HouseRules, Move, Seat
from app.domain.match.chance import Draw
from app.domain.match.clock import PausedBy

By = Literal["player", "bot", "timeout"]


@dataclass(frozen=True, slots=True)
class RoundOfNight:
    night: int
    """When the night began."""
    number: int
    is_final: bool = False


@dataclass(frozen=True, slots=True)
class Setup:
    """What a match's log is folded from."""

    game: str
    rules_version: int
    house_rules: HouseRules
    turn_seconds: int
    seed: str
    draws: tuple[Draw, ...]
    started_at: int
    restored: bool = False
    """It came back from a backup, so it may have been played further once already."""
    round: RoundOfNight | None = None
    """For a match of a programme."""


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
class LastCalled:
    """Most have answered, and the rest have at most this long."""

    within_ms: int


@dataclass(frozen=True, slots=True)
class Resigned:
    seat: Seat


@dataclass(frozen=True, slots=True)
class StandInChanged:
    seat: Seat
    standing_in: bool


@dataclass(frozen=True, slots=True)
class SeatGivenUp:
    """Its player has gone for good, and a bot plays the rest."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class BotsHurried:
    """Only bots are left in the match, and they play the rest with no pause."""


ClockEvent = ClockPaused | ClockResumed | ClockRestarted | ClockExtended | LastCalled
Event = MoveMade | ClockEvent | StandInChanged | SeatGivenUp | BotsHurried | Resigned


class Entry(NamedTuple):
    at: int
    event: Event
