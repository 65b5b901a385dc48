"""How a finished match's chances went, as a spectator could have known them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from app.domain.games.contract import Progress, Seat
from app.domain.match.play import advance, begin
from app.domain.match.record import Record

# A swing turns a match if it is this large, or this share of all that there was to lose or to gain.
_LEAST_SWING, _LEAST_SHARE = 0.15, 0.2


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
    is_decisive: bool
    """If not, it is only the largest of many small swings."""


@dataclass(frozen=True, slots=True)
class Course:
    moments: tuple[Moment, ...]
    """At the deal, and after each move."""

    def turning_point(self, seat: Seat) -> TurningPoint:
        """That seat's largest swing towards how the match ended for it."""
        own = [moment.chances[seat] for moment in self.moments]
        towards = 1 if own[-1] > own[0] else -1
        step = max(range(1, len(own)), key=lambda at: towards * (own[at] - own[at - 1]))
        swing, whole = abs(own[step] - own[step - 1]), max(abs(own[-1] - one) for one in own)
        is_decisive = swing > 0 and swing >= min(_LEAST_SWING, _LEAST_SHARE * whole)
        return TurningPoint(step, seat, own[step - 1], own[step], is_decisive)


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
