"""What the table is told of going out, of a tie-break, and of who came where."""

import pytest

from app.domain.games.cheese_thief.game import GAME
from app.domain.games.contract import AutoMoves
from tests.domain.games.cheese_thief.test_rules import Match
from tests.support.games import every_table, random_match


def last_recap(match):
    return match.view().past(AutoMoves()).recaps[-1]


def test_the_last_players_going_out_together_are_tied_and_not_out():
    match = Match(cheese=[0, 0, 0])
    match.round("cat", [2])
    assert (last_recap(match).out, last_recap(match).tied) == ((2,), ())
    match.round("cat", [0, 1])
    assert (last_recap(match).out, last_recap(match).tied) == ((), (0, 1))


def test_each_lap_says_who_dropped_and_those_who_lost_the_tie_break_are_level():
    match = Match(cheese=[0, 0, 0])
    match.round("cat", [0, 1, 2])
    for card, thieves in (("cat", [1]), ("cat", []), ("cat", []), ("cat", [0, 2]), ("cheese", []), ("cat", [2])):
        match.round(card, thieves)
    view = match.round("cat")
    laps = [(told.round.number, told.lap, told.dropped) for told in view.past(AutoMoves()).recaps if told.lap]
    assert laps == [(4, 1, (1,)), (6, 2, ()), (8, 3, (2,))]
    assert view.players[0].mistakes > view.players[1].mistakes
    assert view.places() == (1, 2, 2)


@pytest.mark.parametrize("number", range(0, 360, 60))
def test_in_any_match_the_recaps_agree_with_the_rules(number):
    for table in range(number, number + 60):
        states, _ = random_match(GAME, *every_table(GAME)[table], table)
        for state in states:
            view = GAME.public_view(state)
            past = view.past(AutoMoves())
            gone = {seat for told in past.recaps for seat in told.out + told.dropped}
            tied = {seat for told in past.recaps for seat in told.tied} or set(range(len(view.players)))
            assert tied - gone == {seat for seat, player in enumerate(view.players) if player.playing}
            assert [past.mistakes(seat) for seat in range(len(view.players))] == [p.mistakes for p in view.players]
        assert [seat for seat, place in enumerate(view.places()) if place == 1] == list(view.result.winners)
