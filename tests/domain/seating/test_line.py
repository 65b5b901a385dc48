"""Who sits after a switch of games, and where the winner stays."""

from app.domain import commands
from scripts.harness.api import CHEESE, NAMES, TIGER
from tests.domain.group.test_moderation import names, seen
from tests.support.games import PureRoom


def test_those_whom_a_switch_of_games_stood_up_sit_again():
    table = PureRoom(players=5)
    table.join("Watcher", "watch")
    table.do(0, commands.Configure(game=TIGER))
    table.do(0, commands.Configure(game=CHEESE))
    assert names(table) == list(NAMES[:5])


def a_finished_match_with_a_bot_and_a_line():
    """Sara has won. In line are Away, who came by browser, and then Here."""
    for number in range(100):
        table = PureRoom(players=5, number=number, deck="single")
        table.do(0, commands.AddBot(level="easy"))
        table.join("Away", "seat_or_watch", by_browser=True)
        table.join("Here", "seat_or_watch", by_browser=True)
        table.do(0, commands.Start())
        if table.finish().view().result.winners == (0,):
            seen(table, online=[0, 1, 2, 3, 4, 6])
            return table
    raise AssertionError


def test_bots_give_way_first_and_someone_who_is_gone_keeps_their_place_whenever_the_option_was_turned_on():
    turn_on, rematch = commands.SetOptions(winner_stays=True), commands.Rematch(match=1)
    for order in ((turn_on, rematch), (rematch, turn_on)):
        table = a_finished_match_with_a_bot_and_a_line()
        for command in order:
            table.do(0, command)
        assert names(table) == [*NAMES[:5], "Here"]
        assert table.group.queue == (table.action(5).actor.id,)
        assert not any(member.bot for member in table.group.members.values())


def test_a_side_table_that_grows_takes_nobody_from_the_line_where_the_winner_stays():
    table = PureRoom(TIGER)
    for name in ("Third", "Fourth", "In line"):
        table.join(name, "seat_or_watch")
    table.do(0, commands.SetOptions(winner_stays=True))
    table.do(0, commands.OpenTable(game=TIGER, members=[3, 4]))
    (side,) = table.party.side_tables
    table.do(2, commands.Configure(game=CHEESE), code=side.code)
    assert (table.party.lineup(side.code), table.group.queue) == ((3, 4), (5,))
