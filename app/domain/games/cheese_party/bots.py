"""Cheese Party bots. They cannot hear the table, so all that they go by is who has lied before."""

from random import Random

from app.domain.games.cheese_party.view import View
from app.domain.games.contract import Level, Move
from app.domain.games.mice import CHEESE, CHOICES, STAY, STEAL, tip_about, tossed_tip

_EASY_LIES, _EASY_BELIEVES = 0.25, 0.8
_OWN_TIP_COUNTS_AS = 3


def choose(view: View, level: Level, rng: Random) -> Move:
    if view.phase == "tip":
        return tip_about(view.card, rng.random() < _EASY_LIES) if level == "easy" else tossed_tip(rng)
    honesty = _honesty(view)
    # Friends copy each other and keep their habits. Only the hard bot stakes everything on that.
    trust = {"easy": _EASY_BELIEVES, "normal": honesty, "hard": 0.5 if honesty == 0.5 else honesty > 0.5}[level]
    return STEAL if (rng.random() < trust) == (view.tip == CHEESE) else STAY


def timeout_move(view: View, rng: Random) -> Move:
    return tossed_tip(rng) if view.phase == "tip" else rng.choice(CHOICES)


def _honesty(view: View) -> float:
    """The share of true tips among the others', with one of each kind thrown in."""
    truths, tips = 1, 2
    for past in view.history:
        weight = _OWN_TIP_COUNTS_AS if past.informer == view.informer else past.informer != view.seat
        truths, tips = truths + weight * (not past.lied), tips + weight
    return truths / tips
