"""What the tests that run over every game need to know of this one."""

from collections import Counter

from app.domain.games.lady_and_tiger.view import COLOURS
from tests.support.games import shuffled

TABLES = [
    (2, {}),
    (2, {"reveal": "after_row", "patterns": "shared"}),
    (2, {"bluffing": "forced", "ties": "first_reveal"}),
]
MOVES = ["reveal", *(f"place 1 {colour}" for colour in COLOURS)]
RASH_MOVES = {"reveal"}
TWINS_DIFFER = 0.6


def twin(state, viewer, rng):
    state = state._replace(pile=tuple(rng.choice(COLOURS) for _ in state.pile))
    if state.result:
        return state
    rows, hands, goals = state.rows, list(state.hands), list(state.goals)
    for seat in {0, 1} - {viewer}:
        held = [colour for colour, count in zip(COLOURS, hands[seat], strict=True) for _ in range(count)]
        pool = shuffled(rng, held + [piece.colour for row in rows for piece in row.pieces if piece.seat == seat])
        rows = tuple(
            row._replace(pieces=tuple(p._replace(colour=pool.pop()) if p.seat == seat else p for p in row.pieces))
            for row in rows
        )
        hands[seat] = tuple(map(pool.count, COLOURS))
        if seat not in state.revealed:
            goals[seat] = rng.choice([colour for colour in COLOURS if colour != goals[1 - seat]])
    return state._replace(rows=rows, hands=tuple(hands), goals=tuple(goals))


def twin_move(made, twin_state, rng):
    return f"{made.move[:7]} {rng.choice(COLOURS)}" if made.move.startswith("place") else made.move


def reveals(state):
    return len(state.scored)


def check_counts(state):
    found = Counter((piece.seat, piece.colour) for row in state.rows for piece in row.pieces)
    found += Counter((p.seat, p.colour) for row in state.scored for p in row.pieces if p.colour != row.card)
    found += Counter({(seat, colour): state.hands[seat][at] for seat in (0, 1) for at, colour in enumerate(COLOURS)})
    assert found == {(seat, colour): 2 for seat in (0, 1) for colour in COLOURS}
    cards = [row.card for row in state.rows] + [*state.pile, *state.discards]
    assert sorted(map(cards.count, COLOURS)) == [1, 1, 2, 2]
    assert all(sum(row.bluffs) >= 2 for row in state.scored)
