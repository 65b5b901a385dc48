"""Hints and reviews, from the hard bot's own search."""

from math import sqrt
from random import Random
from statistics import fmean, pstdev

from app.domain.games.contract import Advice, Judgement, Move
from app.domain.games.lady_and_tiger.bots import levels
from app.domain.games.lady_and_tiger.bots.hidden_pieces import HiddenPieces
from app.domain.games.lady_and_tiger.bots.playout import as_play
from app.domain.games.lady_and_tiger.view import CELLS, REVEAL, View

_DEALS_COMPARED = 160


def advise(view: View) -> Advice:
    assert view.seat is not None
    move = levels.choose(view, "hard", Random(repr(view)))
    if move == REVEAL:
        goal = view.players[view.seat].goal or ""
        leads = view.owned(view.seat, goal) > view.owned(1 - view.seat, goal)
        return Advice(move, "ending" if view.players[1 - view.seat].revealed else "goal" if leads else "waiting")
    _, number, colour = move.split()
    row = view.rows[int(number) - 1]
    if len(row.pieces) == CELLS - 1:
        return Advice(move, "fills")
    if row.pieces and row.pieces[-1] == (view.seat, colour):
        return Advice(move, "run")
    if colour == row.card:
        return Advice(move, "fits")
    return Advice(move, "far_bluff" if len(row.pieces) < CELLS / 2 else "near_bluff")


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
    return Judgement(best, max(0.0, fmean(gains)), 2 * pstdev(gains) / sqrt(_DEALS_COMPARED))
