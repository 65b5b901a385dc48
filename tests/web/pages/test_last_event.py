"""A page shows what a move settled, and says nothing that the match disproves."""

from selectolax.lexbor import LexborHTMLParser

from app.domain import commands
from scripts.harness.api import TIGER, Table
from tests.support.games import PureRoom
from tests.web.pages.test_who_moved import text, time_runs_out


async def replayed(web, table, step):
    return LexborHTMLParser((await web.get(f"/r/{table.code}/m/1", params={"step": step, "seat": "open"})).text)


async def test_the_step_of_a_replay_that_settles_a_round_shows_that_rounds_card(web):
    table, cards = await Table.open(web, start=True, informer="open", deck="even"), []
    while len(set(cards)) < 2:
        cards.append((await table.see())["view"]["card"])
        await table.play(lambda room: "stay", moves=2)
    await table.play()
    for number, card in enumerate(cards, 1):
        shown = await replayed(web, table, 2 * number)
        assert shown.css_first("#top-card .front use").attributes["href"] == f"#{card}"


async def test_the_step_of_a_replay_that_fills_a_row_shows_the_full_row(web):
    table = await Table.open(web, TIGER, start=True)
    await table.play(lambda room: room["legal"][0])
    assert [len((await replayed(web, table, step)).css("#row-1 .piece")) for step in (5, 6, 7)] == [5, 6, 1]


def test_a_result_says_who_got_the_last_cheese():
    table = PureRoom(number=3, start=True, informer="open", deck="single", names=["Sara", "Ali"])
    while not (view := table.view().side.view).result:
        table.move(0, "steal" if view.card == "cheese" else "stay")
        table.move(1, "stay")
    assert view.turned_over.takers
    assert text(table, 1, "#outcome [data-announce]").startswith("Sara wins! No cats were left, so Sara")


def test_someone_who_took_their_seat_back_is_not_said_to_keep_running_out_of_time():
    table = PureRoom(start=True, turn_seconds=15, informer="blind")
    table.online = (0, 1)
    for _ in range(2):
        table.move(0, "stay")
        time_runs_out(table)
    assert "keeps running out of time" in text(table, 0, "#holdup")
    table.do(0, commands.StandIn(seat=1))
    table.do(1, commands.TakeBack())
    assert text(table, 0, "#holdup") == ""
