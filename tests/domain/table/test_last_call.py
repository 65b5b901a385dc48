from random import Random

import pytest

from app.domain import commands
from app.domain.errors import Refusal
from app.domain.match.clock import Outage
from app.domain.table import automatic_moves
from scripts.harness.api import CHEESE, FAMILY, PARTY
from tests.domain.table.test_clock import seconds_left, wait
from tests.support.games import PureRoom


def family(players=7, guests=0, bots=0, **settings):
    """The last who has a phone brings the guests."""
    table = PureRoom(PARTY, players, names=FAMILY, **{"laps": "two", **settings})
    for number in range(guests):
        table.do(players - 1, commands.BringGuest(name=f"Child {number}"))
    for _ in range(bots):
        table.do(0, commands.AddBot(level="easy"))
    table.do(0, commands.Start())
    return table


def play(table, *seats):
    for seat in seats:
        match = table.room.match
        player, move = match.players[seat], match.game.legal(table.seat_view(seat))[0]
        if match.bot_in(seat):
            turn = next(one for one in automatic_moves.bot_turns(table.room) if one.seat == seat)
            table.log(automatic_moves.bot_move(table.room, turn, move))
        else:
            command = commands.MakeMove(match=1, turn=match.turn, move=move)
            table.do((player.brought_by or player.member) - 1, command, player.member)


def tip(table):
    """Returns who is asked to choose."""
    play(table, *table.room.match.awaited)
    return table.room.match.awaited


def deadline(table):
    return automatic_moves.deadline(table.room)


@pytest.mark.parametrize(("players", "needed"), [(4, 2), (5, 3), (7, 4), (11, 7), (24, 16)])
def test_it_comes_once_two_thirds_have_chosen_and_ends_with_its_turn(players, needed):
    table = family(players)
    asked = tip(table)
    play(table, *asked[: needed - 1])
    assert deadline(table) is None
    table.now += 500_000
    play(table, asked[needed - 1])
    assert seconds_left(table) == 20
    assert wait(table, 19) == []
    assert [(made.seat, made.by) for made in wait(table, 1)] == [(seat, "timeout") for seat in asked[needed:]]
    assert (table.room.match.turn, deadline(table)) == (3, None)


def test_a_later_choice_does_not_lengthen_it():
    table = family()
    asked = tip(table)
    play(table, *asked[:4])
    wait(table, 15)
    play(table, asked[4])
    assert seconds_left(table) == 5


@pytest.mark.parametrize(("waited", "left"), [(10, 20), (55, 5)])
def test_it_is_never_more_than_the_clock_has_left(waited, left):
    table = family(turn_seconds=60)
    asked = tip(table)
    wait(table, waited)
    play(table, *asked[:4])
    assert seconds_left(table) == left


@pytest.mark.parametrize("settings", [{"last_call": "off", "turn_seconds": 600}, {"turn_seconds": 3600}])
def test_there_is_none_when_it_is_off_or_the_match_is_slow(settings):
    table = family(**settings)
    play(table, *tip(table)[:5])
    assert seconds_left(table) == settings["turn_seconds"]


def test_the_other_games_have_none():
    table = PureRoom(CHEESE, 6, start=True, informer="blind")
    play(table, *range(5))
    assert deadline(table) is None


def test_bots_and_stand_ins_count_neither_as_asked_nor_as_having_chosen():
    table = family(5, bots=9)
    table.do(4, commands.StandIn(seat=4))
    asked = tip(table)
    people = [seat for seat in asked if seat < 4]
    play(table, *(seat for seat in asked if seat > 4), *people[:-2])
    assert deadline(table) is None
    play(table, people[-2])
    assert seconds_left(table) == 20


def test_each_who_waits_for_one_phone_has_twenty_seconds():
    table = family(9, guests=2)
    asked = tip(table)
    play(table, *(seat for seat in asked if seat < 8))
    assert seconds_left(table) == 20 * sum(seat >= 8 for seat in asked)


def test_a_pause_holds_it_and_after_an_outage_it_starts_again():
    table = family()
    play(table, *tip(table)[:4])
    wait(table, 8)
    table.do(0, commands.Pause())
    assert wait(table, 600) == []
    table.do(0, commands.Resume())
    assert seconds_left(table) == 12
    table.now += 60_000
    outage = Outage(table.now - 55_000, table.now)
    table.log(automatic_moves.serve_clock(table.party, table.room, table.now, [outage], Random(1)))
    assert (seconds_left(table), len(table.room.match.awaited)) == (20, 2)


def test_missing_it_counts_towards_no_stand_in_and_the_others_must_wait_three_minutes():
    table = family()
    sleeper = table.room.match.state.order[-1]
    table.online = range(7)
    for _ in range(3):
        play(table, *(seat for seat in tip(table) if seat != sleeper))
        wait(table, 20)
    assert (len(table.room.match.auto_moves.timeouts), table.room.match.overdue) == (3, ())
    tip(table)
    table.now += 179_000
    with pytest.raises(Refusal, match="still_here"):
        table.do(table.room.match.state.order[0], commands.StandIn(seat=sleeper))
    table.now += 1000
    assert table.do(table.room.match.state.order[0], commands.StandIn(seat=sleeper))
