"""A group lives for years, and there is always a way on."""

import pytest

from app.domain import commands
from app.domain.errors import Refusal
from app.domain.group import leaving
from app.domain.table import playing
from scripts.harness.api import TIGER
from tests.support.games import PureRoom


def test_a_match_that_was_interrupted_too_often_can_still_be_finished(monkeypatch):
    monkeypatch.setattr(playing, "MAX_INTERRUPTIONS", 3)
    table = PureRoom(start=True)
    for command in (commands.Pause(), commands.Resume(), commands.Pause(), commands.Resume(), commands.StandIn(seat=0)):
        assert table.do(0, command)
    for command in (commands.Pause(), commands.TakeBack()):
        with pytest.raises(Refusal, match="room_full"):
            table.do(0, command)
    table.finish().do(0, commands.Rematch(match=1, start=True))
    assert table.do(0, commands.Pause())


def test_after_five_hundred_tables_a_group_is_no_larger_and_plays_on():
    table = PureRoom(TIGER, start=True).finish()
    for _ in range(500):
        table.do(0, commands.Split(members=[1]))
    assert (len(table.group.lineups), len(table.group.members), table.room.lobby.match) == (2, 3, 2)
    table.do(0, commands.Sit())
    assert table.do(0, commands.Start())


def test_fidgeting_leaves_nothing_behind():
    table = PureRoom(players=1)
    before = table.group
    for _ in range(50):
        for fidget in (commands.Stand(), commands.Sit(), commands.AddBot(level="easy"), commands.Kick(seat=1)):
            table.do(0, fidget)
    assert (table.group.members, table.group.former, table.group.grants) == (before.members, {}, before.grants)


def test_of_those_who_come_and_go_only_so_many_are_remembered_and_the_removed_longest(monkeypatch):
    monkeypatch.setattr(leaving, "FORMER_MEMBERS_KEPT", 3)
    table = PureRoom()
    table.do(0, commands.Kick(member=2))
    for _ in range(50):
        table.do(table.join("Guest"), commands.Leave())
    assert (sorted(table.group.former), len(table.group.grants)) == ([2, 51, 52], 4)
