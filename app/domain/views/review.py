"""A finished match as the coach sees it: each move, judged by what its player knew."""

from collections.abc import Sequence
from dataclasses import dataclass

from app.domain.games.contract import Advice, Judgement, Move, Progress, Seat
from app.domain.match.events import MoveMade
from app.domain.match.play import RESIGN, advance, begin
from app.domain.match.record import Record

_COSTLIEST_SHOWN = 3
_LEAST_CHANCE = 0.05


@dataclass(frozen=True, slots=True)
class Reviewed:
    step: int
    """How many moves came before it, which is where the replay shows what its player knew."""
    made: MoveMade
    judgement: Judgement
    was_unlucky: bool

    @property
    def is_mistake(self) -> bool:
        return self.made.by != "timeout" and self.judgement.loss > self.judgement.error


@dataclass(frozen=True, slots=True)
class Review:
    moves: tuple[Reviewed, ...]
    seats: int

    def costliest(self, seat: Seat) -> list[Reviewed]:
        own = [one for one in self.moves if one.made.seat == seat and one.is_mistake]
        return sorted(own, key=lambda one: -one.judgement.loss)[:_COSTLIEST_SHOWN]

    def unlucky(self, seat: Seat) -> list[Reviewed]:
        return [one for one in self.moves if one.made.seat == seat and one.was_unlucky][:_COSTLIEST_SHOWN]

    def earned(self, seat: Seat) -> float:
        """Their rough chance from the choices alone: an even share, less their losses, plus a part of others'."""
        lost = [sum(one.judgement.loss for one in self.moves if one.made.seat == each) for each in range(self.seats)]
        chance = 1 / self.seats - lost[seat] + (sum(lost) - lost[seat]) / (self.seats - 1)
        return min(1 - _LEAST_CHANCE, max(_LEAST_CHANCE, chance))


def decisions_of(record: Record) -> list[tuple[Progress, Move]]:
    """Each move, with its player's view just before it. A resignation is not judged."""
    match, decisions = begin(record.setup, record.players), []
    for made in (made for made in record.moves if made.move != RESIGN):
        decisions.append((match.game.view(match.state, made.seat), made.move))
        match = advance(match, made)
    return decisions


def review_of(record: Record, judgements: Sequence[Judgement]) -> Review:
    match = begin(record.setup, record.players)
    for made in record.moves:
        match = advance(match, made)
    coach, ended = match.game.coach, match.game.public_view(match.state)
    assert coach
    judged = [*judgements, Judgement(Advice(RESIGN, ""), 0.0, 0.0)]
    moves = tuple(
        Reviewed(step, made, one, made.move == one.best.move and coach.went_badly(ended, made.turn, made.seat))
        for step, (made, one) in enumerate(zip(record.moves, judged, strict=False))
    )
    return Review(moves, len(record.players))
