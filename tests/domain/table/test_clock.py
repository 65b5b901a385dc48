from random import Random

import pytest

from app.domain import commands
from app.domain.errors import Refusal
from app.domain.games.registry import GAMES
from app.domain.match.clock import Outage
from app.domain.match.events import BotsHurried
from app.domain.table import automatic_moves
from app.service.rooms.schedule import Schedule
from scripts.harness.api import TIGER
from tests.support.games import PureRoom


def wait(table, seconds, outages=()):
    table.now += 1000 * seconds
    return table.log(automatic_moves.serve_clock(table.party, table.room, table.now, outages, Random(1)))


def seconds_left(table):
    return (table.view().play.clock.deadline - table.now) / 1000


def test_with_no_clock_nothing_is_ever_due():
    table = PureRoom(start=True)
    assert wait(table, 86_400) == []
    assert (table.view().play.clock.deadline, Schedule(1).alarm(table.party, table.room).wake_at) == (None, None)


def test_each_new_turn_gets_the_full_time_and_an_answer_within_a_turn_adds_none():
    table = PureRoom(players=3, start=True, turn_seconds=30)
    assert wait(table, 29) == []
    table.step()
    assert seconds_left(table) == 30
    wait(table, 10)
    table.step()
    assert seconds_left(table) == 20


def test_a_timeout_has_only_the_late_stay_and_is_marked():
    table = PureRoom(players=3, start=True, turn_seconds=10)
    table.step()
    table.move(1, "steal")
    assert [(made.seat, made.move, made.by) for made in wait(table, 10)] == [
        (0, "stay", "timeout"),
        (2, "stay", "timeout"),
    ]
    assert (table.view().side.view.last.thieves, table.view().play.sitting.auto_moves.timeouts) == (
        (1,),
        {(2, 0), (2, 2)},
    )


def test_a_pause_keeps_the_time_left_and_only_the_host_ends_it():
    table = PureRoom(start=True, turn_seconds=30)
    table.lately = [0]
    wait(table, 18)
    table.do(0, commands.Pause())
    assert (table.do(0, commands.Pause()), wait(table, 1800)) == (False, [])
    for command in (commands.Pause(), commands.Resume()):
        with pytest.raises(Refusal, match="not_host"):
            table.do(1, command)
    table.do(0, commands.Resume())
    assert seconds_left(table) == 12


def test_a_turn_that_ran_through_an_outage_starts_again_once():
    table = PureRoom(start=True, turn_seconds=30)
    back_up = [Outage(table.now + 1000, table.now + 120_000)]
    wait(table, 120, back_up)
    assert (seconds_left(table), table.view().play.sitting.auto_moves.timeouts) == (30, set())
    assert [made.by for made in wait(table, 30, back_up)] == ["timeout"]


@pytest.mark.parametrize("game", GAMES)
def test_a_table_where_everyone_keeps_timing_out_pauses_until_someone_is_back(game):
    table = PureRoom(game, start=True, turn_seconds=5)
    for _ in range(20):
        wait(table, 5)
    assert (table.view().turn, table.view().play.clock.paused) == (5, "silence")
    table.do(1, commands.Resume())
    assert seconds_left(table) == 5
    for _ in range(20):
        wait(table, 5)
    assert (table.view().turn, table.view().play.clock.paused) == (9, "silence")
    table.step()
    assert seconds_left(table) == 5


def test_one_person_who_keeps_playing_keeps_the_match_going():
    table = PureRoom(TIGER, start=True, turn_seconds=5)
    while table.room.status == "playing":
        table.step() if table.view(0).legal else wait(table, 5)
        assert not table.room.match.clock.paused


def test_a_pause_holds_the_bots_and_a_late_thought_is_dropped():
    table = PureRoom(players=1, informer="blind")
    table.do(0, commands.AddBot(level="easy"))
    table.do(0, commands.Start())
    (turn,) = automatic_moves.bot_turns(table.room)
    table.do(0, commands.Pause())
    assert automatic_moves.bot_turns(table.room) == automatic_moves.bot_move(table.room, turn, "stay") == []
    table.do(0, commands.Resume())
    assert [made.by for made in table.log(automatic_moves.bot_move(table.room, turn, "stay"))] == ["bot"]
    assert automatic_moves.bot_move(table.room, turn, "steal") == []


def test_a_bots_pause_is_uneven_and_the_same_whatever_was_dealt():
    pauses = []
    for number in (1, 2):
        table = PureRoom(players=1, number=number, informer="blind")
        for level in ("easy", "hard", "hard"):
            table.do(0, commands.AddBot(level=level))
        table.do(0, commands.Start())
        pauses.append(
            [Schedule(2).moves_at(table.room, turn) - table.now for turn in automatic_moves.bot_turns(table.room)]
        )
    assert pauses[0] == pauses[1]
    assert len(set(pauses[0])) == 3
    assert all(1200 <= pause <= 2800 for pause in pauses[0])


def test_any_player_can_end_the_pause_of_a_host_who_has_been_gone_for_a_minute():
    table = PureRoom(start=True)
    watcher = table.join("Watcher", "watch")
    table.do(0, commands.Pause())
    with pytest.raises(Refusal, match="not_host"):
        table.do(watcher, commands.Resume())
    table.do(1, commands.Resume())
    assert not table.view().table.paused


def test_a_stand_in_is_allowed_after_two_timeouts_in_a_row_however_short_the_clock():
    table = PureRoom(start=True, informer="blind", turn_seconds=15)
    table.online = [0, 1]
    for moves_in_time in (False, True, False, False):
        with pytest.raises(Refusal, match="still_here"):
            table.do(0, commands.StandIn(seat=1))
        table.move(0, "stay")
        table.move(1, "stay") if moves_in_time else wait(table, 15)
    assert table.view(0).play.overdue == (1,)
    table.do(0, commands.StandIn(seat=1))
    assert table.view(0).play.overdue == ()


@pytest.mark.parametrize("delay", [0, 1.8])
def test_bots_wait_longer_after_a_reveal_unless_they_never_wait_and_deadlines_stay(delay):
    table = PureRoom(players=1, informer="blind", turn_seconds=30)
    table.do(0, commands.AddBot(level="easy"))
    table.do(0, commands.Start())
    pauses = []
    for _ in range(2):
        (turn,) = automatic_moves.bot_turns(table.room)
        pauses.append((Schedule(delay).moves_at(table.room, turn) - table.now) / 1000)
        assert seconds_left(table) == 30
        table.move(0, "stay")
        table.log(automatic_moves.bot_move(table.room, turn, "stay"))
    table.log([BotsHurried()])
    assert Schedule(delay).moves_at(table.room, turn) == table.now
    assert pauses == [0, 0] if delay == 0 else pauses[0] < 2.6 < 5 < pauses[1]
