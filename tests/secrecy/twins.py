"""A twin of a state has everything that the rules hide from one viewer dealt again.

These follow the rules pages and never call a game's `view`, or they would share its mistakes.
"""

from dataclasses import replace

from app.domain.games.lady_and_tiger.view import COLOURS


def _shuffled(rng, items):
    return rng.sample(list(items), len(items))


def cheese_twin(state, viewer, rng):
    over = state.result is not None
    informer = state.rules.informer
    seen = 0 if over else int(informer == "open" or (informer == "peek" and viewer == state.informer))
    deck = (*state.deck[:seen], *_shuffled(rng, state.deck[seen:]))
    hidden = [] if over else [seat for seat in range(len(state.players)) if seat != viewer]
    mice = dict(zip(hidden, _shuffled(rng, [state.players[seat].mouse for seat in hidden]), strict=True))
    players = tuple(player._replace(mouse=mice.get(seat, player.mouse)) for seat, player in enumerate(state.players))
    choices = tuple(
        rng.choice(("steal", "stay")) if choice and seat != viewer else choice
        for seat, choice in enumerate(state.choices)
    )
    return state._replace(deck=deck, players=players, choices=choices)


def tiger_twin(state, viewer, rng):
    state = state._replace(pile=tuple(rng.choice(COLOURS) for _ in state.pile))
    if state.result:
        return state
    rows, hands, goals = state.rows, list(state.hands), list(state.goals)
    for seat in {0, 1} - {viewer}:
        held = [colour for colour, count in zip(COLOURS, hands[seat], strict=True) for _ in range(count)]
        pool = _shuffled(rng, held + [piece.colour for row in rows for piece in row.pieces if piece.seat == seat])
        rows = tuple(
            row._replace(pieces=tuple(p._replace(colour=pool.pop()) if p.seat == seat else p for p in row.pieces))
            for row in rows
        )
        hands[seat] = tuple(map(pool.count, COLOURS))
        if seat not in state.revealed:
            goals[seat] = rng.choice([colour for colour in COLOURS if colour != goals[1 - seat]])
    return state._replace(rows=rows, hands=tuple(hands), goals=tuple(goals))


TWINS = {"cheese-thief": cheese_twin, "lady-and-tiger": tiger_twin}


def twin_room(room, viewer, rng):
    """The room with a twin state, and with other players' sealed moves in its log changed to match."""
    match = room.match
    state = TWINS[match.game.id](match.state, viewer, rng)

    def other_move(made):
        if made.seat == viewer or match.result:
            return made
        if made.move.startswith("place"):
            return replace(made, move=f"{made.move[:7]} {rng.choice(COLOURS)}", draws=())
        sealed = made.turn == match.turn
        return replace(made, move=state.choices[made.seat] if sealed else made.move, draws=())

    setup = match.setup if match.result else replace(match.setup, draws=())
    return room._replace(match=match._replace(state=state, setup=setup, moves=tuple(map(other_move, match.moves))))
