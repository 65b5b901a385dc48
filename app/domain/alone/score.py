"""The daily deal's score, which is for the choices and not for the result."""

from collections.abc import Iterable
from math import sqrt

from app.domain.games.contract import Grade


def score_of(grades: Iterable[Grade]) -> int:
    """100 for following every hint, and about 0 at random.

    A decision weighs by the root of what hung on it, so that the big ones count for more and no single one is all.
    """
    weighed = [(grade.gained / grade.possible, sqrt(grade.possible)) for grade in grades if grade.possible > 0]
    whole = sum(weight for _, weight in weighed)
    above_chance = max(0.0, sum(share * weight for share, weight in weighed) / whole) if whole else 1.0
    # Bent, so that a few lucky guesses bring little.
    return round(100 * above_chance * sqrt(above_chance))
