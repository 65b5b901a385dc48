"""Places, points, and who ranks where."""

from dataclasses import replace
from random import Random
from statistics import fmean

import pytest

from app.domain.games.registry import GAMES
from app.domain.match.chance import SeededChance
from app.domain.match.events import RoundOfNight
from app.domain.match.occupant import Occupant
from app.domain.match.placing import points_for
from app.domain.model.programme import Scored
from app.domain.night.ranking import Qualifier, best_of, ranked
from scripts.harness.api import CHEESE, SHIPPED_GAMES
from tests.support.games import every_table, random_match, seed

PEOPLE = {member: Occupant(member, f"P{member}", 0, None) for member in range(1, 7)}


def scored(number, members, places, is_final=False):
    return Scored(RoundOfNight(1, number, is_final), members, places, points_for(places))


@pytest.mark.parametrize(
    ("places", "points"),
    [
        ((1, 2, 3, 4, 5), (100, 75, 50, 25, 0)),
        ((2, 1), (0, 100)),
        ((1, 1), (50, 50)),
        ((1, 2, 3, 4), (100, 67, 33, 0)),
        ((1, 2, 2, 4, 4), (100, 63, 63, 13, 13)),
    ],
)
def test_points_go_by_placing(places, points):
    assert points_for(places) == points


def test_in_cheese_thief_those_who_lost_a_tie_break_are_level_and_those_who_went_out_are_last():
    game, tie_breaks = GAMES[CHEESE], 0
    for number, table in enumerate(every_table(game)):
        view = game.public_view(random_match(game, *table, number)[0][-1])
        tied = next((past.asked for past in view.history if past.tiebreak), ())
        out_in = {seat: past.number for past in view.history for seat in past.went_out if seat not in tied}
        merits = [
            (3, 0)
            if seat in view.result.winners
            else (2, 0)
            if seat in tied
            else (0, out_in[seat])
            if seat in out_in
            else (1, cheese)
            for seat, cheese in enumerate(view.result.scores)
        ]
        assert game.places(view) == tuple(1 + sum(other > own for other in merits) for own in merits)
        tie_breaks += len(tied) > 2
    assert tie_breaks > 3


def test_level_people_share_a_place_and_a_missed_round_is_worth_nothing():
    rounds = [scored(1, (1, 2), (1, 2)), scored(1, (3, None), (1, 2)), scored(2, (2, 4), (1, 1))]
    standings = ranked({member: PEOPLE[member] for member in range(1, 5)}, rounds)
    assert [(one.person.member, one.place, one.points, one.scores) for one in standings] == [
        (1, 1, 100, (100, None)),
        (3, 1, 100, (100, None)),
        (2, 3, 50, (0, 50)),
        (4, 3, 50, (None, 50)),
    ]


def test_finalists_rank_first_by_the_final_and_then_by_points_and_it_adds_none():
    rounds = [scored(1, (1, 2, 3, 4, 5), (1, 2, 3, 4, 5)), scored(2, (2, 3, 4, 5), (2, 2, 4, 1), is_final=True)]
    standings = ranked({member: PEOPLE[member] for member in range(1, 6)}, rounds)
    assert [(one.person.member, one.place, one.points) for one in standings] == [
        (5, 1, 0), (2, 2, 75), (3, 3, 50), (4, 4, 25), (1, 5, 100),
    ]  # fmt: skip
    assert [one.person.member for one in standings if one.drew_final] == [2, 3]


@pytest.mark.parametrize("places", [(1, 2), (1, 1), (2, 1)])
def test_a_finalist_who_never_moved_is_not_crowned_however_the_stand_in_did(places):
    final = replace(scored(2, (1, 2), places, is_final=True), points=(0, points_for(places)[1]))
    standings = ranked({member: PEOPLE[member] for member in (1, 2, 3)}, [scored(1, (1, 2, 3), (1, 2, 3)), final])
    assert [(one.person.member, one.place, one.in_final) for one in standings] == [(2, 1, 1), (1, 2, 2), (3, 3, None)]


def test_the_last_seat_of_a_final_goes_to_whoever_met_the_stronger_and_then_by_chance():
    rounds = [
        scored(1, (1, 2), (1, 2)),
        scored(1, (3, 4), (1, 2)),
        scored(2, (1, 5), (1, 2)),
        scored(2, (2, 4), (1, 2)),
    ]
    through = {tuple(best_of([1, 2, 3, 4, 5], rounds, 2, luck)) for luck in range(20)}
    assert through == {(Qualifier(1, 200, None), Qualifier(2, 100, "opponents"))}
    by_lot = {best_of([1, 3], rounds[:2], 1, luck)[0] for luck in range(20)}
    assert by_lot == {Qualifier(1, 100, "lot"), Qualifier(3, 100, "lot")}


@pytest.mark.parametrize("game", SHIPPED_GAMES)
def test_the_turns_that_a_plan_counts_on_are_those_that_matches_take(game):
    game = GAMES[game]

    def turns(seats, number):
        rng, chance = Random(number), SeededChance(seed(number))
        state = game.start(seats, game.presets["lively"], chance)
        while not state.result:
            seat = state.awaited[0]
            state = game.apply(state, seat, game.bot(game.view(state, seat), "normal", rng), chance)
        return state.turn

    for seats in range(game.min_seats, game.max_seats + 1):
        assert fmean(turns(seats, number) for number in range(40)) == pytest.approx(game.usual_turns[seats], rel=0.15)
