"""One large table on one core: `make bench BENCH=all_together`. It needs a second core.

24 people play Cheese Party while 100 members and a TV watch, and beside them four play alone. Every page is a
socket, and choices come one at a time, five a second.
"""

import argparse
import asyncio
import random
import time
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any
from urllib.parse import urlencode

import httpx

from benchmarks.party import Page, on_one_core
from benchmarks.rig import cpu_by_thread, cpu_since, percentile
from scripts.harness.api import PARTY, client
from scripts.harness.party import Party


@dataclass
class Measured:
    reveals: list[float] = field(default_factory=list)
    """Milliseconds from the last choice until every player had the reveal."""
    choices: list[float] = field(default_factory=list)
    """Milliseconds of CPU, of the app and Postgres, for each sealed choice."""


class Gathering:
    def __init__(self, party: Any, pages: list[Page], players: int) -> None:
        self.party, self.pages, self.players, self.measured = party, pages, players, Measured()

    @classmethod
    async def of(cls, http: Any, stack: AsyncExitStack, players: int, watchers: int) -> "Gathering":
        party = await Party.of(http, players + watchers, PARTY, laps="two", last_call="off")
        paths = [(who, f"/r/{party.code}/ws?lang={('fa', 'en')[who % 2]}") for who in range(players + watchers)]
        paths += [(0, f"/r/{party.code}/tv/ws?lang=fa")] if watchers else []
        pages = [Page(await stack.enter_async_context(party.socket(who, path))) for who, path in paths]
        await party.do(0, "start")
        return cls(party, pages, players)

    async def _move(self, room: dict[str, Any], seat: int, move: str) -> float:
        fields = urlencode({"type": "move", "match": room["match"], "turn": room["turn"], "move": move})
        room["version"], began = room["version"] + 1, time.perf_counter()
        await self.pages[seat].socket.move(self.party.code, fields)
        for page in self.pages[: self.players]:
            await page.shows(room["version"])
        return 1000 * (time.perf_counter() - began)

    async def _caught_up(self, room: dict[str, Any]) -> None:
        for page in self.pages:
            await page.shows(room["version"])

    async def play_round(self, pids: list[int], seconds_a_choice: float) -> None:
        if (room := await self.party.see(0))["result"]:
            await self.party.do(0, "rematch", match=room["match"], start=True)
            room = await self.party.see(0)
        await self._move(room, room["awaited"][0], "tip cat")
        *early, last = (room := await self.party.see(0))["awaited"]
        await self._caught_up(room)
        before = [cpu_by_thread(pid) for pid in pids]
        for seat in early:
            await self._move(room, seat, random.choice(["steal", "stay"]))
            await asyncio.sleep(seconds_a_choice)
        await self._caught_up(room)
        self.measured.choices.append(1000 * sum(map(cpu_since, pids, before)) / len(early))
        self.measured.reveals.append(await self._move(room, last, "steal"))
        await self._caught_up(room)


async def compare(server: Any, pids: list[int], options: argparse.Namespace) -> None:
    async with client(server.url, limits=httpx.Limits()) as http, AsyncExitStack() as stack:
        sizes = {"4 players": (4, 0), "24 players": (24, 0), "24 players, 100 watchers and a TV": (24, 100)}
        tables = {name: await Gathering.of(http, stack, *size) for name, size in sizes.items()}
        for number in range(1 + options.rounds):
            for table in tables.values():
                await table.play_round(pids, options.seconds_a_choice)
                # The first round compiles the templates.
                table.measured = table.measured if number else Measured()
    small = fmean(tables["4 players"].measured.choices)
    for name, table in tables.items():
        reveals, choice = table.measured.reveals, fmean(table.measured.choices)
        print(f"{name}: a reveal in {percentile(reveals, 50):.0f} ms, p99 {percentile(reveals, 99):.0f} ms.", end=" ")
        print(f"A sealed choice costs {choice:.1f} ms, {choice / small:.1f} times that of four.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=24)
    parser.add_argument("--seconds-a-choice", type=float, default=0.2)
    options = parser.parse_args()
    with on_one_core() as (server, pids):
        asyncio.run(compare(server, pids, options))


if __name__ == "__main__":
    main()
