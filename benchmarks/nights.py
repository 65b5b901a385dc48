"""A group's pages after 30 nights, and after 300: `make bench BENCH=nights`."""

import argparse
import asyncio
import statistics
import tempfile
import time
from pathlib import Path
from typing import Any

from scripts.harness.api import TIGER, client
from scripts.harness.machine_clock import MachineClock
from scripts.harness.party import Party
from scripts.harness.postgres import Postgres
from scripts.harness.server import Server

NIGHTS, PEOPLE, ASKED = (30, 300), 8, 25
PAGES = (
    "/r/{}",
    "/r/{}/group",
    "/r/{}/group/night?number=1",
    "/r/{}/group/standings?span=all",
    "/r/{}/group/records",
    "/api/rooms/{}/standings",
)


async def play_night(party: Any) -> None:
    await party.start_night([TIGER])
    for table in (await party.see(0))["tables"]:
        await party.at(table["code"]).do(table["members"][0] - 1, "resign", match=1)


async def compare(url: str, clock: MachineClock) -> None:
    async with client(url) as http:
        groups = [await Party.of(http, PEOPLE) for _ in NIGHTS]
        for left in range(max(NIGHTS), 0, -1):
            for party, nights in zip(groups, NIGHTS, strict=True):
                if left <= nights:
                    await play_night(party)
            clock.step(86400)
        assert [(await party.get("nights"))["nights"][0]["night"] for party in groups] == list(NIGHTS)
        # The nights went by in seconds, and a table that has closed leaves memory only after half a minute.
        await asyncio.sleep(45)
        print(f"| Median ms | {NIGHTS[0]} nights | {NIGHTS[1]} nights | Ratio |\n|---|---|---|---|")
        for page in PAGES:
            times: list[list[float]] = [[] for _ in groups]
            for number in range(ASKED):
                for party, taken in zip(groups, times, strict=True):
                    # So that nothing comes from what the last request left in memory.
                    await party.do(0, "describe", title=f"{page} {number}")
                    began = time.perf_counter()
                    (await http.get(page.format(party.code), headers=party.headers(0))).raise_for_status()
                    taken.append(1000 * (time.perf_counter() - began))
            few, many = map(statistics.median, times)
            print(f"| `{page.format('{code}')}` | {few:.1f} | {many:.1f} | {many / few:.2f} |")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Postgres() as postgres:
        clock = MachineClock(Path(folder))
        with Server(postgres.new_database(), env=clock.env, log_level="warning", quiet=True) as server:
            asyncio.run(compare(server.url, clock))


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    main()
