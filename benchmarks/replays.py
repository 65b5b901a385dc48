"""A party opens 25 replays of Lady and the Tiger at once, from one address: `make bench BENCH=replays`."""

import argparse
import asyncio
import statistics
import tempfile
import time
from typing import Any

from scripts.harness.api import TIGER, Table, client
from scripts.harness.server import Server

AT_ONCE = 25


async def opened(http: Any, code: str) -> tuple[float, float]:
    """The seconds until its page, and until its chart."""
    began, path = time.perf_counter(), f"/r/{code}/m/1"
    answer = (await http.get(path)).raise_for_status()
    page = time.perf_counter() - began
    while "data-follows" in answer.text:
        answer = (await http.get(f"{path}/chances", headers={"HX-Request": "true"})).raise_for_status()
    return page, time.perf_counter() - began


async def compare(url: str) -> None:
    async with client(url, timeout=300) as http:
        tables = [await Table.open(http, TIGER, start=True) for _ in range(AT_ONCE + 1)]
        for table in tables:
            await table.play()
        # The first starts the bots' process.
        await opened(http, tables.pop().code)
        times = await asyncio.gather(*(opened(http, table.code) for table in tables))
    print("| Seconds until | The first | Median | The last |\n|---|---|---|---|")
    for name, taken in zip(("The page", "Its chart"), zip(*times, strict=True), strict=True):
        print(f"| {name} | {min(taken):.2f} | {statistics.median(taken):.2f} | {max(taken):.2f} |")


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(f"sqlite:///{folder}/site.db", log_level="warning", quiet=True, rate_limits="on") as server,
    ):
        asyncio.run(compare(server.url))


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    main()
