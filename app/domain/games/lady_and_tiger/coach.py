"""Hints and reviews, from the hard bot's own search."""

from math import sqrt
from random import Random
from statistics import fmean, pstdev

from app.domain.games.contract import Advice, Grade, Judgement, Move, Seat
from app.domain.games.lady_and_tiger.bots import levels
from app.domain.games.lady_and_tiger.bots.hidden_pieces import HiddenPieces
from app.domain.games.lady_and_tiger.bots.playout import as_play
from app.domain.games.lady_and_tiger.view import CELLS, GOAL_POINTS, REVEAL, RowView, View, legal

_DEALS_COMPARED = 160
_DEALS_GRADED = 50
_GRADE_FOR_A_POINT = 0.2


def advise(view: View) -> Advice:
    return explained(view, levels.choose(view, "hard", Random(repr(view))))


def explained(view: View, move: Move) -> Advice:
    """A move, with the first reason for it that is true here."""
    assert view.seat is not None
    own, other = view.players[view.seat], view.players[1 - view.seat]
    if move == REVEAL:
        ends = other.revealed or not other.pieces
        is_ahead = _total(view, view.seat) > _total(view, 1 - view.seat)
        reasons = {"wins": ends and is_ahead, "goal": _leads_in_goal(view, view.seat)}
        return Advice(move, next((name for name, holds in reasons.items() if holds), "trials"))
    row, colour = _placing(view, move)
    fits, missing = colour == row.card, CELLS - len(row.pieces) - 1
    runs = row.pieces[-1:] == ((view.seat, colour),) and _may_fill(view, move)
    nearest = min(missing, *(CELLS - len(one.pieces) for one in view.rows))
    is_settled = not other.pieces or own.pieces - 1 + other.pieces < nearest
    reasons = {
        "fills" if fits else "fills_with_bluff": missing == 0,
        "bold": is_settled and not fits and view.rules.ties == "boldest",
        "last_move": not other.pieces,
        "no_row_can_fill": own.pieces - 1 + other.pieces < nearest,
        "run" if fits else "run_of_bluffs": runs,
        "fits": fits,
        "far_bluff": missing >= CELLS / 2,
    }
    return Advice(move, next((name for name, holds in reasons.items() if holds), "trials"), missing)


def _leads_in_goal(view: View, seat: Seat) -> bool:
    goal = view.players[seat].goal
    return goal is not None and view.owned(seat, goal) > view.owned(1 - seat, goal)


def _total(view: View, seat: Seat) -> int:
    """If the match ends with the viewer's reveal. A goal that the viewer cannot see has not been revealed."""
    return view.players[seat].score + GOAL_POINTS * _leads_in_goal(view, seat)


def _may_fill(view: View, move: Move) -> bool:
    """Whether the two, taking turns, hold enough to fill this move's row. Where bluffs are forced, they may not."""
    assert view.seat is not None
    missing = CELLS - len(_placing(view, move)[0].pieces) - 1
    placings = min(2 * view.players[1 - view.seat].pieces, 2 * view.players[view.seat].pieces - 1)
    return missing == 0 or (missing <= placings and view.rules.bluffing == "free")


def against(view: View, made: Move, best: Advice) -> Advice:
    """What speaks for the best move may hold for the one that was made too, so this looks for a difference."""

    def risks_goal(move: Move) -> bool:
        row, colour = _placing(view, move)
        return view.seat is not None and colour == view.players[view.seat].goal != row.card

    if REVEAL not in (made, best.move) and risks_goal(made) and _may_fill(view, made) and not risks_goal(best.move):
        return Advice(best.move, "keeps_goal")
    return Advice(best.move, "trials") if explained(view, made).reason == best.reason else best


def grade(view: View, move: Move) -> Grade:
    """Every move is played out on the same guessed deals. The margin counts too, so a decided match still grades."""
    rng, hidden, worth = Random(f"{view!r} graded"), HiddenPieces(view), dict.fromkeys(legal(view), 0.0)
    for _ in range(_DEALS_GRADED):
        deal = hidden.deal(rng)
        for one in worth:
            worth[one] += deal.copy().worth_of(as_play(one), rng, _GRADE_FOR_A_POINT) / _DEALS_GRADED
    usual = fmean(worth.values())
    possible = max(worth.values()) - usual
    return Grade(possible if move == advise(view).move else max(-possible, worth[move] - usual), possible)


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
    return Judgement(against(view, move, best), max(0.0, fmean(gains)), 2 * pstdev(gains) / sqrt(_DEALS_COMPARED))


def went_badly(ended: View, turn: int, seat: Seat) -> bool:
    """They filled a row, and its hidden pieces turned out to favour the other side."""
    return any(
        row.turn == turn and row.patterns[seat] - row.bluffs[seat] < row.patterns[1 - seat] - row.bluffs[1 - seat]
        for row in ended.scored
    )
