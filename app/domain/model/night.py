"""A night with a programme, and the deals of an evening. They are stored with the group: never rename a field."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from app.domain.match.events import RoundOfNight
from app.domain.match.occupant import MemberId
from app.domain.model.settings import Settings

NightStatus = Literal["playing", "break", "paused", "over"]

# An evening runs past midnight, until this long passes with no match.
NIGHT_ENDS_AFTER_MS = 6 * 3_600_000
MOST_ROUNDS = 12
MOST_FINALISTS = 4
BREAK_SECONDS, SHORTEST_BREAK, LONGEST_BREAK = 30, 3, 600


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
class Night:
    began_at: int
    rounds: tuple[Settings, ...]
    final: Settings | None
    break_ms: int
    since: int
    """When the present round or break began."""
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
    guesses: Mapping[MemberId, tuple[int, int]] = field(default_factory=dict)
    """Right and wrong, over the finished matches."""
    out: frozenset[MemberId] = frozenset()
    """They are dealt again once they say so."""
    absent: frozenset[MemberId] = frozenset()
    """They are dealt again once they come back."""

    @property
    def status(self) -> NightStatus:
        if self.is_over:
            return "over"
        if self.is_held:
            return "paused"
        return "playing" if self.running else "break" if self.next_at else "paused"

    @property
    def finalists(self) -> int:
        """How many the final seats. With no more people than that, there is none."""
        seats = min(MOST_FINALISTS, self.final.most_seats) if self.final else 0
        return seats if len(self.entrants) > seats or self.is_at_final else 0

    @property
    def programme(self) -> tuple[Settings, ...]:
        return (*self.rounds, self.final) if self.final and self.finalists else self.rounds

    @property
    def is_at_final(self) -> bool:
        return self.round > len(self.rounds)

    @property
    def wakes_at(self) -> int | None:
        """A night that nobody goes on with ends by itself."""
        return self.next_at or (None if self.running or self.is_over else self.since + NIGHT_ENDS_AFTER_MS)
