"""A night's rounds, and perhaps a final. These classes are stored: never rename a field."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from app.domain.match.events import RoundOfNight
from app.domain.match.occupant import MemberId
from app.domain.model.settings import Settings

Status = Literal["playing", "break", "paused", "over"]

# An evening runs past midnight, until this long passes with no match.
NIGHT_ENDS_AFTER_MS = 6 * 3_600_000
MOST_ROUNDS, MOST_TIMED_ROUNDS = 12, 60
MOST_FINALISTS = 4
BREAK_SECONDS, SHORTEST_BREAK, LONGEST_BREAK = 30, 3, 600
FEWEST_MINUTES, MOST_MINUTES = 10, 240


@dataclass(frozen=True, slots=True)
class Dealt:
    """Who was put with whom. Someone who is alone at a table met a bot."""

    at: int
    tables: tuple[tuple[MemberId, ...], ...]


@dataclass(frozen=True, slots=True)
class Scored:
    """A finished match of a programme, by seat."""

    round: RoundOfNight
    members: tuple[MemberId | None, ...]
    """None is a bot."""
    places: tuple[int, ...]
    points: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Programme:
    began_at: int
    rounds: tuple[Settings, ...]
    """With `ends_at`, they are dealt in a circle."""
    final: Settings | None
    break_ms: int
    since: int
    """When the present round or break began."""
    last_round: int
    """The one before the final. With `ends_at` it is an estimate, until that round has been played."""
    ends_at: int | None = None
    is_cut_short: bool = False
    """The host has made the present round the last."""
    round: int = 0
    running: tuple[str, ...] = ()
    """The round's tables whose matches have yet to be counted."""
    next_at: int | None = None
    """When the next round is dealt. After the last one, it is when the tables close."""
    is_held: bool = False
    is_over: bool = False
    entrants: tuple[MemberId, ...] = ()
    """Everyone who has been dealt."""
    scored: tuple[Scored, ...] = ()
    rounds_took: tuple[int, ...] = ()
    breaks_took: tuple[int, ...] = ()
    guesses: Mapping[MemberId, tuple[int, int]] = field(default_factory=dict)
    """Right and wrong, over the finished matches."""
    out: frozenset[MemberId] = frozenset()
    """They are dealt again once they say so."""
    absent: frozenset[MemberId] = frozenset()
    """They are dealt again once they come back."""

    @property
    def status(self) -> Status:
        if self.is_over:
            return "over"
        if self.is_held:
            return "paused"
        return "playing" if self.running else "break" if self.next_at else "paused"

    @property
    def is_at_final(self) -> bool:
        return self.round > self.last_round

    @property
    def most_rounds(self) -> int:
        """With the final."""
        return MOST_TIMED_ROUNDS if self.ends_at else len(self.rounds) + bool(self.final)

    @property
    def wakes_at(self) -> int | None:
        """One that nobody goes on with ends by itself."""
        return self.next_at or (None if self.running or self.is_over else self.since + NIGHT_ENDS_AFTER_MS)

    def in_circle(self, number: int) -> Settings:
        return self.rounds[(number - 1) % len(self.rounds)]

    def settings_of(self, number: int) -> Settings:
        return self.final if self.final and number > self.last_round else self.in_circle(number)
