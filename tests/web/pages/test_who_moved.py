"""Each move is told as whoever made it, and a tie-break as what it is."""

from random import Random

from selectolax.lexbor import LexborHTMLParser

from app.domain import commands
from app.domain.table import automatic_moves
from scripts.harness.api import TIGER
from tests.secrecy.exits import screen
from tests.support.games import PureRoom


def text(table, who, selector, code="en", sheet=""):
    html = screen(code, sheet=sheet).update(table.view(who))
    return " ".join(LexborHTMLParser(html).css_first(selector).text().split())


def time_runs_out(table):
    table.now += 15_000
    table.log(automatic_moves.serve_clock(table.party, table.room, table.now, (), Random(1)))


def test_an_informer_whose_tip_timed_out_is_not_told_that_they_said_it():
    table = PureRoom(start=True, turn_seconds=15)
    informer = table.view().side.view.informer
    time_runs_out(table)
    assert text(table, informer, "#prompt").startswith("Time ran out, and a coin toss says")


def test_a_stand_ins_tip_and_choice_are_told_as_the_bots():
    table = PureRoom(start=True, names=["Sara", "Ali"])
    informer = table.view().side.view.informer
    name = ["Sara", "Ali"][informer]
    table.do(informer, commands.StandIn(seat=informer))
    table.step()
    assert text(table, 1 - informer, "#prompt").startswith("The stand-in says")
    table.step()
    table.step()
    told = text(table, informer, "#recap")
    assert (f"The bot standing in for {name}" in told, f"A bot chose for {name}." in told, "You" in told) == (
        True,
        True,
        False,
    )
    assert text(table, None, f"#record-{informer} small", sheet="history") == "No tip yet."


def test_in_tiger_too():
    table = PureRoom(TIGER, start=True, turn_seconds=15)
    time_runs_out(table)
    (mover,) = table.view().side.view.awaited
    table.do(mover, commands.StandIn(seat=mover))
    table.step()
    assert text(table, None, "#turn-1 p", sheet="history").startswith("Time ran out for")
    assert text(table, None, "#turn-2 p", sheet="history").startswith("A bot put a piece")


def test_the_last_players_who_go_out_together_read_that_they_play_a_tie_break():
    table = PureRoom(start=True, informer="open", deck="single", names=["Sara", "Ali"], lost_cheese="aside")
    while not table.view().side.view.tiebreak:
        choice = "steal" if table.view().side.view.card == "cat" else "stay"
        for who in (0, 1):
            table.move(who, choice)
    told = text(table, 0, "#recap")
    assert "Sara and Ali all stole with no cheese. That would leave nobody, so they play a tie-break." in told
    assert ("only those with the fewest stay in" in told, "are out" in told) == (True, False)


def test_a_persian_zero_is_a_word():
    assert text(PureRoom(TIGER, start=True), 0, "#seat-0 .points b", "fa") == "صفر"
