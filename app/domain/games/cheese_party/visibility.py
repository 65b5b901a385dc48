"""Who sees what in Cheese Party. A view is built field by field, so a new secret stays in unless it is let out here."""

from app.domain.games.cheese_party.rules import State
from app.domain.games.cheese_party.view import View
from app.domain.games.contract import Seat


def public_view(state: State) -> View:
    return View(
        turn=state.turn,
        awaited=state.awaited,
        phase=state.phase,
        rounds=state.rounds,
        order=state.order,
        informer=state.informer,
        tip=state.tip,
        cheese=state.cheese,
        fooled=state.fooled,
        history=state.history,
        result=state.result,
    )


def seat_view(public: View, state: State, seat: Seat) -> View:
    """The informer also knows the card and its lines, and everyone else their own choice."""
    if seat == state.informer:
        return public._replace(seat=seat, card=state.card, detail=state.detail)
    return public._replace(seat=seat, choice=state.choices[seat])


def open_view(state: State) -> View:
    return public_view(state)._replace(card=state.card, detail=state.detail, open_choices=state.choices)
