from random import Random

import pytest

from app.domain.games.cheese_thief.bots import habits
from app.domain.games.registry import GAMES
from scripts.harness.api import CHEESE
from tests.domain.games.cheese_thief.test_rules import Match


@pytest.mark.parametrize(("lies", "move"), [(True, "stay"), (False, "steal")])
def test_hard_reads_this_tables_record_of_lies(lies, move):
    match = Match(2, first=1, cheese=[3, 3], cards=(14, 14))
    for card in ("cat", "cheese", "cheese", "cat") * 3:
        match.round(card, tip=("cat" if card == "cheese" else "cheese") if lies else card)
    match.move(1, "tip cheese")
    assert {GAMES[CHEESE].bot(match.view(0), "hard", Random(number)) for number in range(20)} == {move}


def test_hard_follows_a_run_with_a_chance_that_doubles_and_never_once_it_has_broken():
    match, chances = Match(2, first=1, cheese=[3, 3], cards=(14, 14)), []
    for lies in (False,) * 5 + (True, False, False):
        match.round("cat", tip="cheese" if lies else "cat")
        match.round("cheese")
        run = habits.run_of_informer(match.view(0)._replace(tip="cheese"))
        chances.append(run.chance_of_following if run else 0)
    assert chances == [1 / 16, 1 / 8, 1 / 4, 1 / 2, 1, 0, 0, 0]


def test_hards_tip_does_not_depend_on_the_card_however_trusting_the_rival():
    match = Match(2, cheese=[9, 9], cards=(9, 12))
    for card in ("cat", "cheese") * 3:
        match.round(card, thieves=[1])
    game, tips = GAMES[CHEESE], []
    for card in ("cat", "cheese"):
        view = match.view(0)._replace(card=card)
        tips.append([game.bot(view, "hard", Random(number)) for number in range(200)])
    assert tips[0] == tips[1]
    assert 80 < tips[0].count("tip cheese") < 120
