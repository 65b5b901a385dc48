"""Hints and verdicts, from the hard bot's own valuation."""

from collections.abc import Mapping
from random import Random

from app.domain.games.cheese_thief.bots import habits, levels
from app.domain.games.cheese_thief.bots.valuation import worth, worth_of_fooling
from app.domain.games.cheese_thief.view import View
from app.domain.games.contract import Advice, AutoMoves, Judgement, Luck, Move, Seat
from app.domain.games.mice import CAT, CHEESE, STAY, STEAL, tip_about, tossed_tip

# The solver caps leads and piles, and with more than two players it takes the rivals one at a time.
_ERROR_FOR_TWO, _ERROR_FOR_MORE = 0.02, 0.04
_NO_DIFFERENCE, _NOTHING = 0.005, 1e-6
_EVEN_ODDS_WITHIN = 0.1
# Halving one's chance is a mistake however small it was, as long as there was one.
_A_CHANCE_LEFT = 0.015
_RUN_THAT_SHOWS, _RUN_TO_GO_BY = 3, 4


def advise(view: View) -> Advice:
    if view.phase == "tip":
        return _tip(view)
    if _is_plain(view):
        return explained(view, STEAL if view.card == CHEESE and not _is_fatal(view) else STAY)
    odds = _beliefs(view)[0]
    chances, move = worth(view, odds), levels.best_choice(view, odds)
    advice = explained(view, move)
    is_open = advice.reason == "chances" or abs(odds - 0.5) <= _EVEN_ODDS_WITHIN
    if is_open and abs(chances[STEAL] - chances[STAY]) < _NO_DIFFERENCE and not _halves(chances, _other(move)):
        return Advice(move, "toss_up", is_toss=True)
    return advice


def judge(view: View, move: Move) -> Judgement:
    """Where a run of tips may or may not be trusted, a choice is judged by the belief that is kinder to it."""
    best, error = advise(view), _ERROR_FOR_TWO if len(view.players) == 2 else _ERROR_FOR_MORE
    if best.is_toss or move == best.move:
        return Judgement("toss_up" if best.is_toss else "best", best, 0.0, error)
    if view.phase == "tip":
        return Judgement("fine", best, _cost_of_going_on(view), error, habit=best.reason)
    valued = [worth(view, odds) for odds in _beliefs(view)]
    loss = max(0.0, min(chances[best.move] - chances[move] for chances in valued))
    if _is_plain(view):
        return Judgement("mistake", best, loss, error, fault=best)
    if loss > error or all(_halves(chances, move) for chances in valued):
        return Judgement("mistake", best, loss, error, fault=best)
    if loss < _NOTHING:
        return Judgement("toss_up", best, 0.0, error)
    return Judgement("fine", best, loss, error, habit=move)


def luck(ended: View, seat: Seat, auto_moves: AutoMoves) -> Luck | None:
    """Their steals on a card that they had not seen."""
    unseen = (
        past for past in ended.history if ended.rules.informer != "open" and not (past.tip and past.informer == seat)
    )
    steals = [past for past in unseen if seat in past.thieves and not auto_moves.of(past.turn, seat)]
    won, expected = sum(past.card == CHEESE for past in steals), sum(past.deck.odds for past in steals)
    return Luck(len(steals), won, expected) if steals else None


def explained(view: View, move: Move) -> Advice:
    """A choice, with the first reason for it that is true here, or else with what it is worth."""
    assert view.seat is not None
    own, (cheese, cats), steals = view.players[view.seat].cheese, view.deck, move == STEAL
    best_rival = max(one.cheese for seat, one in enumerate(view.players) if one.playing and seat != view.seat)
    has_nothing, for_cheese = own == 0 and not view.tiebreak, not view.tiebreak
    is_fatal, is_blind, run = _is_fatal(view), view.card is None, _run_behind(view, move)
    reasons = {
        "fatal": is_fatal and not steals,
        "seen_cheese": view.card == CHEESE and steals and not is_fatal,
        "seen_cat": view.card == CAT and not steals,
        "all_or_nothing": is_blind and steals and has_nothing and not is_fatal,
        run: bool(run) and is_blind and move != levels.best_choice(view, view.deck.odds),
        "empty_paws": is_blind and not steals and has_nothing,
        "fewer_mistakes": is_blind and view.tiebreak and (cheese > cats if steals else cats > cheese),
        "good_odds": is_blind and for_cheese and steals and own > 0 and cheese > cats,
        "behind": is_blind and for_cheese and steals and 0 < own < best_rival,
        "poor_odds": is_blind and for_cheese and not steals and cats > cheese,
        "ahead": is_blind and for_cheese and not steals and own > best_rival,
        "last_cheese": is_blind and for_cheese and not steals and own == 1,
    }
    reason = next((name for name, holds in reasons.items() if holds), None)
    return Advice(move, reason, (round(100 * view.deck.odds),)) if reason else _by_chances(view, move)


def _by_chances(view: View, move: Move) -> Advice:
    chances = worth(view, _beliefs(view)[0])
    return Advice(move, "chances", (max(1, round(100 * (chances[move] - chances[_other(move)]))),))


def _tip(view: View) -> Advice:
    """A coin, unless their own run of truths or of lies would give an unlikely card away."""
    if (run := habits.own_run(view)) and _cost_of_going_on(view) > _NO_DIFFERENCE:
        return Advice(tip_about(view.card, not run.of_lies), "always_lied" if run.of_lies else "never_lied")
    # Not from the card, which a tossed word would then give away.
    return Advice(tossed_tip(Random(repr((view.seat, view.mouse, view.turn, view.history)))), "toss", is_toss=True)


def _cost_of_going_on(view: View) -> float:
    run = habits.own_run(view)
    is_guessed_anyway = view.deck.odds > 0.5 if view.card == CHEESE else view.deck.odds < 0.5
    if run is None or run.length < _RUN_THAT_SHOWS or is_guessed_anyway or view.tiebreak:
        return 0.0
    return max(0.0, run.chance_of_following * worth_of_fooling(view))


def _run_behind(view: View, move: Move) -> str:
    """The unbroken run of truths or of lies that this choice goes by, if there is one."""
    run = habits.run_of_informer(view)
    if run is None or ((move == STEAL) == (view.tip == CHEESE)) == run.of_lies:
        return ""
    has_tipped = any(past.tip and past.informer == view.informer for past in view.history)
    return ("lies" if run.of_lies else "truths") + ("" if has_tipped else "_of_others")


def _beliefs(view: View) -> list[float]:
    """The chances of a cheese that a good player might go by. The coach's own is first."""
    if view.card:
        return [float(view.card == CHEESE)]
    if (run := habits.run_of_informer(view)) is None:
        return [view.deck.odds]
    following = habits.odds_given(view.deck, view.tip, run.honesty)
    return [following, view.deck.odds] if run.length >= _RUN_TO_GO_BY else [view.deck.odds, following]


def _halves(chances: Mapping[Move, float], move: Move) -> bool:
    return chances[_other(move)] >= max(2 * chances[move], _A_CHANCE_LEFT)


def _is_plain(view: View) -> bool:
    return view.card is not None or _is_fatal(view)


def _is_fatal(view: View) -> bool:
    assert view.seat is not None
    return view.rules.empty_paws == "out" and view.players[view.seat].cheese == 0 and not view.tiebreak


def _other(move: Move) -> Move:
    return STAY if move == STEAL else STEAL
