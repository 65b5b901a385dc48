"""What the tests that run over every game need to know of this one."""

from tests.domain.games.which_hand.view import HANDS

TABLES = [(2, {}), (3, {"rounds": "three"})]
MOVES = ["hide left", "guess left", "guess right"]
RASH_MOVES = set()
TWINS_DIFFER = 0.1


def twin(state, viewer, rng):
    if state.hand is None or viewer == state.hider:
        return state
    return state._replace(hand=next(hand for hand in HANDS if hand != state.hand))


def twin_move(made, twin_state, rng):
    return f"hide {twin_state.hand}" if twin_state.hand and made.turn == twin_state.turn - 1 else made.move


def reveals(state):
    return len(state.history)


def check_counts(state):
    assert sum(state.scores) == len(state.history) <= state.rounds
