from dataclasses import replace
from random import Random

from app.domain.games.lady_and_tiger.bots.hidden_pieces import HiddenPieces
from app.domain.games.lady_and_tiger.bots.playout import as_play
from app.domain.games.lady_and_tiger.view import COLOURS
from app.domain.games.registry import GAMES
from scripts.harness.api import TIGER
from tests.domain.games.lady_and_tiger.test_rules import Match
from tests.support.games import every_table, patient_choice, random_match


def test_guesses_favour_pieces_that_fit_and_never_use_a_piece_that_is_gone():
    match = Match()
    match.play("1R 1R 1R 1B 1Y 2B 1G 3Y")
    deals = [HiddenPieces(match.view(0)).deal(Random(number)) for number in range(200)]
    assert sum(deal.rows[2] == ((1, COLOURS.index("yellow")),) for deal in deals) > 110
    for deal in deals:
        laid = [colour for row in deal.rows for seat, colour in row if seat == 1]
        assert [held + laid.count(colour) for colour, held in enumerate(deal.hands[1])] == [2, 1, 2, 2]


def test_the_bots_small_copy_of_the_game_agrees_with_the_rules():
    game = GAMES[TIGER]
    for number, table in enumerate(every_table(game) * 8):
        states, chance = random_match(game, *table, number)
        state, rng = states[0], Random(number)
        small = HiddenPieces(game.view(state, state.to_move)).deal(rng)
        small = replace(small, goals=[COLOURS.index(goal) for goal in state.goals])
        while not state.result:
            legal = game.legal(game.view(state, state.to_move))
            assert not small.over
            assert small.sound_play(rng) in map(as_play, legal)
            move = patient_choice(rng, legal)
            state = game.apply(state, state.to_move, move, chance)
            small.apply(as_play(move), rng)
            small.cards = [COLOURS.index(row.card) for row in state.rows]
            assert tuple(map(tuple, small.hands)) == state.hands
        assert small.over
        assert (small.total(0), small.total(1)) == state.result.scores
