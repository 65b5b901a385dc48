"""What the tests that run over every game need to know of this one."""

from tests.support.games import shuffled

TABLES = [(3, {"laps": "one"}), (5, {"laps": "one", "last_call": "off"})]
MOVES = ["steal", "stay", "tip cat"]
RASH_MOVES = set()
TWINS_DIFFER = 0.8


def twin(state, viewer, rng):
    is_informer = viewer == state.informer and not state.result
    known = len(state.history) + is_informer
    looks, doings = (shuffled(rng, lines[known:]) for lines in zip(*state.details, strict=True))
    choices = tuple(
        rng.choice(("steal", "stay")) if choice and seat != viewer else choice
        for seat, choice in enumerate(state.choices)
    )
    card = state.card if is_informer or state.result else rng.choice(("cheese", "cat"))
    details = state.details if state.result else (*state.details[:known], *zip(looks, doings, strict=True))
    return state._replace(card=card, details=details, choices=choices)


def twin_move(made, twin_state, rng):
    return twin_state.choices[made.seat] if made.turn == twin_state.turn and not twin_state.result else made.move


def reveals(state):
    return len(state.history)


def check_counts(state):
    seats = range(len(state.order))
    held, fooled = [0] * len(seats), [0] * len(seats)
    for past in state.history:
        for seat in set(seats) - {past.informer}:
            is_right = (seat in past.thieves) == (past.card == "cheese")
            held[seat if is_right else past.informer] += 2 if is_right else 1
            fooled[past.informer] += not is_right
    assert (list(state.cheese), list(state.fooled)) == (held, fooled)
    assert sorted(state.order) == list(seats)
    for lines in zip(*state.details, strict=True):
        assert sorted(lines) == list(range(1, 51))
