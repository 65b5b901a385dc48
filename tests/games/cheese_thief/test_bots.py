from random import Random

import pytest

from app.domain.games.cheese_thief.bots import habits
from app.domain.games.registry import GAMES
from tests.games.cheese_thief.test_rules import Match
from tests.support.api import CHEESE


@pytest.mark.parametrize(("lies", "move"), [(True, "stay"), (False, "steal")])
def test_hard_reads_this_tables_record_of_lies(lies, move):
    match = Match(2, first=1, cheese=[3, 3], cards=(14, 14))
    for card in ("cat", "cheese", "cheese", "cat") * 3:
        match.round(card, tip=("cat" if card == "cheese" else "cheese") if lies else card)
    match.move(1, "tip cheese")
    assert abs(habits.odds_of_cheese(match.view(0)) - (not lies)) < 0.2
    assert GAMES[CHEESE].bot(match.view(0), "hard", Random(1)) == move


def test_hard_bluffs_more_against_someone_who_believes_it():
    match = Match(2, cheese=[9, 9], cards=(9, 12))
    for card in ("cat", "cheese") * 3:
        match.round(card, thieves=[1])
    match.draw("cat")
    tips = [GAMES[CHEESE].bot(match.view(0), "hard", Random(number)) for number in range(200)]
    assert 140 < tips.count("tip cheese") < 195
