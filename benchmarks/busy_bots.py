"""Whether thinking bots hold up other tables: `python -m benchmarks.busy_bots`.

One table of people is timed, from sending a move to its answer, in turns with and without 20 hard bots at work.
"""

import argparse
import asyncio
import statistics
import time
from typing import Any

from scripts.harness.api import TIGER, Table, client
from scripts.harness.postgres import Postgres
from scripts.harness.server import Server

BOTS = 20
SLICES = 4
MOVES_PER_SLICE = 150


async def time_moves(table: Any, count: int) -> list[float]:
    latencies: list[float] = []
    while len(latencies) < count:
        room = await table.see()
        if room["status"] != "playing":
            await table.do(0, "configure")
            await table.do(0, "start")
            continue
        seat = room["awaited"][0]
        move = (await table.see(seat))["legal"][-1]
        await asyncio.sleep(0.01)
        began = time.perf_counter()
        await table.do(seat, "move", match=room["match"], turn=room["turn"], move=move)
        latencies.append(1000 * (time.perf_counter() - began))
    return latencies


async def keep_thinking(table: Any) -> None:
    """With two hard bots and no pause, one of them is thinking at every moment."""
    while True:
        room = await table.see()
        if room["status"] != "playing":
            await table.do(0, "configure")
            await table.do(0, "start")
        elif room["paused"]:
            await table.do(0, "resume")
        await asyncio.sleep(2)


async def measure(url: str) -> None:
    async with client(url) as http:
        people = await Table.open(http, players=4)
        bot_tables = [await Table.open(http, TIGER, players=1) for _ in range(BOTS)]
        for table in bot_tables:
            for command in ({"kind": "stand"}, *[{"kind": "add_bot", "level": "hard"}] * 2):
                await table.do(0, **command)
        await time_moves(people, MOVES_PER_SLICE)
        quiet, busy = [], []
        for _ in range(SLICES):
            quiet += await time_moves(people, MOVES_PER_SLICE)
            keepers = [asyncio.create_task(keep_thinking(table)) for table in bot_tables]
            await asyncio.sleep(2.5)
            busy += await time_moves(people, MOVES_PER_SLICE)
            for keeper, table in zip(keepers, bot_tables, strict=True):
                keeper.cancel()
                await table.send(0, "pause")
            await asyncio.sleep(2)
    cuts = [statistics.quantiles(latencies, n=100) for latencies in (quiet, busy)]
    print(f"| A move at another table, ms | No bots | {BOTS} thinking | Ratio |\n|---|---|---|---|")
    for name, at in (("p50", 49), ("p99", 98)):
        print(f"| {name} | {cuts[0][at]:.1f} | {cuts[1][at]:.1f} | {cuts[1][at] / cuts[0][at]:.2f} |")


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    with Postgres() as postgres, Server(postgres.new_database(), quiet=True) as server:
        asyncio.run(measure(server.url))
