from contextlib import suppress

import pytest

from app.domain import commands
from app.domain.errors import Refusal
from app.domain.table import limits
from tests.support.games import PureRoom


class FullRoom(PureRoom):
    """Its allowance of events is spent, and each command is held to the limit."""

    def __init__(self, **table):
        super().__init__(**table)
        self.room = self.room._replace(opened=self.room.version - limits.MAX_EVENTS_A_MATCH)

    def apply(self, events):
        if self.room and events:
            limits.require_space(self.room, events, self.now)
        return super().apply(events)


def test_a_match_can_be_finished_and_the_next_lobby_starts_the_count_again():
    table = FullRoom(start=True)
    with pytest.raises(Refusal, match="room_full"):
        table.do(0, commands.Pause())
    table.finish().do(0, commands.Rematch(match=1))
    assert table.do(1, commands.Stand())


def test_a_room_has_only_so_many_matches():
    table = PureRoom(start=True).finish()
    last = table.room._replace(match_number=limits.MAX_MATCHES)
    with pytest.raises(Refusal, match="room_full"):
        limits.require_space(last, table.do(0, commands.Rematch(match=1)), table.now)


def test_no_fidgeting_of_a_lone_host_passes_the_limit_and_the_table_can_still_fill_and_start():
    table = FullRoom(players=1)
    before = table.room.version
    for _ in range(50):
        for fidget in (commands.Stand(), commands.Sit(), commands.AddBot(level="easy"), commands.Kick(seat=1)):
            with suppress(Refusal):
                table.do(0, fidget)
    assert table.room.version == before + 1
    table.do(0, commands.Start())
    assert table.finish().room.status == "finished"


def test_coming_and_going_is_bounded_too_and_a_minutes_rest_is_always_a_way_on():
    table = FullRoom(players=1)
    with pytest.raises(Refusal, match="room_full"):  # noqa: PT012
        for _ in range(50):
            table.do(table.join("Guest"), commands.Leave())
    table.now += 60_000
    table.join("Guest")
    with pytest.raises(Refusal, match="room_full"):
        table.do(0, commands.SetOptions(locked=True))
    assert table.do(0, commands.Start())
