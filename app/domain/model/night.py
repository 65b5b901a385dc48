"""One evening of a group. Each is a row of its own, and names no one but by their id. Never rename a field."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from app.domain.games.contract import Highlight
from app.domain.match.occupant import MemberId, Occupant
from app.domain.model.programme import Programme


@dataclass(frozen=True, slots=True)
class Share:
    """One person's part in a night."""

    points: Mapping[int, int] = field(default_factory=dict)
    """By the match's number in the night."""
    counts: Mapping[str, int] = field(default_factory=dict)
    """What honours go by, under each one's game and kind."""
    best: tuple[int, int, int] = (0, 0, 0)
    """The points, the place and the number of seats of their best match."""

    def plus(self, other: "Share") -> "Share":
        """Two members who were merged may have met. Their better seat counts."""
        points = {at: max(self.points.get(at, 0), other.points.get(at, 0)) for at in (*self.points, *other.points)}
        counts = {kind: self.counts.get(kind, 0) + other.counts.get(kind, 0) for kind in (*self.counts, *other.counts)}
        return Share(dict(sorted(points.items())), counts, max(self.best, other.best))


@dataclass(frozen=True, slots=True)
class Moment:
    room: str
    match: int
    game: str
    highlight: Highlight
    seats: tuple[MemberId | Occupant, ...]
    """Only a bot is written out."""


@dataclass(frozen=True, slots=True)
class Night:
    number: int
    began_at: int
    last_at: int
    """When a match last began or ended."""
    planned_for: int | None = None
    """The date that it was played for."""
    programme: Programme | None = None
    matches: int = 0
    shares: Mapping[MemberId, Share] = field(default_factory=dict)
    moment: Moment | None = None

    ended_at: int | None = None
    """From then on only a merge changes what is above, and what follows."""
    places: Mapping[MemberId, int] = field(default_factory=dict)
    unranked: frozenset[MemberId] = frozenset()
    """They had been removed by then."""
    champions: tuple[MemberId, ...] = ()

    podium_at: int | None = None
    """When its host or its programme last ended it, or ended an encore."""
    encore: "Night | None" = None
    """The latest, which is kept just as a night is."""
    encore_matches: int = 0
    """Of them all."""

    @property
    def is_over(self) -> bool:
        return self.ended_at is not None

    @property
    def latest(self) -> "Night":
        return self.encore or self

    def with_programme(self, programme: Programme) -> "Night":
        if self.encore and self.encore.programme:
            return replace(self, encore=replace(self.encore, programme=programme))
        return replace(self, programme=programme)
