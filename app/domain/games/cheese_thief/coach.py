"""Hints and reviews, from the hard bot's own valuation."""

from random import Random

from app.domain.games.cheese_thief.bots import habits, levels
from app.domain.games.cheese_thief.bots.valuation import worth, worth_of_fooling
from app.domain.games.cheese_thief.view import View
from app.domain.games.contract import Advice, Grade, Judgement, Move, Seat
from app.domain.games.mice import CAT, CHEESE, STAY, STEAL

# The solver caps leads and piles, and with more than two players it takes the rivals one at a time.
_ERROR_FOR_TWO, _ERROR_FOR_MORE = 0.02, 0.04


def advise(view: View) -> Advice:
    move = levels.choose(view, "hard", _luck(view))
    return Advice(move, "toss", is_toss=True) if view.phase == "tip" else explained(view, move)


def explained(view: View, move: Move) -> Advice:
    """A choice, with the first reason for it that is true here."""
    assert view.seat is not None
    own, (cheese, cats), steals = view.players[view.seat].cheese, view.deck, move == STEAL
    best_rival = max(one.cheese for seat, one in enumerate(view.players) if one.playing and seat != view.seat)
    has_nothing, for_cheese = own == 0 and not view.tiebreak, not view.tiebreak
    is_fatal, is_blind = has_nothing and view.rules.empty_paws == "out", view.card is None
    run = _run_behind(view, move)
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
    reason = next((name for name, holds in reasons.items() if holds), "trials")
    return Advice(move, reason, round(100 * view.deck.odds))


def _run_behind(view: View, move: Move) -> str:
    """The unbroken run of truths or of lies that this choice goes by, if there is one."""
    run = habits.run_of_informer(view)
    if run is None or ((move == STEAL) == (view.tip == CHEESE)) == run.of_lies:
        return ""
    has_tipped = any(past.tip and past.informer == view.informer for past in view.history)
    return ("lies" if run.of_lies else "truths") + ("" if has_tipped else "_of_others")


def grade(view: View, move: Move) -> Grade:
    """A tip is a toss, and a choice on which the hard bot itself might go either way counts for nothing."""
    if view.phase == "tip":
        return Grade(0.0, 0.0)
    best = advise(view).move
    possible = judge(view, STAY if best == STEAL else STEAL).loss / 2
    return Grade(possible if move == best else -possible, possible)


def judge(view: View, move: Move) -> Judgement:
    """A choice that the hard bot might have made is no mistake."""
    best, error = advise(view), _ERROR_FOR_TWO if len(view.players) == 2 else _ERROR_FOR_MORE
    if move == best.move:
        return Judgement(best, 0.0, error)
    if view.phase == "tip":
        return _judge_tip(view, move, best, error)
    return Judgement(
        best, max(0.0, min(worth(view, odds)[best.move] - worth(view, odds)[move] for odds in _beliefs(view))), error
    )


def _judge_tip(view: View, move: Move, tossed: Advice, error: float) -> Judgement:
    """Either word is as good as the other, unless a run that the hard bot would follow gives away an unlikely card."""
    run, is_lie = habits.own_run(view), move != f"tip {view.card}"
    is_guessed_anyway = view.deck.odds > 0.5 if view.card == CHEESE else view.deck.odds < 0.5
    if run is None or run.of_lies != is_lie or is_guessed_anyway or view.tiebreak:
        return Judgement(tossed, 0.0, error)
    better = Advice(tossed.move, "always_lied" if is_lie else "never_lied")
    return Judgement(better, max(0.0, run.chance_of_following * worth_of_fooling(view)), error)


def went_badly(ended: View, turn: int, seat: Seat) -> bool:
    return any(past.turn == turn and past.card == CAT and seat in past.thieves for past in ended.history)


def _beliefs(view: View) -> list[float]:
    if view.card:
        return [float(view.card == CHEESE)]
    if (run := habits.run_of_informer(view)) is None:
        return [view.deck.odds]
    following = habits.odds_given(view.deck, view.tip, run.honesty)
    return [following] if run.chance_of_following == 1 else [following, view.deck.odds]


def _luck(view: View) -> Random:
    """Not from the card, which a tossed word would then give away, nor from who happens to have chosen already."""
    return Random(repr((view.seat, view.mouse, view.turn, view.tip, view.history)))
