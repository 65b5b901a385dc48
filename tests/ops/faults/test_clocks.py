"""Clocks and bots through an outage, and across processes."""

import asyncio
import time

from scripts.harness.api import Table, client, next_json
from scripts.harness.server import Server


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
