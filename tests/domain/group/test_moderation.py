import pytest

from app.domain import commands
from app.domain.errors import Refusal
from app.domain.group import guest_links
from scripts.harness.api import TIGER
from tests.support.games import PureRoom, credentials


def seen(table, online, lately=()):
    table.online, table.lately = online, lately


def names(table):
    return [seat.name for seat in table.view().table.seats]


def test_a_player_can_take_the_hosts_role_only_once_the_host_has_been_gone_for_a_minute():
    table = PureRoom(players=3)
    watcher = table.join("Watcher", "watch")
    seen(table, online=[1, 2, watcher], lately=[0])
    with pytest.raises(Refusal, match="not_host"):
        table.do(1, commands.MakeHost(member=2))
    seen(table, online=[1, 2, watcher])
    for who, member in ((1, 3), (watcher, 4)):
        with pytest.raises(Refusal, match="not_host"):
            table.do(who, commands.MakeHost(member=member))
    table.do(1, commands.MakeHost(member=2))
    assert table.view(1).me.may["configure"]
    with pytest.raises(Refusal, match="not_host"):
        table.do(2, commands.MakeHost(member=3))


def test_a_leaving_hosts_role_passes_to_the_longest_standing_person_and_never_to_a_bot():
    table = PureRoom(players=1)
    table.do(0, commands.AddBot(level="easy"))
    watcher, player = table.join("Watcher", "watch"), table.join("Player")
    table.do(0, commands.Leave())
    assert table.view(watcher).me.may["configure"]
    table.do(watcher, commands.Leave())
    assert table.view(player).me.may["configure"]
    table.do(player, commands.Leave())
    assert table.view().table.runner is None
    assert table.view(table.join("Newcomer")).me.may["configure"]


def test_a_bot_stands_in_only_for_someone_who_is_away_or_has_held_the_table_up():
    table = PureRoom(players=3, start=True, informer="blind")
    seen(table, online=[0, 1])
    table.do(1, commands.StandIn(seat=2))
    with pytest.raises(Refusal, match="still_here"):
        table.do(0, commands.StandIn(seat=1))
    table.now += 1000 * table.game.patience_seconds
    table.do(0, commands.StandIn(seat=1))
    assert [seat.bot for seat in table.view().table.seats] == [None, "normal", "normal"]
    table.do(1, commands.TakeBack())
    table.move(2, "stay")
    assert table.view().table.stand_ins == set()


def test_the_winner_stays_and_the_others_take_turns():
    table = PureRoom(players=4)
    table.join("Watcher", "watch")
    table.do(0, commands.Configure(game=TIGER, settings={"ties": "first_reveal"}))
    table.do(0, commands.SetOptions(winner_stays=True))
    order = ["Sara", "علی", "Maryam", "نیما"]
    who = {name: at for at, name in enumerate(order)}
    for match in range(1, 6):
        table.do(0, commands.Start())
        winner = names(table)[table.view().side.view.awaited[0]]
        (loser,) = set(order[:2]) - {winner}
        table.move(who[winner], "reveal")
        table.move(who[loser], "reveal")
        table.do(who[loser], commands.Rematch(match=match))
        assert not table.do(who[loser], commands.Rematch(match=match))
        order = [winner, *order[2:], loser]
        assert names(table) == order[:2]


def test_a_guests_link_works_once_and_for_ten_minutes():
    table = PureRoom(players=1)
    table.do(0, commands.BringGuest(name="Child"))
    table.do(0, commands.Start())
    table.apply(guest_links.issue_link(table.action(0), 2, "pass"))
    with pytest.raises(Refusal, match="not_found"):
        guest_links.use_link(table.party, "pass", credentials(8), table.now + 600_000)
    with pytest.raises(Refusal, match="still_here"):
        guest_links.use_link(table.party, "pass", credentials(0), table.now)
    table.apply(guest_links.use_link(table.party, "pass", credentials(7), table.now))
    assert (table.view(7).me.seat, table.view(0).me.guests) == (1, ())
    with pytest.raises(Refusal, match="not_found"):
        guest_links.use_link(table.party, "pass", credentials(8), table.now)


def test_only_a_bringer_makes_a_link_and_only_for_their_guest():
    table = PureRoom()
    table.do(1, commands.BringGuest(name="Child"))
    for who, member in ((0, 2), (0, 3), (1, 2)):
        with pytest.raises(Refusal, match="invalid"):
            guest_links.issue_link(table.action(who), member, "pass")


def test_someone_who_was_muted_is_not_once_they_are_host():
    table = PureRoom()
    table.do(0, commands.Mute(member=2, muted=True))
    table.do(0, commands.MakeHost(member=2))
    assert table.view(1).group.muted == set()
    with pytest.raises(Refusal, match="invalid"):
        table.do(1, commands.Mute(member=2, muted=True))


def test_stepping_away_and_back_buys_no_time():
    table = PureRoom(start=True, informer="blind", turn_seconds=10)
    deadline = table.view().play.clock.deadline
    table.now += 9000
    table.do(1, commands.StandIn(seat=1))
    table.do(1, commands.TakeBack())
    assert table.view().play.clock.deadline == deadline
