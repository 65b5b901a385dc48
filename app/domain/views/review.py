"""A finished match as the coach sees it: each move, judged by what its player knew."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from app.domain.games.contract import Advice, Judgement, Move, Progress, Seat
from app.domain.match.events import MoveMade
from app.domain.match.play import RESIGN, advance, begin
from app.domain.match.record import Record

_SHOWN = 3


@dataclass(frozen=True, slots=True)
class Reviewed:
    step: int
    """How many moves came before it, which is where the replay shows what its player knew."""
    made: MoveMade
    judgement: Judgement
    went_badly: bool

    @property
    def is_against_hint(self) -> bool:
        best = self.judgement.best
        return self.made.by != "timeout" and self.made.move != best.move and not best.is_toss

    @property
    def is_mistake(self) -> bool:
        return self.is_against_hint and self.judgement.loss > self.judgement.error

    @property
    def is_small_risk(self) -> bool:
        """By itself it is too small to be sure of."""
        return self.is_against_hint and not self.is_mistake and (self.judgement.loss > 0 or self.went_badly)

    @property
    def was_unlucky(self) -> bool:
        return self.went_badly and self.made.move == self.judgement.best.move


class Verdict(NamedTuple):
    """One seat's moves, as the review tells them."""

    decisions: int
    against_hint: int
    costliest: list[Reviewed]
    small_risks: int
    risks_that_hurt: list[Reviewed]
    """The last of those that went badly."""
    unlucky: list[Reviewed]
    timeouts: int


@dataclass(frozen=True, slots=True)
class Review:
    moves: tuple[Reviewed, ...]

    def of(self, seat: Seat) -> Verdict:
        own = [one for one in self.moves if one.made.seat == seat and one.made.move != RESIGN]
        risks = [one for one in own if one.is_small_risk]
        return Verdict(
            decisions=sum(one.made.by != "timeout" and not one.judgement.best.is_toss for one in own),
            against_hint=sum(one.is_against_hint for one in own),
            costliest=sorted((one for one in own if one.is_mistake), key=lambda one: -one.judgement.loss)[:_SHOWN],
            small_risks=len(risks),
            risks_that_hurt=[one for one in risks if one.went_badly][-_SHOWN:],
            unlucky=[one for one in own if one.was_unlucky][-_SHOWN:],
            timeouts=sum(one.made.by == "timeout" for one in own),
        )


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
        Reviewed(step, made, one, coach.went_badly(ended, made.turn, made.seat))
        for step, (made, one) in enumerate(zip(record.moves, judged, strict=False))
    )
    return Review(moves)
