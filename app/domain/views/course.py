"""How a finished match's chances went, as a spectator could have known them."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from app.domain.games.contract import Progress, Seat
from app.domain.match.play import advance, begin
from app.domain.match.record import Record

_TURNING_POINTS = 3
_LEAST_SWING = 0.15


class Moment(NamedTuple):
    turn: int
    """Of the move that led to it, and 0 at the deal."""
    chances: tuple[float, ...]


class TurningPoint(NamedTuple):
    step: int
    """How many moves had been made once it had happened."""
    seat: Seat
    before: float
    after: float


@dataclass(frozen=True, slots=True)
class Course:
    moments: tuple[Moment, ...]
    """At the deal, and after each move."""

    @property
    def turning_points(self) -> list[TurningPoint]:
        """The largest swings, in their order. Each is told of the seat that it did most for."""
        swings = []
        for step, (before, after) in enumerate(pairwise(moment.chances for moment in self.moments), 1):
            seat = max(range(len(after)), key=lambda at: after[at] - before[at])
            swings.append(TurningPoint(step, seat, before[seat], after[seat]))
        largest = sorted(swings, key=lambda one: one.before - one.after)[:_TURNING_POINTS]
        return sorted(one for one in largest if one.after - one.before >= _LEAST_SWING)


def positions_of(record: Record) -> list[Progress]:
    """The public view as each turn opened. That someone has made a sealed choice tells a spectator nothing."""
    match, opened = begin(record.setup, record.players), dict[int, Progress]()
    for made in record.moves:
        opened.setdefault(match.turn, match.public)
        match = advance(match, made)
    return list(opened.values())


def course_of(record: Record, by_turn: Mapping[int, tuple[float, ...]]) -> Course:
    winners, turns = record.result.winners, [made.turn for made in record.moves]
    result = tuple((seat in winners) / len(winners) for seat in range(len(record.players)))
    return Course(tuple(map(Moment, [0, *turns], [*map(by_turn.__getitem__, turns), result])))
