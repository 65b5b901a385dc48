"""Hints and verdicts, from the hard bot's own search."""

from collections.abc import Sequence
from math import sqrt
from random import Random
from statistics import fmean, pstdev

from app.domain.games.contract import Advice, Judgement, Move, Seat
from app.domain.games.lady_and_tiger.bots import levels
from app.domain.games.lady_and_tiger.bots.hidden_pieces import HiddenPieces
from app.domain.games.lady_and_tiger.bots.playout import Playout, as_play
from app.domain.games.lady_and_tiger.view import CELLS, GOAL_POINTS, REVEAL, RowView, View

_DEALS_COMPARED = 160
# In the chance of winning, and in points of the final margin.
_AS_GOOD, _AS_GOOD_IN_POINTS = 0.015, 0.25
_PLAINLY_WORSE, _PLAINLY_WORSE_IN_POINTS = 0.08, 1.5
# The playouts guess at the other player too, so an estimate that no fact bears out must be far surer.
_PLAINLY_WORSE_UNEXPLAINED = 0.2
_AS_GOOD_AS_WON = 0.9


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
        return Advice(move, next((name for name, holds in reasons.items() if holds), "waits"))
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
    return Advice(move, next((name for name, holds in reasons.items() if holds), "near_bluff"), (missing,))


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


def fault_of(view: View, made: Move, best: Advice) -> Advice | None:
    """What speaks against this move and not against the best one, if the position shows it."""
    own, others = _faults(view, made), _faults(view, best.move)
    if reason := next((name for name in own if own[name] > others.get(name, 0)), None):
        return Advice(made, reason, (own[reason],))
    if best.reason == "wins":
        return best
    is_needless = _leaning(view, made, best.move) == "bluffs" and _may_fill(view, made)
    return Advice(made, "needless_bluff") if is_needless else None


def _faults(view: View, move: Move) -> dict[str, int]:
    """Each with its figure, which is 0 where it does not hold."""
    assert view.seat is not None
    own, other = view.players[view.seat], view.players[1 - view.seat]
    if move == REVEAL:
        ends = other.revealed or not other.pieces
        return {"ends_behind": ends * max(0, _total(view, 1 - view.seat) - _total(view, view.seat))}
    row, colour = _placing(view, move)
    laid = [colour, *(piece.colour for piece in row.pieces if piece.seat == view.seat)]
    bluffs, missing = sum(one != row.card for one in laid), CELLS - len(row.pieces) - 1
    return {
        "exposes_own": bluffs * (missing == 0 and bluffs > 1),
        "leaves_one_short": bluffs * (missing == 1 and _may_fill(view, move)),
        "risks_goal": int(colour == own.goal != row.card and missing < CELLS / 2 and _may_fill(view, move)),
    }


def _placing(view: View, move: Move) -> tuple[RowView, str]:
    _, number, colour = move.split()
    return view.rows[int(number) - 1], colour


def judge(view: View, move: Move) -> Judgement:
    """The two moves are compared on fresh deals, since the best one was picked for doing well on the search's own.

    The margin counts too, so that a move can be a mistake in a match that was nearly lost anyway.
    """
    best = advise(view)
    if move == best.move:
        return Judgement("best", best)
    rng, hidden = Random(f"{view!r} again"), HiddenPieces(view)
    deals = [hidden.deal(rng) for _ in range(_DEALS_COMPARED)]
    best_wins, best_leads = zip(*(_played_out(deal, best.move, rng) for deal in deals), strict=True)
    wins, leads = zip(*(_played_out(deal, move, rng) for deal in deals), strict=True)
    (loss, error), (points, points_error) = _difference(best_wins, wins), _difference(best_leads, leads)
    points *= fmean(wins) < _AS_GOOD_AS_WON and loss > -_AS_GOOD
    figures, fault = (best, max(0.0, loss), error), fault_of(view, move, best)
    if loss > max(error, _PLAINLY_WORSE if fault else _PLAINLY_WORSE_UNEXPLAINED):
        return Judgement("mistake", *figures, fault=fault or Advice(move, "chances", (round(100 * loss),)))
    if points > max(points_error, _PLAINLY_WORSE_IN_POINTS):
        return Judgement("mistake", *figures, fault=fault or Advice(move, "points", (round(points),)))
    if loss <= _AS_GOOD and points <= _AS_GOOD_IN_POINTS:
        return Judgement("toss_up", *figures)
    return Judgement("fine", *figures, habit=_leaning(view, move, best.move))


def _played_out(deal: Playout, move: Move, rng: Random) -> tuple[float, int]:
    """The share of the win, and the lead in points."""
    playout = deal.copy()
    won = playout.worth_of(as_play(move), rng, for_a_point=0)
    return float(won), playout.total(playout.me) - playout.total(1 - playout.me)


def _difference(better: Sequence[float], worse: Sequence[float]) -> tuple[float, float]:
    """With two standard errors."""
    gains = [one - other for one, other in zip(better, worse, strict=True)]
    return fmean(gains), 2 * pstdev(gains) / sqrt(len(gains))


def _leaning(view: View, move: Move, best: Move) -> str | None:
    if REVEAL in (move, best):
        return None
    fits, best_fits = (row.card == colour for row, colour in (_placing(view, move), _placing(view, best)))
    return None if fits == best_fits else "fits" if fits else "bluffs"
