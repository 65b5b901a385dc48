"""Who may agree to "That's me". The browser with the key 9 is the new one."""

import pytest

from app.domain import commands
from app.domain.errors import Refusal
from app.domain.group import claims
from tests.domain.group.test_moderation import seen
from tests.support.games import PureRoom, key


def claimed(name, online):
    table = PureRoom(players=3, start=True)
    table.join("Watcher", "watch")
    seen(table, online)
    table.apply(claims.claim_seat(table.party, name, (key(9),), table.now))
    return table, table.view(9).room.own_claim.number


@pytest.mark.parametrize(
    ("name", "seat", "online", "approvers"),
    [("MARYAM ", 2, [0, 1, 2, 3], [2]), ("Maryam", 2, [0, 1, 3], [0, 2]), ("Sara", 0, [1, 2, 3], [0, 1, 2])],
)
def test_the_owner_while_online_or_else_the_host_or_for_the_hosts_seat_any_player(name, seat, online, approvers):
    for who in range(4):
        table, number = claimed(name, online)
        assert table.view(9).room.you is None
        assert bool(table.view(who).room.claims_to_answer) == (who in approvers)
        if who not in approvers:
            with pytest.raises(Refusal, match=r"still_here|not_host"):
                table.do(who, commands.AnswerClaim(claim=number, approve=True))
            continue
        table.do(who, commands.AnswerClaim(claim=number, approve=True))
        assert (table.view(9).room.you, table.view(seat).room.you, table.view(seat).play.table.mouse) == (
            seat,
            None,
            None,
        )
        assert table.view().room.news.other.member == who + 1


def test_a_browser_that_was_refused_or_removed_cannot_ask_and_a_bot_cannot_be_claimed():
    table, number = claimed("Maryam", [0])
    assert claims.claim_seat(table.party, "Maryam", (key(9),), table.now) is table.party
    table.do(0, commands.AnswerClaim(claim=number, approve=False))
    table.do(0, commands.Kick(member=2))
    for who in (9, 1):
        with pytest.raises(Refusal, match="not_seated"):
            claims.claim_seat(table.party, "Maryam", (key(who),), table.now)
    with pytest.raises(Refusal, match="stale"):
        table.do(0, commands.AnswerClaim(claim=number, approve=True))
    lobby = PureRoom()
    lobby.do(0, commands.AddBot(level="easy"))
    with pytest.raises(Refusal, match="invalid"):
        claims.claim_seat(lobby.party, "Moosh", (key(9),), lobby.now)
