"""The daily deal's score, which is for the choices and not for the result."""

from collections.abc import Sequence
from math import sqrt

from app.domain.games.contract import Grade


def score_of(grades: Sequence[Grade]) -> int:
    """100 for following every hint, and about 0 at random."""
    possible = sum(grade.possible for grade in grades)
    above_chance = max(0.0, sum(grade.gained for grade in grades) / possible) if possible > 0 else 1.0
    # Bent, so that a few lucky guesses bring little.
    return round(100 * above_chance * sqrt(above_chance))
