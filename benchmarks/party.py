"""A large night on one core: `make bench BENCH=party`. It needs a second core.

60 people play its rounds at ten tables, and their pages go from table to hall to table as a browser's do. 140 more
watch the hall's show and guess at each chance that it gives them, and a TV shows it too.
"""

import argparse
import asyncio
import os
import random
import re
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlencode

import httpx
from websockets import ConnectionClosed

from app.domain.games.registry import GAMES
from benchmarks.rig import cpu_by_thread, cpu_since, percentile, postmaster, tree
from scripts.harness.api import CHEESE, client, eventually
from scripts.harness.party import Party
from scripts.harness.postgres import Postgres
from scripts.harness.server import Server

RESULT_SECONDS = 7
SERVER_CORE, *OTHER_CORES = sorted(os.sched_getaffinity(0))

_ADDRESS = re.compile(r'id="whereabouts" data-screen="/r/(\d+)')
_HALL = re.compile(r'data-hall="/r/(\d+)')
_GUESS_FORM = re.compile(r'(?s)<div id="guessing">.*?/r/(\d+)/do.*?name="turn" value="(\d+)"')


class Page:
    def __init__(self, socket: Any, heard: Callable[[str], None] = lambda frame: None) -> None:
        self.socket, self.version, self._changed = socket, 0, asyncio.Event()
        self.reading = asyncio.create_task(self._read(heard))

    async def _read(self, heard: Callable[[str], None]) -> None:
        with suppress(ConnectionClosed):
            async for frame in self.socket:
                heard(frame)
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


async def arrive(who: int) -> None:
    """One after another. In a single instant some would be told to try again, which only a real page does."""
    await asyncio.sleep(who / 30)


@dataclass
class Measured:
    moves: list[float] = field(default_factory=list)
    """Milliseconds until every player of its table had it."""
    guesses: list[int] = field(default_factory=list)
    """The status of each."""
    deals: list[float] = field(default_factory=list)
    """Milliseconds from a countdown's end until the last player was live at their new table."""


class Phone:
    """A player's. It goes on from a result as static/js/group/screens.js does."""

    def __init__(self, party: Any, who: int) -> None:
        self._party, self._who = party, who
        self._lingering: asyncio.Task[None] | None = None
        self.live_at_table: str | None = None
        self.live_at = 0.0

    async def follow(self) -> None:
        await arrive(self._who)
        path = f"/r/{self._party.code}/ws?lang={('fa', 'en')[self._who % 2]}"
        async with self._party.socket(self._who, path) as socket:
            self.page = Page(socket, self._heard)
            await self.page.reading

    def _heard(self, frame: str) -> None:
        if (address := _ADDRESS.search(frame)) and address[1] != self.live_at_table:
            self.live_at, self.live_at_table = time.time(), address[1]
            if self._lingering:
                self._lingering.cancel()
            self._lingering = None
        if (hall := _HALL.search(frame)) and not self._lingering:
            self._lingering = asyncio.create_task(self._go_on(hall[1]))

    async def _go_on(self, hall: str) -> None:
        await asyncio.sleep(RESULT_SECONDS)
        await self.page.socket.tell("go", code=hall)


async def keep_guessing(party: Any, who: int, seconds_a_move: float, measured: Measured) -> None:
    async def guess(code: str, turn: str) -> None:
        await asyncio.sleep(random.uniform(0, 4 * seconds_a_move))
        measured.guesses.append(await post(party.at(code), who, type="guess", match=1, turn=turn, guess="cat"))

    await arrive(who)
    path = f"/r/{party.code}/ws?lang={('fa', 'en')[who % 2]}"
    async with party.socket(who, path) as socket, asyncio.TaskGroup() as guessing:
        async for frame in socket:
            if form := _GUESS_FORM.search(frame):
                guessing.create_task(guess(*form.groups()))


async def show_on_tv(party: Any) -> None:
    async with party.socket(0, f"/r/{party.code}/tv/ws?lang=fa") as socket:
        async for _ in socket:
            pass


