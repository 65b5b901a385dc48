"""Cheese Thief bots. Each gets its seat's view and nothing else."""

from random import Random

from app.domain.games.cheese_thief.bots import habits
from app.domain.games.cheese_thief.bots.valuation import worth
from app.domain.games.cheese_thief.view import View
from app.domain.games.contract import Level, Move, Seat
from app.domain.games.mice import CAT, CHEESE, STAY, STEAL, tip_about, tossed_tip

_HABIT = 0.8


def choose(view: View, level: Level, rng: Random) -> Move:
    assert view.seat is not None
    if view.phase == "tip":
        return _tip(view, level, rng)
    if _stealing_is_fatal(view, view.seat):
        return STAY
    if view.card:
        return STEAL if view.card == CHEESE else STAY
    if level == "easy":
        return STEAL if _easy_steals(view, view.seat, rng) else STAY
    if level == "normal":
        return STEAL if _worth_it(view, view.seat, habits.odds_given(view.deck, view.tip, honesty=0.6)) else STAY
    return best_choice(view, believed_odds(view, rng))


def believed_odds(view: View, rng: Random) -> float:
    run = habits.run_of_informer(view)
    follows = run and rng.random() < run.chance_of_following
    return habits.odds_given(view.deck, view.tip, run.honesty) if run and follows else view.deck.odds


def best_choice(view: View, odds: float) -> Move:
    assert view.seat is not None
    chances = worth(view, odds)
    gain = chances[STEAL] - chances[STAY]
    # Where the match is as good as won or lost either way, play the odds.
    steals = gain > 0 if abs(gain) > 1e-4 else _worth_it(view, view.seat, odds)
    return STEAL if steals else STAY


def timeout_move(view: View, rng: Random) -> Move:
    return tossed_tip(rng) if view.phase == "tip" else STAY


def _tip(view: View, level: Level, rng: Random) -> Move:
    """Easy mostly tells the truth, normal mostly does as it did last time, and hard cannot be read."""
    own = [past.lied for past in view.history if past.informer == view.seat and past.tip]
    if level == "hard" or (level == "normal" and not own):
        return tossed_tip(rng)
    lies = rng.random() < (0.25 if level == "easy" else _HABIT if own[-1] else 1 - _HABIT)
    return tip_about(view.card, lies)


def _has_nothing(view: View, me: Seat) -> bool:
    return view.players[me].cheese == 0 and not view.tiebreak


def _stealing_is_fatal(view: View, me: Seat) -> bool:
    return _has_nothing(view, me) and view.rules.empty_paws == "out"


def _easy_steals(view: View, me: Seat, rng: Random) -> bool:
    """Mostly takes the informer at their word, and is a little shy with nothing left."""
    urge = {CHEESE: 0.85, CAT: 0.15, None: 0.5}[view.tip]
    return rng.random() < (urge / 3 if _has_nothing(view, me) else urge)


def _worth_it(view: View, me: Seat, odds: float) -> bool:
    if _has_nothing(view, me):
        return odds > 0.93
    # The last cheese is worth more than the others: without it, stealing is a risk or is not allowed.
    last_cheese = view.players[me].cheese == 1 and not view.tiebreak
    return odds > (0.5 if not last_cheese else 0.58 if view.rules.empty_paws == "risk" else 0.8)
