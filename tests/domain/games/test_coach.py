"""The coach's judgement, the lessons, and the examples on the rules pages."""

from statistics import fmean

import pytest
from selectolax.lexbor import LexborHTMLParser

from app.domain import commands
from app.domain.games.contract import AutoMoves
from app.domain.games.registry import GAMES
from app.domain.group.honours import honours_among
from app.domain.match.occupant import Occupant
from app.domain.views.lesson import examples_of, lesson_step
from app.domain.views.review import decisions_of, review_of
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
    assert coach.judge(sound.view(0), "steal").loss == 0
    assert coach.judge(rash.view(0), "steal").loss > 0.1


@pytest.mark.parametrize("habit", ["never lies", "always lies"])
@pytest.mark.slow
def test_a_review_blames_tips_that_can_be_read_and_not_luck(habit):
    def lost(player):
        return fmean(sum(judged(Pairing(CHEESE, 2, f"counter, {player}", "hard"), number)[1]) for number in range(40))

    assert lost(habit) > lost("tosses a coin") + 0.1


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


def test_filling_a_row_that_favoured_the_other_side_is_bad_luck():
    (match, _), _ = examples_of(GAMES[TIGER]).values()
    assert [GAMES[TIGER].coach.went_badly(match, match.scored[0].turn, seat) for seat in (0, 1)] == [False, True]


def reviewed(table):
    record = table.record()
    return review_of(record, [table.game.coach.judge(*one) for one in decisions_of(record)])


def test_a_review_calls_nothing_within_its_error_a_mistake():
    review = reviewed(PureRoom(TIGER, start=True, reveal="after_row").finish())
    shown = review.of(0).costliest + review.of(1).costliest
    assert 0 < len(shown) <= 6
    assert all(one.judgement.loss > one.judgement.error > 0 for one in shown)


def test_a_review_names_what_lost_a_match_that_was_thrown_away_against_the_hints():
    thrown_away = 0
    for number in range(12):
        table, hints = PureRoom(players=4, number=number, start=True, lost_cheese="aside"), []
        while match := table.room.running:
            view = table.seat_view(seat := match.awaited[0])
            move = table.game.bot(view, "normal", table.rng)
            if seat == 0:
                hints.append(table.game.coach.advise(view).move)
                move = move if view.phase == "tip" or view.card else "steal"
            table.move(seat, move)
        review = reviewed(table)
        assert [one.judgement.best.move for one in review.moves if one.made.seat == 0] == hints
        last = [one for one in review.moves if one.made.seat == 0][-1]
        if last.is_against_hint and last.went_badly:
            thrown_away += 1
            assert last.is_mistake or last in review.of(0).risks_that_hurt
    assert thrown_away > 3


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
    assert fmean(scores["random"]) < 20 < fmean(scores["easy"]) < fmean(scores["normal"]) < min(scores["hints"]) == 100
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