async def play_out(table: Any, phones: list[Phone], seconds_a_move: float, measured: Measured) -> None:
    while not (room := await table.see())["result"]:
        own = [phones[seat["member"] - 1] for seat in room["seats"]]
        move = "tip cat" if room["view"]["phase"] == "tip" else random.choice(["steal", "stay"])
        fields = urlencode({"type": "move", "match": 1, "turn": room["turn"], "move": move})
        await asyncio.sleep(random.expovariate(1 / seconds_a_move))
        began, pages = time.perf_counter(), [phone.page for phone in own]
        await pages[room["awaited"][0]].socket.move(table.code, fields)
        for page in pages:
            await page.shows(room["version"] + 1)
        measured.moves.append(1000 * (time.perf_counter() - began))


async def play_rounds(party: Any, phones: list[Phone], options: argparse.Namespace, measured: Measured) -> None:
    rounds = [{"game": CHEESE, "settings": {**GAMES[CHEESE].lively, "turn_seconds": 600}}] * options.rounds
    members, due = list(range(1, len(phones) + 1)), None
    await party.do(0, "start_night", rounds=rounds, members=members, break_seconds=options.break_seconds)
    seen = {None, party.code}

    async def all_are_at_new_tables() -> bool:
        return seen.isdisjoint(phone.live_at_table for phone in phones)

    for _ in rounds:
        await eventually(all_are_at_new_tables, options.break_seconds + 60)
        if due:
            measured.deals.append(1000 * max(one.live_at for one in phones) - due)
        tables = await party.tables()
        seen |= {table.code for table in tables}
        await asyncio.gather(*(play_out(table, phones, options.seconds_a_move, measured) for table in tables))
        due = (await party.see(0))["night"]["next_at"]


async def a_large_night(server: Any, pids: list[int], options: argparse.Namespace) -> None:
    async with client(server.url, limits=httpx.Limits()) as http, asyncio.TaskGroup() as group:
        party, measured = await Party.of(http, options.players + options.guessers), Measured()
        phones = [Phone(party, who) for who in range(options.players)]
        guessers = range(options.players, len(party.tokens))
        guessing = (keep_guessing(party, who, options.seconds_a_move, measured) for who in guessers)
        pages = list(map(group.create_task, (*(phone.follow() for phone in phones), *guessing, show_on_tv(party))))
        await asyncio.sleep(options.break_seconds)
        before, began = [cpu_by_thread(pid) for pid in pids], time.perf_counter()
        await play_rounds(party, phones, options, measured)
        seconds, cpu = time.perf_counter() - began, sum(map(cpu_since, pids, before))
        for page in pages:
            page.cancel()
    moves, guessed = measured.moves, measured.guesses.count(204)
    print(f"In {seconds:.0f} s, {len(moves)} moves and {guessed} guesses took {cpu / seconds:.0%} of one core.")
    print(f"Until all its players had a move: p50 {percentile(moves, 50):.1f} ms, p99 {percentile(moves, 99):.1f} ms.")
    for live in measured.deals:
        print(f"From a countdown's end, the last player was live at their new table in {live:.0f} ms.")


@contextmanager
def on_one_core() -> Iterator[tuple[Any, list[int]]]:
    """A server and its Postgres, with their process ids. The caller is moved to the other cores."""
    os.sched_setaffinity(0, OTHER_CORES)
    with Postgres() as postgres, Server(postgres.new_database(), log_level="warning", quiet=True) as server:
        pids = [server.process.pid, postmaster(postgres)]
        for thread in (thread for pid in pids for process in tree(pid) for thread in process.threads()):
            os.sched_setaffinity(thread.id, {SERVER_CORE})
        yield server, pids


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in (("players", 60), ("guessers", 140), ("rounds", 3), ("break-seconds", 15)):
        parser.add_argument(f"--{name}", type=int, default=default)
    parser.add_argument("--seconds-a-move", type=float, default=0.7, help="at each table, on average")
    options = parser.parse_args()
    with on_one_core() as (server, pids):
        asyncio.run(a_large_night(server, pids, options))


if __name__ == "__main__":
    main()
