"""Hints and reviews, from the hard bot's own search."""

from math import sqrt
from random import Random
from statistics import fmean, pstdev

from app.domain.games.contract import Advice, Judgement, Move, Seat
from app.domain.games.lady_and_tiger.bots import levels
from app.domain.games.lady_and_tiger.bots.hidden_pieces import HiddenPieces
from app.domain.games.lady_and_tiger.bots.playout import as_play
from app.domain.games.lady_and_tiger.view import CELLS, REVEAL, RowView, View

_DEALS_COMPARED = 160


def advise(view: View) -> Advice:
    move = levels.choose(view, "hard", Random(repr(view)))
    return Advice(move, _reason_for(view, move))


def _reason_for(view: View, move: Move) -> str:
    assert view.seat is not None
    if move == REVEAL:
        goal = view.players[view.seat].goal or ""
        leads = view.owned(view.seat, goal) > view.owned(1 - view.seat, goal)
        return "ending" if view.players[1 - view.seat].revealed else "goal" if leads else "waiting"
    row, colour = _placing(view, move)
    fits = colour == row.card
    if len(row.pieces) == CELLS - 1:
        return "fills" if fits else "fills_with_bluff"
    if row.pieces and row.pieces[-1] == (view.seat, colour):
        return "run" if fits else "run_of_bluffs"
    return "fits" if fits else "far_bluff" if len(row.pieces) < CELLS / 2 else "near_bluff"


def _reason_against(view: View, made: Move, best: Advice) -> str:
    """What speaks for the best move may hold for the one that was made too, so this looks for a difference."""

    def risks_goal(move: Move) -> bool:
        row, colour = _placing(view, move)
        return view.seat is not None and colour == view.players[view.seat].goal != row.card

    if REVEAL not in (made, best.move) and risks_goal(made) and not risks_goal(best.move):
        return "keeps_goal"
    return "playouts" if _reason_for(view, made) == best.reason else best.reason


def _placing(view: View, move: Move) -> tuple[RowView, str]:
    _, number, colour = move.split()
    return view.rows[int(number) - 1], colour


def judge(view: View, move: Move) -> Judgement:
    """The two moves are compared on fresh deals, since the best one was picked for doing well on the search's own."""
    best = advise(view)
    if move == best.move:
        return Judgement(best, 0.0, 0.0)
    rng, hidden = Random(f"{view!r} again"), HiddenPieces(view)
    gains = []
    for _ in range(_DEALS_COMPARED):
        deal = hidden.deal(rng)
        better, made = (round(2 * deal.copy().worth_of(as_play(one), rng)) / 2 for one in (best.move, move))
        gains.append(better - made)
    better_move = Advice(best.move, _reason_against(view, move, best))
    return Judgement(better_move, max(0.0, fmean(gains)), 2 * pstdev(gains) / sqrt(_DEALS_COMPARED))


def went_badly(ended: View, turn: int, seat: Seat) -> bool:
    """They filled a row, and its hidden pieces turned out to favour the other side."""
    return any(
        row.turn == turn and row.patterns[seat] - row.bluffs[seat] < row.patterns[1 - seat] - row.bluffs[1 - seat]
        for row in ended.scored
    )
