from dataclasses import fields

import pytest

from app.domain import commands
from app.domain.games.cheese_thief.story import Informer
from app.domain.games.contract import AutoMoves, Award, Highlight
from app.domain.games.registry import GAMES
from app.domain.group.standings import Finished, Totals, summary_of
from app.domain.views.replay import step_of
from scripts.harness.api import CHEESE, TIGER
from tests.domain.games.cheese_thief import test_rules as test_cheese_thief
from tests.domain.games.lady_and_tiger import test_rules as test_lady_and_tiger
from tests.support.games import PureRoom


def finished(table):
    summary = summary_of(table.room.match)
    told = (getattr(summary, one.name) for one in fields(summary))
    return Finished(*told, room="", match=1, finished_at=0, seats=table.room.match.players)


def worked_example():
    match = test_cheese_thief.Match()
    for card, thieves in [("cat", (1, 2)), ("cheese", (0, 1)), ("cat", (0,)), ("cat", (1, 2))]:
        match.round(card, thieves, "cheese")
    match.round("cat", (), "cat")
    return match.round("cat", (1,), "cheese")


def test_who_lied_and_who_fell_for_it():
    story = GAMES[CHEESE].story(worked_example(), AutoMoves())
    assert story.details == (Informer(3, 3, (0, 3, 2)), Informer(2, 0, (0, 0, 0)), Informer(1, 1, (1, 0, 0)))
    assert story.course == ((1, 1, 1), (1, 0, 0), (2, 1, 0), (1, 1, 0), (1, 0, 0), (1, 0, 0), (1, 0, 0))
    assert story.awards == (
        Award("liar", (0,), 5),
        Award("trusting", (0, 1), 3),
        Award("honest", (1,), 2),
        Award("unlucky", (1,), 3),
    )


def test_a_tip_that_the_clock_tossed_is_nobodys_lie():
    for auto_moves in (AutoMoves(timeouts=frozenset({(1, 0)})), AutoMoves(stand_ins=frozenset({(1, 0)}))):
        assert GAMES[CHEESE].story(worked_example(), auto_moves).details[0] == Informer(2, 2, (0, 2, 1))
        assert worked_example().past(auto_moves).records[0] == (0, 2)


def test_the_best_story_of_the_worked_example_is_the_lie_that_ended_it():
    assert GAMES[CHEESE].story(worked_example(), AutoMoves()).highlight == Highlight("knockout", 0, (1,), 6)


def test_the_course_of_a_tiger_match_ends_with_the_goals():
    view = test_lady_and_tiger.Match(goals=("blue", "green")).play("1R 1R 1R 1B 1Y 1R 3B 2R 3B ! !")
    story = GAMES[TIGER].story(view, AutoMoves())
    assert story.course == ((0, 0), (2, -1), (5, -1))
    assert story.awards == (Award("weaver", (0,), 3), Award("sly", (0,), 2))


def test_the_tally_counts_wins_and_draws_across_matches_and_games():
    table = PureRoom(CHEESE, start=True).finish()
    (winner,) = table.view().result.winners
    matches = [finished(table)]
    table.do(0, commands.Configure(game=TIGER))
    table.do(0, commands.Start())
    for _ in range(2):
        table.move(table.view().side.view.awaited[0], "reveal")
    standings = Totals().add([*matches, finished(table)]).standings()
    assert [(one.person.member - 1, one.played, one.won, one.drawn) for one in standings] == [
        (winner, 2, 1, 1),
        (1 - winner, 2, 0, 1),
    ]


@pytest.mark.parametrize("game", GAMES)
def test_a_replay_shows_each_seat_just_what_it_saw(game):
    table = PureRoom(game, start=True)
    seen = []
    while True:
        seen.append({viewpoint: table.view(who).side.view for viewpoint, who in ((0, 0), (1, 1), ("spectator", None))})
        if table.room.status == "finished":
            break
        table.step()
    record = table.record()
    for number, views in enumerate(seen):
        assert {viewpoint: step_of("1", record, number, viewpoint).seen for viewpoint in views} == views


def test_a_replay_can_show_everything_face_up():
    records = (PureRoom(game, start=True).finish().record() for game in (CHEESE, TIGER))
    cheese, tiger = (step_of("1", record, 0, "open").seen for record in records)
    assert all(player.mouse for player in cheese.players)
    assert all(player.goal and player.hand for player in tiger.players)
