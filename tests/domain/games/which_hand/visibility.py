"""Only the hider knows where the pebble is."""

from tests.domain.games.which_hand.view import View


def public_view(state):
    return View(state.turn, state.awaited, state.result, state.hider, bool(state.hand), state.scores, state.history)


def seat_view(public, state, seat):
    return public._replace(seat=seat, hand=state.hand if seat == state.hider else None)


def open_view(state):
    return public_view(state)._replace(hand=state.hand)
