"""A view offers only what its reader may do."""

from contextlib import suppress

import pytest

from app.domain import commands as c
from app.domain.decide import RULES, decide
from app.domain.errors import Refusal
from app.domain.model.actor import actor_of
from tests.support.games import CODE, PureRoom, key


def commands_at(table):
    match = table.room.lobby.match
    always = [c.Start(), c.Pause(), c.NewInvitation(), c.SetOptions(winner_stays=False), c.Profile(face=1)]
    if table.room.running:
        return [*always, c.Resign(match=match), *([c.Resume()] if table.room.match.clock.paused else [])]
    return [*always, c.Configure(), *([c.Rematch(match=match)] if table.room.match else [])]


@pytest.mark.parametrize("number", range(2))
def test_nothing_that_is_offered_is_refused(number):
    table, tried = PureRoom(number=number), set()
    table.join("Watcher", "watch")
    for _ in range(400):
        table.online = tuple(who for who in range(3) if table.rng.random() < 0.7)
        for who in range(3):
            view = table.view(who)
            for command in (*commands_at(table), c.AddBot(level="easy"), c.Split()):
                if view.me.may[command.type] and (view.me.seats or command.type != "resign"):
                    decide(table.party, CODE, actor_of(table.group, key(who)), command, table.context)
                    tried.add(command.type)
        with suppress(Refusal):
            who = table.rng.randrange(3)
            table.do(who, table.rng.choice([*commands_at(table), c.MakeHost(member=who + 1)]))
    assert tried >= {"start", "pause", "resume", "resign", "rematch", "configure", "new_invitation", "add_bot", "split"}


def test_a_stranger_may_do_nothing_and_a_player_nothing_of_the_hosts():
    table = PureRoom()
    assert (len(table.view().me.may), any(table.view().me.may.values())) == (len(RULES), False)
    assert [table.view(who).me.may[command] for who in (0, 1) for command in ("start", "kick", "chat")] == [
        *(True, True, True),
        *(False, False, True),
    ]


def test_ending_the_night_is_not_offered_while_a_table_plays():
    table = PureRoom(start=True)
    assert not table.view(0).me.may["end_night"]
    assert table.finish().view(0).me.may["end_night"]


def test_a_split_is_offered_only_when_someone_is_there_and_free_to_move():
    table = PureRoom(start=True)
    table.online = (0, 1)
    assert not table.view(0).me.may["split"]
    assert table.finish().view(0).me.may["split"]
    table.online = ()
    assert not table.view(0).me.may["split"]
