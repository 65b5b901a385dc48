"""Hints and reviews, from the hard bot's own valuation."""

from random import Random

from app.domain.games.cheese_thief.bots import habits, levels
from app.domain.games.cheese_thief.bots.valuation import worth, worth_of_fooling
from app.domain.games.cheese_thief.rounds import CAT, CHEESE
from app.domain.games.cheese_thief.view import STEAL, View
from app.domain.games.contract import Advice, Judgement, Move, Seat

# The solver caps leads and piles, and with more than two players it takes the rivals one at a time.
_ERROR_FOR_TWO, _ERROR_FOR_MORE = 0.02, 0.04


def advise(view: View) -> Advice:
    move = levels.choose(view, "hard", _luck(view))
    if view.phase == "tip":
        return Advice(move, "toss")
    assert view.seat is not None
    has_nothing = view.players[view.seat].cheese == 0 and not view.tiebreak
    if has_nothing and view.rules.empty_paws == "out":
        return Advice(move, "fatal")
    if view.card:
        return Advice(move, f"seen_{view.card}")
    run, odds = habits.run_of_informer(view), view.deck.odds
    if run and move != levels.best_choice(view, odds):
        has_tipped = any(past.tip and past.informer == view.informer for past in view.history)
        return Advice(move, ("lies" if run.of_lies else "truths") + ("" if has_tipped else "_of_others"))
    if move == STEAL:
        return Advice(move, "behind" if odds <= 0.5 else "good_odds" if view.tip else "odds_alone", round(100 * odds))
    return Advice(move, "empty_paws" if has_nothing else "poor_odds" if odds <= 0.5 else "safe", round(100 * odds))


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
