"""What the table's public record says about each player: how they tip, and how they steal.

Each player is taken to have one of a few habits, and Bayes' rule weighs those by the rounds so far.
"""

from collections.abc import Callable, Iterable, Sequence
from math import prod

from app.domain.games.cheese_thief.rounds import CAT, CHEESE, Deck, Round
from app.domain.games.cheese_thief.view import View
from app.domain.games.contract import Seat

# A habit of tipping: its prior weight, and the chance of a lie given the card and whether they have lied before.
_TIPPING: tuple[tuple[float, Callable[[str, bool], float]], ...] = (
    (0.07, lambda card, lied: 0.02),
    (0.07, lambda card, lied: 0.98),
    (0.70, lambda card, lied: 0.5),  # Heavy, so that a lucky streak is not taken for a habit.
    (0.03, lambda card, lied: 0.28),
    (0.03, lambda card, lied: 0.72),
    (0.06, lambda card, lied: 0.95 if lied else 0.25),  # Builds trust, then betrays it.
    (0.02, lambda card, lied: 0.95 if card == CAT else 0.05),  # Always says cheese.
    (0.02, lambda card, lied: 0.95 if card == CHEESE else 0.05),
)
# Friends copy each other, so one player's record says something about the rest.
_SHARED_HABIT = 0.5

# A habit of stealing: its prior weight, and how honest it takes a tip to be. None is careless: it tosses a coin.
_STEALING: tuple[tuple[float, float | None], ...] = (
    (0.15, None),
    (0.35, 0.5),
    (0.20, 0.6),
    (0.18, 0.95),
    (0.04, 0.4),
    (0.08, 0.05),
)
_SLIP = 0.04


def odds_given(deck: Deck, tip: str | None, honesty: float) -> float:
    if tip is None:
        return deck.odds
    fits_cheese = honesty if tip == CHEESE else 1 - honesty
    return deck.odds * fits_cheese / (deck.odds * fits_cheese + (1 - deck.odds) * (1 - fits_cheese))


def odds_of_cheese(view: View) -> float:
    if view.tip is None:
        return view.deck.odds
    lie = {card: _chance_of_lie(view, view.informer, card) for card in (CHEESE, CAT)}
    cheese = view.deck.odds * (1 - lie[CHEESE] if view.tip == CHEESE else lie[CHEESE])
    cat = (1 - view.deck.odds) * (1 - lie[CAT] if view.tip == CAT else lie[CAT])
    return cheese / (cheese + cat)


def tips_can_be_read(view: View, rivals: Sequence[Seat]) -> bool:
    if view.rules.informer != "peek":
        return False
    leans = [abs(_chance_of_lie(view, rival, CHEESE) + _chance_of_lie(view, rival, CAT) - 1) for rival in rivals]
    return sum(leans) / len(leans) > 0.75


def chance_of_stealing(view: View, seat: Seat, tip: str | None, card: str | None = None) -> float:
    held = None if view.tiebreak else view.players[seat].cheese
    if held == 0 and view.rules.empty_paws == "barred":
        return 0.0
    seen = card if tip and seat == view.informer else None
    weights = _stealing_habits(view, seat)
    return sum(w * _steals(trust, view.deck, tip, seen, held) for w, (_, trust) in zip(weights, _STEALING, strict=True))


def is_careless(view: View, seat: Seat) -> bool:
    return _stealing_habits(view, seat)[0] > 0.5


def _normalised(weights: Iterable[float]) -> list[float]:
    listed = list(weights)
    total = sum(listed)
    return [weight / total for weight in listed]


def _chance_of_lie(view: View, seat: Seat, card: str) -> float:
    others = [other for other in range(len(view.players)) if other not in (seat, view.seat)]
    own, theirs = _tipping_fit(view.history, seat), [_tipping_fit(view.history, other) for other in others]
    apart = prod(sum(prior * fit for (prior, _), fit in zip(_TIPPING, fits, strict=True)) for fits in theirs)
    weights = _normalised(
        prior * own[habit] * (_SHARED_HABIT * prod(fits[habit] for fits in theirs) + (1 - _SHARED_HABIT) * apart)
        for habit, (prior, _) in enumerate(_TIPPING)
    )
    lied = any(past.lied for past in view.history if past.informer == seat)
    return sum(weight * lies(card, lied) for weight, (_, lies) in zip(weights, _TIPPING, strict=True))


def _tipping_fit(history: Sequence[Round], seat: Seat) -> list[float]:
    """How likely this seat's tips so far would be under each habit."""
    fits = [1.0] * len(_TIPPING)
    lied = False
    for past in history:
        if past.informer == seat and past.tip:
            chances = (lies(past.card, lied) for _, lies in _TIPPING)
            fits = [fit * (lie if past.lied else 1 - lie) for fit, lie in zip(fits, chances, strict=True)]
            lied = lied or past.lied
    return fits


def _stealing_habits(view: View, seat: Seat) -> list[float]:
    weights = [prior for prior, _ in _STEALING]
    held = 1
    for past in view.history:
        if seat in past.asked:
            seen = past.card if past.tip and past.informer == seat else None
            chances = (
                _steals(trust, past.deck, past.tip, seen, None if past.tiebreak else held) for _, trust in _STEALING
            )
            stole = seat in past.thieves
            weights = [weight * (p if stole else 1 - p) for weight, p in zip(weights, chances, strict=True)]
        held = past.cheese[seat]
    return _normalised(weights)


def _steals(trust: float | None, deck: Deck, tip: str | None, seen: str | None, held: int | None) -> float:
    if trust is None:
        return 0.5
    if seen:
        return 1 - _SLIP if seen == CHEESE else _SLIP
    odds = odds_given(deck, tip, trust)
    if held == 0:
        return 0.4 if odds > 0.8 else _SLIP
    if abs(odds - 0.5) < 0.01:
        return 0.3
    return 1 - _SLIP if odds > 0.5 else _SLIP
