"""Fifty tables through two processes, while things break. FAULT_ROUNDS=10 makes it a long run."""

import asyncio
import json
import math
import os
import random
import resource
import signal
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass

import psutil
import pytest
import websockets
from playwright.async_api import expect

from app.ops.verify import verify
from scripts.harness.api import CHEESE, TIGER, Table, bearer, client, eventually, next_json, refusal
from scripts.harness.browser import open_as, until_live
from scripts.harness.postgres import Postgres
from scripts.harness.server import Server

TABLES = 50


@dataclass
class Storm:
    """Rations the moves, so that every table is still in play when each fault comes."""

    moves_each: float = 0

    @property
    def is_over(self):
        return self.moves_each == math.inf


class Player:
    """Plays over a socket to whichever process answers, and sends each command again until it is answered."""

    def __init__(self, table, seat, servers, storm, rng):
        self.table, self.seat, self.servers, self.storm, self.rng = table, seat, servers, storm, rng
        self.acknowledged = set()
        self.room = self.pending = self.done = None

    async def run(self):
        while True:
            url = f"ws://127.0.0.1:{self.rng.choice(self.servers).port}{self.table.path}/ws"
            with suppress(OSError, websockets.WebSocketException):
                headers = bearer(self.table.tokens[self.seat])
                async with websockets.connect(url, additional_headers=headers, proxy=None) as socket:
                    await self._play(socket)
            await asyncio.sleep(0.3)

    async def _play(self, socket):
        in_flight = False
        async for text in socket:
            frame = json.loads(text)
            if "reply" in frame:
                in_flight = False
                self._answered(frame["answer"])
            elif "error" not in frame:
                assert self.room is None or frame["version"] >= self.room["version"]
                self.room = frame
            if not in_flight and self.room and (command := self.pending or self._next_command()):
                while len(self.acknowledged) >= self.storm.moves_each:
                    await asyncio.sleep(0.1)
                await asyncio.sleep(0 if self.storm.is_over else self.rng.uniform(0, 0.8))
                self.pending, in_flight = command, True
                await socket.send(json.dumps({"id": 1, **command}))

    def _answered(self, answer):
        code = answer.get("error", {}).get("code")
        if code == "unavailable":
            return
        assert code is None, answer
        self.acknowledged.add((self.pending["match"], self.pending["turn"], self.seat, self.pending["move"]))
        self.done, self.pending = (self.pending["match"], self.pending["turn"]), None

    def _next_command(self):
        room = self.room
        lasting = [move for move in room["legal"] if self.storm.is_over or move not in ("steal", "reveal")]
        if room["legal"] and self.done != (room["match"], room["turn"]):
            return {
                "type": "move",
                "match": room["match"],
                "turn": room["turn"],
                "move": self.rng.choice(lasting),
            }
        return None


async def seat_players(http, number, servers, storm):
    table = await Table.open(http, (CHEESE, TIGER)[number % 2], players=(3, 2, 2, 1)[number % 4], turn_seconds=600)
    if number % 4 > 1:
        await table.do(0, "add_bot", level="normal")
    await table.do(0, "start")
    return [Player(table, seat, servers, storm, random.Random(number * 10 + seat)) for seat in range(len(table.tokens))]


async def break_things(postgres, servers, players, storm):
    async def some_play():
        storm.moves_each += 2
        before = sum(len(player.acknowledged) for player in players)

        async def moved_on():
            return sum(len(player.acknowledged) for player in players) >= before + TABLES / 2

        await eventually(moved_on, 60)

    await some_play()
    await asyncio.to_thread(servers[0].restart)
    await some_play()
    cut = "SELECT count(pg_terminate_backend(pid)) FROM pg_stat_activity WHERE application_name = 'dorehami-changes'"
    assert await asyncio.to_thread(postgres.sql, cut) == "2"
    await some_play()
    await asyncio.to_thread(postgres.crash)
    await asyncio.to_thread(postgres.start)
    await some_play()
    await asyncio.to_thread(servers[1].restart)


async def check_table(players):
    table = players[0].table
    await table.until(lambda room: room["status"] == "finished", seconds=90)
    for player in players:

        async def on_true_state(player=player):
            return player.room == await table.see(player.seat)

        await eventually(on_true_state, 30)
    record = await table.http.get(f"{table.path}/matches/1")
    verify(record.content)
    stored = Counter((1, move["turn"], move["seat"], move["move"]) for move in record.json()["moves"])
    assert all(stored[move] == 1 for player in players for move in player.acknowledged)
    assert {move["by"] for move in record.json()["moves"] if move["seat"] < len(players)} <= {"player"}


