"""Who runs a side table, and whom a split deals."""

import pytest

from app.domain import commands
from app.domain.errors import Refusal
from scripts.harness.api import CHEESE, TIGER
from tests.domain.group.test_moderation import seen
from tests.support.games import PureRoom


def with_side_table(members, game=CHEESE, **settings):
    table = PureRoom(players=6)
    table.do(0, commands.OpenTable(game=game, members=members, settings=settings))
    return table, table.party.side_tables[0].code


def test_the_first_who_is_here_starts_a_side_table_but_cannot_put_anyone_out_of_its_match():
    table, code = with_side_table([2, 3, 4])
    seen(table, [2, 3])
    with pytest.raises(Refusal, match="not_host"):
        table.do(3, commands.Start(), code=code)
    table.do(2, commands.Start(), code=code)
    with pytest.raises(Refusal, match="not_host"):
        table.do(2, commands.Kick(member=4), code=code)


def test_a_side_tables_first_person_cannot_pull_someone_from_another_table():
    table, code = with_side_table([2, 3])
    with pytest.raises(Refusal, match="not_host"):
        table.do(1, commands.SeatMember(member=1, seated=True), code=code)
    assert table.do(0, commands.SeatMember(member=5, seated=True), code=code)


def test_a_split_goes_on_beside_a_slow_match_and_the_host_sees_whom_it_leaves_out():
    table, code = with_side_table([5, 6], TIGER, turn_seconds=86400)
    table.do(0, commands.Start(), code=code)
    seen(table, [0, 1, 2, 4, 5])
    group = table.view(0).group
    assert (len(group.willing), [one.member for one in group.left_out]) == (3, [4])
    table.do(0, commands.Split())
    assert table.party.tables[code].running
    assert [sorted(table.party.lineup(one.code)) for one in table.party.side_tables] == [[5, 6], [1, 2, 3]]


def test_an_acting_host_can_hand_the_play_back():
    table = PureRoom()
    seen(table, [1])
    table.do(1, commands.MakeHost(member=2))
    table.do(1, commands.MakeHost(member=1))
    assert (table.group.host, table.group.acting_host) == (1, None)
