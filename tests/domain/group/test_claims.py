"""Who may agree to "That's me". The browser with the key 9 is the new one."""

from dataclasses import replace

import pytest

from app.domain import commands
from app.domain.errors import Refusal
from app.domain.group import claims, handover
from app.domain.model.presence import LastVisit
from tests.domain.group.test_moderation import seen
from tests.support.games import PureRoom, credentials, key

DAY = 86_400_000


def claimed(name, online, **table):
    table = PureRoom(**{"players": 3, **table})
    table.join("Watcher", "watch")
    seen(table, online)
    return table, table.claim(9, name)


def agree(table, number, *who):
    for one in who:
        table.do(one, commands.AnswerClaim(claim=number, approve=True))


def member_of(table, who):
    return (me := table.view(who).me.person) and me.member


@pytest.mark.parametrize(
    ("name", "seat", "online", "approvers"),
    [("MARYAM ", 2, [0, 1, 2, 3], [2]), ("Maryam", 2, [0, 1, 3], [0, 2]), ("Sara", 0, [1, 2, 3], [0, 1, 2])],
)
def test_the_owner_while_online_or_else_the_host_or_for_the_hosts_seat_any_player(name, seat, online, approvers):
    for who in range(4):
        table, number = claimed(name, online)
        assert table.view(9).me.seat is None
        assert bool(table.view(who).me.claims_to_answer) == (who in approvers)
        if who not in approvers:
            with pytest.raises(Refusal, match=r"still_here|not_host"):
                agree(table, number, who)
            continue
        agree(table, number, who)
        assert (table.view(9).me.seat, table.view(seat).me.seat) == (seat, seat if who == seat else None)
        assert table.view(9).me.is_provisional == (who != seat)
        assert who == seat or table.view().table.news.other.member == who + 1


def test_a_refusal_bars_one_seat_for_a_week_and_the_third_bars_all():
    table, number = claimed("Maryam", [0], players=5)
    for wrong in ("علی", "نیما", None):
        table.do(0, commands.AnswerClaim(claim=number, approve=False))
        assert (table.view(9).me.farewell, table.view(9).me.own_claim) == ("refused", None)
        with pytest.raises(Refusal, match="not_seated"):
            table.claim(9, "Maryam")
        number = wrong and table.claim(9, wrong)
    with pytest.raises(Refusal, match="not_seated"):
        table.claim(9, "Kian")
    assert table.claim(8, "Maryam")
    table.now += 7 * DAY
    assert table.claim(9, "Maryam")


def test_neither_joining_nor_erasing_that_name_ends_a_refusal():
    table = PureRoom()
    second = table.join("Second", by_browser=True)
    asking = claims.Asking(credentials(second, by_browser=True), "علی")
    table.apply(claims.ask(table.party, asking, table.context))
    table.do(1, commands.AnswerClaim(claim=1, approve=False))
    table.do(second, commands.Leave(erase=True))
    with pytest.raises(Refusal, match="not_seated"):
        claims.ask(table.party, asking, table.context)


def test_members_who_share_a_name_from_before_keep_it_and_are_asked_for_by_its_spelling():
    table = PureRoom(players=3, names=["Sara", "احمد", "Other"])
    table.party = table.party.with_group(table.group.with_members(replace(table.group.members[3], name="أحمد")))
    assert table.do(2, commands.Profile(face=20))
    with pytest.raises(Refusal, match="name_taken"):
        table.do(2, commands.Profile(name="احمد"))
    for who, name in ((8, "احمد"), (9, "أحمد")):
        table.claim(who, name)
    assert [claim.member for claim in table.group.claims.values()] == [2, 3]
    with pytest.raises(Refusal, match="invalid") as refused:
        table.claim(7, "إحمد")
    assert refused.value.cause == "two_so_named"


@pytest.mark.parametrize(("players", "wait"), [(2, "end"), (3, "end_or_two")])
def test_whoever_asks_in_mid_match_is_told_of_two_players_only_if_there_are_two(players, wait):
    table, number = claimed("علی", [0], players=players, start=True)
    assert table.view(9).me.own_claim.wait == table.view(0).me.claims_to_answer[0].wait == wait
    agree(table, number, 0)
    assert (table.view(9).me.own_claim.is_approved, table.view(9).me.own_claim.wait) == (True, wait)


