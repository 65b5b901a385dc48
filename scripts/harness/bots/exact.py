"""Two-seat Cheese Thief by the rules alone, with a peeking informer and empty paws at risk, solved with no shortcut."""

from functools import cache
from itertools import product


@cache
def informer_wins(cheese: int, cats: int, own: int, other: int, goes_back: bool) -> float:
    """The chance of whoever is about to draw. A pile of -1 is out, and a tie-break counts as even."""
    if own < 0 or other < 0 or not cheese or not cats:
        return 0.5 if own == other else float(own > other)

    def after(is_cheese: bool, steals: bool, other_steals: bool) -> float:
        change = 1 if is_cheese else -1
        lost = 0 if is_cheese or not goes_back else (steals and own > 0) + (other_steals and other > 0)
        piles = other + change * other_steals, own + change * steals
        return 1 - informer_wins(cheese - is_cheese + lost, cats - (not is_cheese), *piles, goes_back)

    odds, both = cheese / (cheese + cats), (False, True)
    plans = [
        [odds * after(True, on_cheese, blind) + (1 - odds) * after(False, on_cat, blind) for blind in both]
        for on_cheese, on_cat in product(both, both)
    ]
    # The blind player may mix their two choices. Their best mix is at an end, or where two of the plans cross.
    crossings = ((a[0] - b[0], a[0] - b[0] - a[1] + b[1]) for a in plans for b in plans)
    mixes = {0.0, 1.0, *(gap / slope for gap, slope in crossings if slope and 0 < gap / slope < 1)}
    return min(max(stays + mix * (steals - stays) for stays, steals in plans) for mix in mixes)
