"""What a finished match is worth to each of its seats."""

from collections.abc import Sequence

from app.domain.games.contract import Seat
from app.domain.match.play import Match

AVERAGE_POINTS = 50


def points_for(places: Sequence[int]) -> tuple[int, ...]:
    """The share of the other seats that each beat, out of 100. A level one counts half, and halves round up."""
    others = len(places) - 1
    halves = (2 * sum(other > own for other in places) + places.count(own) - 1 for own in places)
    return tuple((100 * beaten + others) // (2 * others) for beaten in halves)


def idle_seats(match: Match) -> frozenset[Seat]:
    """Those of people for whom the clock or a stand-in moved, and who never moved themselves."""
    moved_for = {seat for _, seat in match.auto_moves.timeouts | match.auto_moves.stand_ins}
    return frozenset(moved_for - {made.seat for made in match.moves if made.by == "player"})


def places_of(match: Match) -> tuple[int, ...]:
    return match.game.places(match.public)


def points_of(match: Match) -> tuple[int, ...]:
    idle = idle_seats(match)
    return tuple(0 if seat in idle else points for seat, points in enumerate(points_for(places_of(match))))