def test_a_browser_that_was_refused_or_removed_cannot_ask_and_a_bot_cannot_be_claimed():
    table, number = claimed("Maryam", [0])
    assert table.claim(9, "Maryam") == number
    table.do(0, commands.AnswerClaim(claim=number, approve=False))
    table.do(0, commands.Kick(member=2))
    for who, code in ((9, "not_seated"), (1, "removed")):
        with pytest.raises(Refusal, match=code):
            table.claim(who, "Maryam")
    with pytest.raises(Refusal, match="stale"):
        agree(table, number, 0)
    lobby = PureRoom()
    lobby.do(0, commands.AddBot(level="easy"))
    for whom in ("Moosh", 3):
        with pytest.raises(Refusal, match="invalid"):
            lobby.claim(9, whom)


@pytest.mark.parametrize(("name", "rival"), [("علی", 0), ("Sara", 1)])
def test_a_rivals_word_in_mid_match_gives_the_seat_only_when_the_match_ends(name, rival):
    table, number = claimed(name, [rival], players=2, start=True)
    agree(table, number, rival)
    while table.room.running:
        assert member_of(table, 9) is None
        table.step()
    assert (member_of(table, 9), table.view(1 - rival).me.farewell) == (2 - rival, "replaced")


def test_two_other_players_give_it_at_once_but_a_guest_or_the_asker_is_not_one_of_them():
    table = PureRoom(players=4)
    table.do(0, commands.BringGuest(name="Child"))
    table.do(0, commands.Start())
    seen(table, [0, 1, 3])
    number = table.claim(9, "Maryam")
    agree(table, number, 0, 0)
    with pytest.raises(Refusal, match="not_host"):
        table.do(0, commands.AnswerClaim(claim=number, approve=True), acts_as=5)
    with pytest.raises(Refusal, match="not_host"):
        agree(table, table.claim(3, "Maryam"), 3)
    assert member_of(table, 9) is None
    agree(table, number, 1)
    assert (table.view(9).me.seat, table.view(2).me.seat, table.view(2).side.view.mouse) == (2, None, None)


def test_someone_who_joined_after_the_owner_last_came_cannot_vouch():
    table = PureRoom(players=3)
    table.visits = {1: LastVisit(table.now, next_member=3)}
    number = table.claim(9, "Sara")
    with pytest.raises(Refusal, match="not_host"):
        agree(table, number, 2)
    agree(table, number, 1)
    assert member_of(table, 9) == 1


def test_on_anothers_word_a_host_only_plays_for_two_weeks():
    table, number = claimed("Sara", [1])
    agree(table, number, 1)
    table.do(9, commands.AddBot(level="easy"))
    for harm in (
        commands.Leave(erase=True),
        commands.Kick(member=2),
        commands.DeleteRoom(),
        commands.NewInvitation(),
        commands.MakeHost(member=2),
        commands.SetOptions(locked=True),
        commands.Profile(name="Fool"),
    ):
        with pytest.raises(Refusal, match="not_host"):
            table.do(9, harm)
    table.now += 14 * DAY
    assert table.do(9, commands.Kick(member=2))


@pytest.mark.parametrize("was_me", [True, False])
def test_an_old_device_keeps_both_or_takes_the_seat_back_even_in_mid_match(was_me):
    table, number = claimed("Maryam", [0])
    agree(table, number, 0)
    table.do(0, commands.Start())
    table.apply(handover.answer_return(table.party, key(2), was_me, table.now))
    assert (table.view(2).me.seat, table.view(9).me.seat) == (2, 2 if was_me else None)
    assert not table.view(9).me.is_provisional


def test_a_request_outlasts_a_rematch_and_can_be_taken_back():
    table, number = claimed("Maryam", [0], start=True)
    table.finish().do(1, commands.Rematch(match=1))
    assert [one.number for one in table.view(0).me.claims_to_answer] == [number]
    table.apply(claims.withdraw(table.party, key(9)))
    assert (table.view(0).me.claims_to_answer, table.view(9).me.own_claim) == ((), None)


def test_requests_are_bounded_and_made_up_names_never_push_a_real_one_out():
    table = PureRoom()
    table.do(0, commands.SetOptions(locked=True, spectators=False))
    real = table.claim(9, "علی")
    for who in range(100, 100 + 2 * claims.MAX_CLAIMS):
        table.claim(who, f"Nobody {who}")
    assert len(table.group.claims) == claims.MAX_CLAIMS
    assert [one.number for one in table.view(0).me.claims_to_answer] == [real]
