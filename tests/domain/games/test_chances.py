"""Each seat's chance of winning. benchmarks/chances.py has the calibration in full."""

from statistics import fmean

import pytest

from app.domain import commands
from app.domain.games.registry import GAMES
from app.domain.views.course import Course, Moment, course_of, positions_of
from scripts.harness.api import CHEESE, SHEET_GAMES, TIGER
from scripts.harness.bots.exact import informer_wins
from scripts.harness.bots.matches import forecasts, states_of
from tests.support.games import PureRoom, every_table, random_match


@pytest.mark.parametrize("game", SHEET_GAMES)
def test_at_every_kind_of_table_the_chances_add_up_and_whoever_is_out_has_none(game):
    game = GAMES[game]
    for number, table in list(enumerate(every_table(game)))[:: 3 if game.id == TIGER else 37]:
        for state in random_match(game, *table, number)[0][-2::-7]:
            chances = game.chances(view := game.public_view(state))
            assert sum(chances) == pytest.approx(1)
            assert [chance > 0 for chance in chances] == [game.takes_part(view, seat) for seat in range(table[0])]


@pytest.mark.slow
def test_two_seats_are_within_two_in_a_hundred_of_the_exact_solution():
    game = GAMES[CHEESE]
    assert informer_wins(9, 9, 1, 1, False) == pytest.approx(0.585, abs=0.002)
    for number in range(30):
        for state in states_of(game, ["normal", "easy"], game.presets["lively"], number)[:-1]:
            if not (view := game.public_view(state)).tiebreak:
                piles = (view.players[seat].cheese for seat in (view.informer, 1 - view.informer))
                assert game.chances(view)[view.informer] == pytest.approx(
                    informer_wins(*view.deck, *piles, False), abs=0.02
                )


@pytest.mark.slow
def test_it_knows_more_than_an_even_guess():
    pairs = [pair for number in range(25) for pair in forecasts(CHEESE, 4, number)]
    assert fmean((chance - won) ** 2 for chance, won in pairs) < fmean((0.25 - won) ** 2 for _, won in pairs)


@pytest.mark.parametrize("resigns", [False, True])
def test_a_course_has_the_deal_and_each_move_and_ends_in_the_result(resigns):
    table = PureRoom(start=True, deck="even", lost_cheese="aside")
    table.step()
    table.do(1, commands.Resign(match=1)) if resigns else table.finish()
    record = table.record()
    course = course_of(record, {view.turn: table.game.chances(view) for view in positions_of(record)})
    assert [moment.turn for moment in course.moments] == [0, *(made.turn for made in record.moves)]
    assert course.moments[-1].chances == tuple(float(seat in record.result.winners) for seat in (0, 1))
    for point in map(course.turning_point, (0, 1)):
        around = course.moments[point.step - 1 : point.step + 1]
        assert [moment.chances[point.seat] for moment in around] == [point.before, point.after]
        assert (point.after > point.before) == (point.seat in record.result.winners)


def test_a_match_that_slipped_away_says_that_nothing_turned_it():
    slipping = Course(tuple(Moment(turn, (0.5 - turn / 20, 0.5 + turn / 20)) for turn in range(11)))
    assert not slipping.turning_point(0).is_decisive
