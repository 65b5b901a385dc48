"""A twin of a state has everything that the rules hide from one viewer dealt again.

Each game's kit makes its own. They follow the rules pages and never call the game's views, or they would share their
mistakes.
"""

from dataclasses import replace

from tests.support.games import CODE, kit


def twin_party(party, viewer, rng, code=CODE):
    """The party with a twin state, and with other players' sealed moves in its log changed to match."""
    table = party.tables[code]
    match, own = table.match, kit(table.game.id)
    state = own.twin(match.state, viewer, rng)

    def other_move(made):
        if made.seat == viewer or match.result:
            return made
        return replace(made, move=own.twin_move(made, state, rng), draws=())

    setup = match.setup if match.result else replace(match.setup, draws=())
    moves = tuple(map(other_move, match.moves))
    return party.with_table(table._replace(match=match._replace(state=state, setup=setup, moves=moves, log=())))
