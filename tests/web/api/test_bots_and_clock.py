import asyncio
import re
import sys
import time

import pytest

from tests.support.api import SHIPPED_GAMES, TIGER, Table, client, next_json, refusal
from tests.support.server import ROOT, Server


async def test_bots_have_their_own_names_and_only_the_host_adds_them_between_matches(web):
    table = await Table.open(web, names=["moosh", "Ali"])
    assert refusal(await table.send(1, "add_bot", level="easy")) == (403, "not_host")
    assert refusal(await table.send(0, "add_bot", level="godlike")) == (422, "invalid")
    for level in ("easy", "normal", "hard", "hard"):
        await table.do(0, "add_bot", level=level)
    assert refusal(await table.send(0, "add_bot", level="easy")) == (409, "room_full")
    seats = (await table.see())["seats"]
    assert [seat["bot"] for seat in seats] == [None, None, "easy", "normal", "hard", "hard"]
    assert len({seat["name"].lower() for seat in seats}) == 6
    await table.do(0, "kick", seat=5)
    await table.do(0, "start")
    assert refusal(await table.send(0, "add_bot", level="easy")) == (409, "already_started")


@pytest.mark.parametrize(
    ("friends", "seated"), [((), ["Sara", "Moosh"]), (["Ali"], ["Sara", "Ali"]), (["Ali", "Nima"], ["Sara", "Ali"])]
)
async def test_at_a_smaller_table_bots_give_up_their_seats_before_people(web, friends, seated):
    table = await Table.open(web, players=1)
    for _ in range(2):
        await table.do(0, "add_bot", level="easy")
    for name in friends:
        await table.join(name)
    await table.do(0, "configure", game=TIGER)
    room = await table.see()
    assert [seat["name"] for seat in room["seats"]] == seated
    assert {member["name"] for member in room["members"]} == {*seated, *friends}


@pytest.mark.parametrize("game", SHIPPED_GAMES)
async def test_bots_play_a_match_out_with_nobody_connected(http, game):
    table = await Table.open(http, game, players=1)
    await table.do(0, "stand")
    for level in ("hard", "easy"):
        await table.do(0, "add_bot", level=level)
    await table.do(0, "start")
    await table.until(lambda snapshot: snapshot["status"] == "finished", seconds=60)
    assert {move["by"] for move in (await http.get(f"{table.path}/matches/1")).json()["moves"]} == {"bot"}


async def test_an_outage_is_charged_to_nobody_and_clocks_and_bots_go_on_after_it(postgres):
    with Server(postgres.new_database(), bot_delay=1) as server:
        async with client(server.url) as http:
            timed = await Table.open(http, players=5, turn_seconds=3, informer="blind", deck="single")
            with_bot = await Table.open(http, players=1, informer="blind")
            await with_bot.do(0, "add_bot", level="normal")
            await asyncio.gather(with_bot.do(0, "start"), timed.do(0, "start"))
            await asyncio.gather(*(timed.do(who, "move", match=1, turn=1, move="steal") for who in range(3)))
            before = await timed.see()
            server.kill()
            await asyncio.sleep(max(2.5, before["deadline"] / 1000 - time.time()))
            server.start()

            after = await timed.until(lambda snapshot: snapshot["version"] > before["version"])
            assert (after["turn"], after["awaited"]) == (1, [3, 4])
            assert after["deadline"] > before["deadline"] + 2000
            await with_bot.until(lambda snapshot: snapshot["awaited"] == [0])
            timed_out = await timed.until(lambda snapshot: snapshot["turn"] == 2)
            assert timed_out["view"]["last"]["thieves"] == [0, 1, 2]
            await timed.do(0, "pause")
            paused = await timed.see()
            assert (paused["paused"], paused["deadline"]) == (True, None)
            await timed.play(lambda room: "steal")
            moves = (await http.get(f"{timed.path}/matches/1")).json()["moves"]
            assert [move["by"] for move in moves[:5]] == ["player"] * 3 + ["timeout"] * 2


async def test_with_two_processes_a_clock_that_runs_out_moves_once_for_each_late_seat(postgres):
    url = postgres.new_database()
    with Server(url) as one, Server(url) as two:
        async with client(one.url) as first, client(two.url) as second:
            here = await Table.open(first, players=4, start=True, turn_seconds=3, informer="blind")
            there = here.through(second)
            async with here.socket() as near, there.socket() as far:
                await there.do(0, "move", match=1, turn=1, move="steal")
                for socket in (near, far):
                    assert (await next_json(socket, lambda room: room["turn"] == 2))["view"]["last"]["thieves"] == [0]
            await here.do(0, "pause")
            await here.play(lambda room: "steal")
            moves = (await second.get(f"{here.path}/matches/1")).json()["moves"]
            first_turn = sorted((move["seat"], move["by"]) for move in moves if move["turn"] == 1)
            assert first_turn == [(0, "player"), (1, "timeout"), (2, "timeout"), (3, "timeout")]


@pytest.mark.parametrize("game", SHIPPED_GAMES)
async def test_the_outside_bot_in_the_docs_plays_a_match(site, web, game):
    (program,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / "writing-a-bot.md").read_text(), re.DOTALL)
    table = await Table.open(web, game, players=1)
    link = f"{site.url}/r/{table.code}"
    bot = await asyncio.create_subprocess_exec(sys.executable, "-c", program, link, stdout=asyncio.subprocess.PIPE)
    try:
        await table.until(lambda snapshot: len(snapshot["seats"]) == 2)
        await table.do(0, "start")
        result = (await table.play())["result"]
        printed = await asyncio.wait_for(bot.stdout.readline(), 20)
        assert printed.decode().strip() == f"Match 1: {'won' if 1 in result['winners'] else 'lost'}"
    finally:
        bot.kill()
        await bot.communicate()
