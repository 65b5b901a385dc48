"""Who lied best at a Cheese Party, and who saw through it."""

from app.domain.games.cheese_party.view import View
from app.domain.games.contract import AutoMoves, Highlight, Seat, Story, awards


def best_lie(view: View, auto_moves: AutoMoves) -> Highlight | None:
    """The one that took most people in, and of those the last."""
    lies = [told for told in reversed(view.recaps(auto_moves)) if told.round.lied and told.taken_in]
    if (best := max(lies, key=lambda told: len(told.taken_in), default=None)) is None:
        return None
    past = best.round
    return Highlight(f"lie_on_{past.card}", past.informer, best.taken_in, past.number, len(past.cheese) - 1)


def tell(view: View, auto_moves: AutoMoves) -> Story:
    told, seats = view.recaps(auto_moves), range(len(view.cheese))

    def fooled_by(seat: Seat, lied: bool) -> int:
        return sum(len(one.taken_in) for one in told if (one.round.informer, one.round.lied) == (seat, lied))

    counts = {
        "liar": [fooled_by(seat, lied=True) for seat in seats],
        "detective": [sum(seat in one.by_their_own_choice(one.round.right) for one in told) for seat in seats],
        "doubted": [fooled_by(seat, lied=False) for seat in seats],
    }
    course = ((0,) * len(seats), *(past.cheese for past in view.history))
    return Story(course, awards(counts), None, best_lie(view, auto_moves), counts=counts)