@pytest.mark.parametrize("round_", range(int(os.environ.get("FAULT_ROUNDS", "1"))))
async def test_no_acknowledged_move_is_lost_or_doubled_and_every_table_finishes(round_):
    with Postgres() as postgres:
        url = postgres.new_database()
        # Without one address for the site, each would put its own port into the snapshot's invitation.
        servers = [Server(url, bot_delay=0.05, public_url="http://dorehami.test") for _ in range(2)]
        # They start together on an empty database, and so race to migrate it.
        await asyncio.gather(*(asyncio.to_thread(server.start) for server in servers))
        with servers[0], servers[1]:
            async with client(servers[0].url) as http:
                storm = Storm()
                tables = [await seat_players(http, number, servers, storm) for number in range(TABLES)]
                async with asyncio.TaskGroup() as group:
                    playing = [group.create_task(player.run()) for players in tables for player in players]
                    await break_things(postgres, servers, [player for players in tables for player in players], storm)
                    storm.moves_each = math.inf
                    for players in tables:
                        await check_table(players)
                    for task in playing:
                        task.cancel()


async def test_while_the_database_is_down_or_hung_callers_and_pages_are_told_and_it_recovers(browsers):
    browsers.expects("503")
    with Postgres() as postgres, Server(postgres.new_database()) as server:
        async with client(server.url) as http:
            table = await Table.open(http, start=True, informer="blind")
            page = await open_as(await browsers.page(), table, 0)
            await until_live(page)

            async def is_healthy():
                return (await http.get("/healthz")).status_code == 200

            async with table.socket() as spectator:
                before = await next_json(spectator)
                postgres.crash()
                refused = await table.send(0, "move", match=1, turn=1, move="steal")
                assert (refusal(refused), refused.headers["retry-after"]) == ((503, "unavailable"), "1")
                assert not await is_healthy()
                assert "cannot reach its database" in (await http.get(f"/r/{table.code}")).text
                await page.click("#steal")
                await expect(page.locator("#connection")).to_contain_text("cannot reach its database")
                postgres.start()
                await eventually(is_healthy)
                await until_live(page)
                await table.move(1, "stay")
                after = await next_json(spectator)
                assert (after["version"], after["awaited"]) == (before["version"] + 1, [0])

            postmaster = psutil.Process(int((postgres.folder / "data/postmaster.pid").read_text().split()[0]))
            hung = [postmaster, *postmaster.children()]
            try:
                for process in hung:
                    process.send_signal(signal.SIGSTOP)
                answers = await asyncio.gather(
                    *(table.send(0, "move", match=1, turn=1, move="stay") for _ in range(12))
                )
                assert {refusal(answer) for answer in answers} == {(503, "unavailable")}
            finally:
                for process in hung:
                    process.send_signal(signal.SIGCONT)
            await eventually(is_healthy)
            await table.do(0, "move", match=1, turn=1, move="stay")
            assert (await table.see())["version"] == after["version"] + 1


async def test_a_full_disk_loses_nothing_that_was_acknowledged(tmp_path):
    """The system refuses to let the server's files grow, as a full disk does."""
    with Server(f"sqlite:///{tmp_path}/site.db", admin_password="key") as server:
        async with client(server.url) as http:
            table = await Table.open(http, players=6, start=True, informer="blind")
            room_to_grow = (tmp_path / "site.db-wal").stat().st_size + 120_000
            psutil.Process(server.process.pid).rlimit(resource.RLIMIT_FSIZE, (room_to_grow, resource.RLIM_INFINITY))
            moves = ({"match": 1, "turn": turn, "move": "stay"} for turn in range(1, 6) for _ in range(6))
            acknowledged = 0
            for number, move in enumerate(moves):
                answer = await table.send(number % 6, "move", **move)
                if answer.status_code != 200:
                    break
                acknowledged = answer.json()["version"]
            assert refusal(answer) == refusal(await http.get("/healthz")) == (503, "unavailable")
            assert "bytes-free" in (await http.post("/admin", data={"password": "key"}, follow_redirects=True)).text
            server.restart()
            assert (await table.see())["version"] == acknowledged > 0
            await table.do(number % 6, "move", **move)
