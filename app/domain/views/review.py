"""A finished match as the coach sees it: each move's verdict, and what they add up to for each seat."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from app.domain.games.contract import Advice, Judgement, Move, Progress, Seat, Verdict
from app.domain.match.events import MoveMade
from app.domain.match.play import RESIGN, advance, begin
from app.domain.match.record import Record

_SHOWN = 3
_FEWEST_FOR_A_HABIT, _LEAST_LOSS_OF_A_HABIT = 3, 0.05


class Reviewed(NamedTuple):
    step: int
    """How many moves came before it, which is where the replay shows what its player knew."""
    made: MoveMade
    judgement: Judgement
    verdict: Verdict | None
    """None for a resignation, and for a move that the clock or a stand-in made."""


class SeatReview(NamedTuple):
    judged: int
    mistakes: int
    shown: list[Reviewed]
    """The costliest of those, in their order."""
    fine: int
    habit: tuple[str, int] | None
    """The costliest leaning among those, and how often it showed."""
    has_added_up: bool
    """Its small losses did, and the seat did not win."""
    made_for_them: int


class Review(NamedTuple):
    moves: tuple[Reviewed, ...]
    winners: tuple[Seat, ...]

    def of(self, seat: Seat) -> SeatReview:
        moves = [one for one in self.moves if one.made.seat == seat and one.made.move != RESIGN]
        own = [one for one in moves if one.verdict]
        mistakes = sorted((one for one in own if one.verdict == "mistake"), key=lambda one: -one.judgement.loss)
        fine = [one.judgement for one in own if one.verdict == "fine"]
        habit, cost = _habit(fine)
        has_added_up = cost >= _LEAST_LOSS_OF_A_HABIT and self.winners != (seat,)
        shown = sorted(mistakes[:_SHOWN], key=lambda one: one.step)
        return SeatReview(len(own), len(mistakes), shown, len(fine), habit, has_added_up, len(moves) - len(own))


def decisions_of(record: Record) -> list[tuple[Progress, Move]]:
    """Each move, with its player's view just before it. A resignation is not judged."""
    match, decisions = begin(record.setup, record.players), []
    for made in (made for made in record.moves if made.move != RESIGN):
        decisions.append((match.game.view(match.state, made.seat), made.move))
        match = advance(match, made)
    return decisions


def review_of(record: Record, judgements: Sequence[Judgement]) -> Review:
    moves = []
    for step, made in enumerate(record.moves):
        judged = Judgement("fine", Advice(RESIGN, "")) if made.move == RESIGN else judgements[step]
        is_own = made.by == "player" or (made.by == "bot" and record.players[made.seat].bot)
        moves.append(Reviewed(step, made, judged, judged.verdict if is_own and made.move != RESIGN else None))
    return Review(tuple(moves), record.result.winners)


def _habit(judgements: Sequence[Judgement]) -> tuple[tuple[str, int] | None, float]:
    losses = defaultdict[str, list[float]](list)
    for one in judgements:
        if one.habit:
            losses[one.habit].append(one.loss)
    often = [kind for kind, own in losses.items() if len(own) >= _FEWEST_FOR_A_HABIT]
    worst = max(often, key=lambda kind: sum(losses[kind]), default=None)
    return ((worst, len(losses[worst])), sum(losses[worst])) if worst else (None, 0.0)
