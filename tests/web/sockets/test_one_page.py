"""One socket serves a member at every table of their group, and the server says which they see."""

import asyncio
import json
import re
from contextlib import asynccontextmanager

import pytest
from websockets import ConnectionClosed

from scripts.harness.api import CHEESE, Table, with_cookie
from scripts.harness.party import Party
from tests.support.devices import Browser
from tests.web.api.test_night import found
from tests.web.pages.test_pages import text_of

_WHEREABOUTS = re.compile(r'id="whereabouts" data-screen="([^"]*)" data-known="([^"]*)"')


@asynccontextmanager
async def page_at(table, who, path, **options):
    async with table.socket(who, path, **options) as socket, asyncio.timeout(20):
        yield socket


def addresses_in(html):
    return [address for address, _ in _WHEREABOUTS.findall(html)]


async def until_at(socket, address):
    """Gives the frames, of which the last is that screen's."""
    frames = [await socket.recv()]
    while address not in addresses_in(frames[-1]):
        frames.append(await socket.recv())
    return frames


async def at_a_table_of_a_night(web):
    party = await Party.of(web, 2)
    await party.start_night([CHEESE, CHEESE], break_seconds=600)
    return party, *await party.tables()


async def test_a_deal_takes_the_page_to_its_table_in_one_whole_frame(http):
    party = await Party.of(http, 2)
    async with page_at(party, 1, f"/r/{party.code}/ws?hall") as socket:
        await socket.recv()
        await party.start_night([CHEESE])
        (table,) = await party.tables()
        arrival = (await until_at(socket, f"/r/{table.code}"))[-1]
        assert f'<div id="stage" class="playing" data-of="{table.code}"' in arrival
        await table.do(0, "chat", text="at this table")
        while "at this table" not in await socket.recv():
            pass


async def test_the_groups_link_leads_to_ones_table_unless_one_came_to_look_around(web):
    party, table = await at_a_table_of_a_night(web)
    for query, address in (("", f"/r/{table.code}"), ("?hall", f"/r/{party.code}?hall")):
        async with page_at(party, 1, f"/r/{party.code}/ws{query}") as socket:
            first = await socket.recv()
        polled = await web.get(f"/r/{party.code}/live{query}", headers=party.headers(1))
        assert addresses_in(first) == addresses_in(polled.text) == [address]


async def test_a_page_goes_to_the_hall_and_back_and_a_move_on_its_way_reaches_its_own_table(web):
    party, table = await at_a_table_of_a_night(web)
    room = await table.see(1)
    async with page_at(party, 1, f"/r/{table.code}/ws") as socket:
        await socket.tell("go", code=party.code, query="hall&follow=1")
        assert 'class="show' in (await until_at(socket, f"/r/{party.code}?hall&amp;follow=1"))[-1]
        await socket.move(table.code, f"type=move&match=1&turn={room['turn']}&move=stay")
        assert (await socket.frames_until("answer"))[1]["status"] == 200
        await socket.tell("go", code=party.code)
        await until_at(socket, f"/r/{table.code}")
    assert (await table.see(1))["view"]["choice"] == "stay"


async def test_a_socket_goes_to_no_other_group(web):
    own, other = await Table.open(web), await Table.open(web)
    async with page_at(own, None, f"/r/{own.code}/ws", headers=with_cookie(own.cookies[0])) as socket:
        await socket.recv()
        await socket.tell("go", code=other.code)
        assert json.loads(await socket.recv())["error"]["code"] == "no_such_room"


async def test_a_poll_is_shown_its_ending_before_it_is_led_on(web):
    party, table = await at_a_table_of_a_night(web)

    async def poll(known):
        html = (await web.get(f"/r/{table.code}/live", params={"known": known}, headers=party.headers(1))).text
        return html, *_WHEREABOUTS.search(html).groups()

    *_, known = await poll("")
    await table.play()
    await party.do(0, "end_night")
    await party.start_night([CHEESE])
    ending, address, known = await poll(known)
    assert (address, 'id="result"' in ending) == (f"/r/{table.code}", True)
    assert (await poll(known))[1] == f"/r/{(await party.tables())[-1].code}"


async def test_a_page_of_another_release_is_sent_nothing_to_apply(web):
    table = await Table.open(web)
    async with page_at(table, 0, f"/r/{table.code}/ws?release=another") as socket:
        assert "error" in json.loads(await socket.recv())
        with pytest.raises(ConnectionClosed):
            await socket.recv()


async def test_a_page_with_no_script_moves_on_from_a_result_but_never_while_a_field_is_in_use(web):
    table = await Table.open(web, start=True)
    await table.play()
    player, stranger = Browser(web, table.cookies[1]), Browser(web)

    async def refreshes(reader, **query):
        return 'http-equiv="refresh"' in (await reader.get(f"/r/{table.code}", **query)).text

    assert (await refreshes(player), await refreshes(player, sheet="chat")) == (True, False)
    assert found(await player.get(f"/r/{table.code}", sheet="chat"), "#chat-sheet.open #message")
    await table.do(0, "rematch", match=1)
    await table.do(0, "start")
    assert (await refreshes(stranger), await refreshes(stranger, sheet="join")) == (True, False)


async def test_whoever_is_kept_out_is_told_the_true_reason(web):
    table = await Table.open(web, players=3)
    removed, stranger, path = Browser(web, table.cookies[2]), Browser(web), f"/r/{table.code}"
    await table.do(0, "kick", member=3)
    assert "removed you" in text_of(await removed.get(path), "#chat-door")
    assert "Type your name" in text_of(await stranger.get(path), "#chat-door")
    await table.do(0, "set_options", locked=True)
    assert "Type your name" not in text_of(await stranger.get(path), "#chat-door")
    await table.do(0, "set_options", spectators=False)
    assert "no spectators" in text_of(await stranger.get(path), "#doorway")
