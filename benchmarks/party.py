"""A large party on one core: `make bench BENCH=party`. It needs a second core.

60 people play at ten tables, by POST and with page sockets. 140 more watch those tables and guess every round.
"""

import argparse
import asyncio
import os
import random
import re
import time
from contextlib import AsyncExitStack
from typing import Any

from benchmarks.rig import cpu_by_thread, cpu_since, percentile, postmaster, tree
from scripts.harness.api import client
from scripts.harness.party import Party
from scripts.harness.postgres import Postgres
from scripts.harness.server import Server

PLAYERS, GUESSERS, SECONDS = 60, 140, 120
SECONDS_A_MOVE = 0.7
SERVER_CORE, *OTHER_CORES = sorted(os.sched_getaffinity(0))


class Page:
    def __init__(self, socket: Any) -> None:
        self.version, self._changed = 0, asyncio.Event()
        self.reading = asyncio.create_task(self._read(socket))

    async def _read(self, socket: Any) -> None:
        async for frame in socket:
            if version := re.search(r'data-version="(\d+)"', frame):
                self.version = int(version[1])
                self._changed.set()

    async def shows(self, version: int) -> None:
        while self.version < version:
            self._changed.clear()
            await self._changed.wait()


async def post(table: Any, who: int, **fields: object) -> int:
    headers = {**table.headers(who), "HX-Request": "true"}
    status: int = (await table.http.post(f"/r/{table.code}/do", data=fields, headers=headers)).status_code
    return status


async def keep_playing(
    table: Any, pages: list[Page], guessers: list[int], latencies: list[float], guessed: list[int]
) -> None:
    async def guess(who: int, room: Any) -> None:
        await asyncio.sleep(random.uniform(0, 4 * SECONDS_A_MOVE))
        guessed.append(await post(table, who, type="guess", match=room["match"], turn=room["turn"], guess="cat"))

    async with asyncio.TaskGroup() as guessing:
        while True:
            room = await table.see()
            if room["result"]:
                await table.do(0, "rematch", match=room["match"], start=True)
                continue
            view, seat = room["view"], room["awaited"][0]
            if view["phase"] == "choose" and not any(player["decided"] for player in view["players"]):
                for who in guessers:
                    guessing.create_task(guess(who, room))
            await asyncio.sleep(random.expovariate(1 / SECONDS_A_MOVE))
            move = "tip cat" if view["phase"] == "tip" else random.choice(["steal", "stay"])
            began = time.perf_counter()
            await post(
                table, room["seats"][seat]["member"] - 1, type="move", match=room["match"], turn=room["turn"], move=move
            )
            for page in pages:
                await page.shows(room["version"] + 1)
            latencies.append(1000 * (time.perf_counter() - began))


async def a_large_party(server: Any, pids: list[int]) -> None:
    async with client(server.url) as http, AsyncExitStack() as sockets:
        party = await Party.of(http, PLAYERS + GUESSERS, informer="peek", deck="even")
        await party.do(0, "split", members=list(range(1, PLAYERS + 1)))
        await party.do(0, "start_tables")
        latencies: list[float] = []
        guessed: list[int] = []
        games = []
        for number, listed in enumerate(tables := (await party.see())["tables"]):
            table, players = party.at(listed["code"]), [member - 1 for member in listed["members"]]
            guessers, pages = list(range(PLAYERS + number, PLAYERS + GUESSERS, len(tables))), []
            for who in players + guessers:
                path = f"/r/{table.code}/ws?lang={('fa', 'en')[who % 2]}"
                pages.append(Page(await sockets.enter_async_context(table.socket(who, path))))
            games.append(keep_playing(table, pages[: len(players)], guessers, latencies, guessed))
        await asyncio.sleep(10)
        before = [cpu_by_thread(pid) for pid in pids]
        done, playing = await asyncio.wait(map(asyncio.create_task, games), timeout=SECONDS)
        busy = sum(map(cpu_since, pids, before)) / SECONDS
        for task in playing:
            task.cancel()
        assert not done, done.pop().exception()
        print(f"{len(latencies)} moves and {guessed.count(204)} guesses took {busy:.0%} of one core.")
        p50, p99 = percentile(latencies, 50), percentile(latencies, 99)
        print(f"Until all six players had a move: p50 {p50:.1f} ms, p99 {p99:.1f} ms.")


def main() -> None:
    os.sched_setaffinity(0, OTHER_CORES)
    with Postgres() as postgres, Server(postgres.new_database(), log_level="warning", quiet=True) as server:
        pids = [server.process.pid, postmaster(postgres)]
        for thread in (thread for pid in pids for process in tree(pid) for thread in process.threads()):
            os.sched_setaffinity(thread.id, {SERVER_CORE})
        asyncio.run(a_large_party(server, pids))


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    main()
