from dataclasses import replace
from random import Random

import pytest

from app.domain.games.cheese_thief.bots import habits
from app.domain.games.lady_and_tiger.bots.hidden_pieces import HiddenPieces
from app.domain.games.lady_and_tiger.bots.playout import as_play
from app.domain.games.lady_and_tiger.view import COLOURS
from app.domain.games.registry import GAMES
from app.domain.room.seating import BOT_NAMES
from app.web import people
from benchmarks.tournament import Pairing, play
from tests.games.cheese_thief import test_rules as test_cheese_thief
from tests.games.lady_and_tiger import test_rules as test_lady_and_tiger
from tests.support.api import CHEESE, TIGER
from tests.support.games import every_table, patient_choice, random_match


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_level_and_the_clock_have_a_legal_move_at_every_kind_of_table(game):
    rng = Random(1)
    for number, table in enumerate(every_table(game)):
        states, _ = random_match(game, *table, number)
        states = states[:-1]
        # A hard bot is dear: it gets one state of each table, the others get five.
        for level, sample in (("easy", 5), ("normal", 5), ("hard", number % 3 == 0 or game.id == TIGER)):
            for state in rng.sample(states, min(sample, len(states))):
                view = game.view(state, rng.choice(state.awaited))
                assert game.bot(view, level, rng) in game.legal(view)
                assert game.timeout_move(view, rng) in set(game.legal(view)) - {"steal", "reveal"}


@pytest.mark.parametrize(
    ("pairing", "games", "at_least"),
    [
        (Pairing(CHEESE, 2, "normal", "easy"), 60, 0.7),
        (Pairing(CHEESE, 2, "hard", "normal"), 100, 0.6),
        (Pairing(CHEESE, 2, "hard", "random"), 60, 0.93),
        (Pairing(CHEESE, 4, "hard", "counter, always lies"), 20, 0.75),
        (Pairing(TIGER, 2, "normal", "easy"), 100, 0.7),
        (Pairing(TIGER, 2, "hard", "greedy"), 12, 0.6),
    ],
    ids=str,
)
def test_a_short_seeded_tournament_keeps_the_order_of_strength(pairing, games, at_least):
    assert sum(play(pairing, 1, number)[0] for number in range(games)) / games >= at_least


@pytest.mark.parametrize(("lies", "move"), [(True, "stay"), (False, "steal")])
def test_hard_reads_this_tables_record_of_lies(lies, move):
    match = test_cheese_thief.Match(2, first=1, cheese=[3, 3], cards=(14, 14))
    for card in ("cat", "cheese", "cheese", "cat") * 3:
        match.round(card, tip=("cat" if card == "cheese" else "cheese") if lies else card)
    match.move(1, "tip cheese")
    assert abs(habits.odds_of_cheese(match.view(0)) - (not lies)) < 0.2
    assert GAMES[CHEESE].bot(match.view(0), "hard", Random(1)) == move


def test_hard_bluffs_more_against_someone_who_believes_it():
    match = test_cheese_thief.Match(2, cheese=[9, 9], cards=(9, 12))
    for card in ("cat", "cheese") * 3:
        match.round(card, thieves=[1])
    match.draw("cat")
    tips = [GAMES[CHEESE].bot(match.view(0), "hard", Random(number)) for number in range(200)]
    assert 140 < tips.count("tip cheese") < 195


def test_guesses_favour_pieces_that_fit_and_never_use_a_piece_that_is_gone():
    match = test_lady_and_tiger.Match()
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


def test_every_bots_name_can_be_written_in_the_readers_script():
    assert BOT_NAMES == people.BOT_NAMES
