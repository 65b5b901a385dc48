from random import Random

import pytest

from app.domain.games.registry import GAMES
from app.domain.seating.bots import BOT_NAMES
from app.web.render.languages import language
from scripts.harness.api import CHEESE, TIGER
from scripts.harness.bots.matches import Pairing, play
from tests.support.games import every_table, kit, random_match

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_level_and_the_clock_have_a_legal_move_at_every_kind_of_table(game):
    rng = Random(1)
    for number, table in enumerate(every_table(game)):
        states, _ = random_match(game, *table, number)
        states = states[:-1]
        # A hard bot is dear: it gets one state of each table, the others get five.
        for level, sample in (("easy", 5), ("normal", 5), ("hard", number % 3 == 0 or len(every_table(game)) < 20)):
            for state in rng.sample(states, min(sample, len(states))):
                view = game.view(state, rng.choice(state.awaited))
                assert game.bot(view, level, rng) in game.legal(view)
                assert game.timeout_move(view, rng) in set(game.legal(view)) - kit(game.id).RASH_MOVES


@pytest.mark.parametrize(
    ("pairing", "games", "at_least"),
    [
        (Pairing(CHEESE, 2, "normal", "easy"), 300, 0.7),
        (Pairing(CHEESE, 2, "hard", "normal"), 300, 0.55),
        (Pairing(CHEESE, 2, "hard", "leads it on, patience 0.05"), 100, 0.38),
        (Pairing(CHEESE, 2, "hard", "counter, never lies"), 100, 0.85),
        (Pairing(CHEESE, 2, "hints", "normal"), 300, 0.55),
        (Pairing(CHEESE, 2, "hard", "random"), 60, 0.93),
        (Pairing(CHEESE, 4, "hard", "counter, always lies"), 20, 0.75),
        (Pairing(TIGER, 2, "normal", "easy"), 100, 0.7),
        (Pairing(TIGER, 2, "hard", "greedy"), 12, 0.6),
    ],
    ids=str,
)
def test_a_short_seeded_tournament_keeps_the_order_of_strength(pairing, games, at_least):
    assert sum(play(pairing, 1, number)[0] for number in range(games)) / games >= at_least


def test_every_bots_name_can_be_written_in_the_readers_script():
    assert not any(language("fa").gettext(name).isascii() for name in BOT_NAMES)
