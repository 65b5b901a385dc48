from collections import Counter
from random import Random

import pytest

from app.domain.games.contract import AutoMoves
from app.domain.games.registry import GAMES
from app.domain.match.chance import SeededChance
from app.domain.views.lesson import examples_of
from app.web.render.languages import CODES, language
from scripts.harness.api import PARTY
from tests.secrecy.exits import TEMPLATES
from tests.support.games import random_match, seed

GAME = GAMES[PARTY]


def test_the_worked_example():
    view, _ = examples_of(GAME)["rounds"]
    assert [(one.informer, one.card, one.tip, one.thieves, one.fooled, one.cheese) for one in view.history] == [
        (2, "cat", "cheese", (0, 1, 4), (0, 1, 4), (0, 0, 3, 2, 0)),
        (0, "cheese", "cheese", (1, 2, 3, 4), (), (0, 2, 5, 4, 2)),
        (4, "cheese", "cheese", (), (0, 1, 2, 3), (0, 2, 5, 4, 6)),
    ]
    assert view.fooled == (0, 0, 3, 0, 4)


@pytest.mark.parametrize(
    ("seats", "laps", "each"),
    [(3, "auto", 3), (4, "auto", 2), (6, "auto", 2), (7, "auto", 1), (3, "one", 1), (24, "two", 2)],
)
def test_each_is_the_informer_once_a_lap_in_the_order_drawn_and_the_cards_are_those_drawn(seats, laps, each):
    states, chance = random_match(GAME, seats, {"laps": laps, "last_call": "on"}, 1)
    drawn = {draw.label: draw.items for draw in chance.draws}
    history = states[-1].history
    assert [str(one.informer) for one in history] == list(drawn["informers"]) * each
    assert [(one.card, *map(str, one.detail)) for one in history] == [
        (drawn[f"card {at + 1}"][0], drawn["looks"][at], drawn["doings"][at]) for at in range(seats * each)
    ]
    assert len(drawn) == 3 + seats * each


def test_level_cheese_goes_to_whoever_fooled_more_and_is_otherwise_shared():
    seen = Counter()
    for number in range(300):
        end = random_match(GAME, 4, {"laps": "one", "last_call": "on"}, number)[0][-1]
        merits = list(zip(end.cheese, end.fooled, strict=True))
        places = tuple(1 + sum(other > own for other in merits) for own in merits)
        assert GAME.places(GAME.public_view(end)) == places
        assert end.result.winners == tuple(seat for seat in range(4) if places[seat] == 1)
        seen[end.cheese.count(max(end.cheese)) > 1, len(end.result.winners) > 1] += 1
    assert len(seen) == 3


def test_only_the_informer_has_the_card_and_its_lines_and_has_no_choice():
    for state in random_match(GAME, 5, GAME.defaults, 2)[0][:-1]:
        for seat in (*range(5), None):
            seen = GAME.to_json(view := GAME.view(state, seat))
            assert (seen["card"] is None, seen["detail"] is None) == (seat != state.informer,) * 2
            assert not (seat == state.informer and "steal" in GAME.legal(view))


def test_a_lie_that_the_clock_told_is_nobodys_best_and_nor_is_one_that_the_clock_believed():
    view, _ = examples_of(GAME)["rounds"]
    best = GAME.story(view, AutoMoves()).highlight
    assert (best.kind, best.seat, best.others, best.when, best.count) == ("lie_on_cat", 2, (0, 1, 4), 1, 4)
    assert GAME.story(view, AutoMoves(timeouts=frozenset({(1, 2)}))).highlight is None
    assert GAME.story(view, AutoMoves(stand_ins=frozenset({(2, 0)}))).highlight.others == (1, 4)


@pytest.mark.parametrize("habit", ["truth", "lie"])
def test_the_better_bots_learn_a_tables_habit(habit):
    cheese, rng = Counter(), Random(1)
    for number in range(60):
        chance = SeededChance(seed(number))
        state = GAME.start(8, GAME.defaults, chance)
        while not state.result:
            view = GAME.view(state, seat := state.awaited[0])
            told = "tip cheese" if (view.card == "cheese") == (habit == "truth") else "tip cat"
            move = told if view.phase == "tip" else GAME.bot(view, ("normal", "hard")[seat % 2], rng)
            state = GAME.apply(state, seat, move, chance)
        cheese.update(seat % 2 for one in state.history for seat in one.right)
    by_chance = 60 * 4 * 7 / 2
    assert cheese[1] > cheese[0] > 1.3 * by_chance


@pytest.mark.parametrize("code", CODES)
def test_each_language_has_two_hundred_short_lines_and_a_question_for_each_of_a_full_table(code):
    lines = TEMPLATES.macros(language(code), f"games/{PARTY}/lines/{code}.html")
    of_cards = [lines.cheese_looks, lines.cheese_doings, lines.cat_looks, lines.cat_doings]
    assert [len(one) for one in of_cards] == [50] * 4
    assert len(lines.questions + lines.cheese_questions) == len(lines.questions + lines.cat_questions) == GAME.max_seats
    everything = [*sum(of_cards, ()), *lines.questions, *lines.cheese_questions, *lines.cat_questions]
    assert len(set(everything)) == len(everything)
    assert max(map(len, everything)) <= 72
    assert not set("يك0123456789") & set("".join(everything))
