"""The coach's judgement, the lessons, and the examples on the rules pages."""

from dataclasses import replace
from statistics import fmean

import pytest
from selectolax.lexbor import LexborHTMLParser

from app.domain import commands
from app.domain.games.contract import AutoMoves
from app.domain.games.registry import GAMES
from app.domain.group.honours import honours_among
from app.domain.match.occupant import Occupant
from app.domain.match.staging import staged_match
from app.domain.views.lesson import examples_of, lesson_step
from app.web.render.languages import language
from scripts.harness.api import CHEESE, SHEET_GAMES, SHIPPED_GAMES, TIGER
from scripts.harness.bots.matches import Pairing, daily_score, judged
from tests.domain.games.cheese_thief.test_rules import Match
from tests.secrecy.exits import TEMPLATES
from tests.support.games import PureRoom, every_table, random_match


@pytest.mark.slow
def test_the_mean_loss_of_a_move_orders_play_as_its_results_do():
    def mean_loss(player):
        return fmean(loss for number in range(60) for loss in judged(Pairing(CHEESE, 2, player, "normal"), number)[1])

    losses = [mean_loss(player) for player in ("random", "easy", "normal", "hard")]
    assert losses == sorted(set(losses), reverse=True)


@pytest.mark.parametrize("game", SHEET_GAMES)
def test_at_every_kind_of_table_a_hint_is_legal_and_repeats_and_a_loss_is_a_chance(game):
    game = GAMES[game]
    for number, table in list(enumerate(every_table(game)))[:: 3 if game.id == TIGER else 41]:
        states, _ = random_match(game, *table, number)
        state = states[(len(states) - 1) // 2]
        view = game.view(state, state.awaited[-1])
        advice, judgement = game.coach.advise(view), game.coach.judge(view, game.legal(view)[0])
        assert (advice.move in game.legal(view), judgement.best.move) == (True, advice.move)
        assert 0 <= judgement.loss <= 1


def test_a_sound_steal_that_met_a_cat_is_no_mistake_and_a_rash_one_that_met_cheese_is():
    coach, sound, rash = (
        GAMES[CHEESE].coach,
        Match(2, first=1, cards=(9, 2)),
        Match(2, first=1, cheese=[0, 1], cards=(4, 9)),
    )
    for match, card in ((sound, "cat"), (rash, "cheese")):
        match.draw(card)
        match.move(1, "tip cheese")
    assert [coach.judge(match.view(0), "steal").verdict for match in (sound, rash)] == ["best", "mistake"]


def test_one_cheese_and_one_cat_are_a_toss_up_for_someone_who_is_level_with_the_informer():
    match, why = Match(2, first=1, cards=(1, 1)), TEMPLATES.macros(language("en"), f"games/{CHEESE}/coach.html").why
    match.move(1, "tip cheese")
    assert why(GAMES[CHEESE].coach.advise(match.view(0))).strip() == "It is a toss-up."
    assert {GAMES[CHEESE].coach.judge(match.view(0), move).verdict for move in ("steal", "stay")} == {"toss_up"}


def test_stealing_on_a_cat_that_one_has_seen_is_a_mistake_even_when_the_match_is_all_but_lost():
    match = Match(2, first=0, cheese=[1, 7], cards=(1, 6))
    match.draw("cat")
    match.move(0, "tip cheese")
    judged = GAMES[CHEESE].coach.judge(match.view(0), "steal")
    assert (judged.verdict, judged.fault.reason, judged.loss < judged.error) == ("mistake", "seen_cat", True)


def test_filling_a_row_with_five_of_ones_own_bluffs_is_a_mistake_and_the_reason_is_named():
    game, deal = GAMES[TIGER], replace(GAMES[TIGER].lesson, house_rules={"reveal": "after_row"})
    own = [f"place 1 {colour}" for colour in ("blue", "yellow", "green", "blue")]
    others = ["place 1 red", "place 2 blue", "place 2 blue", "place 3 yellow", "place 3 yellow"]
    moves = [(turn % 2 == 0, (own if turn % 2 else others)[turn // 2]) for turn in range(9)]
    match = staged_match(game, deal, (), [(int(seat), move) for seat, move in moves])
    judged = game.coach.judge(game.view(match.state, 0), "place 1 yellow")
    assert (judged.verdict, judged.fault.reason, judged.fault.figures) == ("mistake", "exposes_own", (5,))


@pytest.mark.parametrize("habit", ["never lies", "always lies"])
@pytest.mark.slow
def test_a_review_blames_tips_that_can_be_read_and_not_luck(habit):
    def lost(player):
        return fmean(sum(judged(Pairing(CHEESE, 2, f"counter, {player}", "hard"), number)[1]) for number in range(40))

    assert lost(habit) > lost("tosses a coin") + 0.05


def test_no_hint_speaks_of_tips_where_there_are_none():
    game = GAMES[CHEESE]
    why = TEMPLATES.macros(language("en"), f"games/{CHEESE}/coach.html").why
    for number in range(5):
        states, _ = random_match(game, 3, {**game.defaults, "informer": "blind"}, number)
        assert not any("tip" in why(game.coach.advise(game.view(one, one.awaited[0]))) for one in states[:-1])


def test_habits_count_what_each_player_did():
    (rounds, _), _ = examples_of(GAMES[CHEESE]).values()
    habits = GAMES[CHEESE].story(rounds._replace(history=rounds.history[:4]), AutoMoves()).habits
    lies = [(habit.times, habit.chances) for habit in habits if habit.kind == "lies"]
    assert [sum(column) for column in zip(*lies, strict=True)] == [2, 4]
    table = PureRoom(TIGER, start=True)
    table.do(0, commands.Resign(match=1))
    assert not any(habit.chances for habit in GAMES[TIGER].story(table.view().side.view, AutoMoves()).habits)


def test_the_cheese_lesson_has_the_rules_of_practice_and_teaches_the_tie_break():
    game = GAMES[CHEESE]
    assert lesson_step(game, game.lesson, 0, "Sara").view.table.house_rules == game.presets["lively"]
    assert "tie-break" in TEMPLATES.macros(language("en"), f"games/{CHEESE}/lesson.html").says("done")


def test_a_draw_has_no_winner_in_either_language():
    rule = (
        TEMPLATES.macros(language(code), f"games/{TIGER}/about.html").meaning("ties", "draw") for code in ("en", "fa")
    )
    assert list(rule) == ["Nobody wins.", "هیچ‌کس نمی‌بره."]


def test_nobody_who_has_lied_is_honest_to_a_fault_in_the_hall_of_fame():
    liar, saint = (Occupant(member, "", 0, None) for member in (1, 2))
    counts = {liar: {f"{CHEESE} liar": 9, f"{CHEESE} honest": 8, f"{CHEESE} lies": 9}, saint: {f"{CHEESE} honest": 2}}
    assert {one.kind: one.people for one in honours_among(counts)} == {"liar": (liar,), "honest": (saint,)}


@pytest.mark.slow
def test_the_daily_score_is_100_by_the_hints_and_goes_by_skill():
    scores = {
        player: [daily_score(CHEESE, player, day) for day in range(20)]
        for player in ("random", "easy", "normal", "hints")
    }
    assert fmean(scores["random"]) < 50 < fmean(scores["easy"]) < fmean(scores["normal"]) < min(scores["hints"]) == 100
    assert daily_score(TIGER, "random", 1) < daily_score(TIGER, "hints", 1) == 100


@pytest.mark.parametrize("game", SHIPPED_GAMES)
def test_a_lesson_asks_for_legal_moves_and_the_learner_wins(game):
    game = GAMES[game]
    *steps, end = (lesson_step(game, game.lesson, number, "Sara") for number in range(len(game.lesson.steps) + 1))
    assert all(step.wanted in step.view.legal for step in steps)
    assert end.view.result.winners == (0,)


def test_the_examples_show_what_their_captions_say():
    (rounds, _), (tiebreak, _) = examples_of(GAMES[CHEESE]).values()
    told = [(past.card, past.lied, past.cheese, past.went_out) for past in rounds.history[:4]]
    assert told == [
        ("cheese", False, (2, 2, 1), ()),
        ("cat", True, (1, 1, 1), ()),
        ("cat", True, (1, 0, 0), ()),
        ("cat", False, (1, 0, 0), (2,)),
    ]
    assert (tiebreak.ending, tiebreak.result.winners) == ("fewest_mistakes", (1,))
    (match, _), (shared, _) = examples_of(GAMES[TIGER]).values()
    assert [(run.colour, run.points, run.scorers) for run in match.scored[0].runs] == [
        ("red", 3, (0,)),
        ("yellow", 1, (0,)),
    ]
    assert (match.players[0].goal, match.players[0].goal_met, match.result.scores) == ("green", True, (5, -1))
    assert [(run.length, run.points, run.scorers) for run in shared.scored[0].runs] == [(4, 3, (0, 1))]


@pytest.mark.parametrize(("game", "count"), [(CHEESE, 6), (TIGER, 3)])
async def test_the_rules_pages_draw_them(web, game, count):
    assert len(LexborHTMLParser((await web.get(f"/rules/{game}?lang=fa")).text).css("figure.example")) == count
