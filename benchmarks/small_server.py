"""A full house on one core: `make bench BENCH=small_server`. It needs a second core for the driver.

200 tables have a move every two seconds each, up one of five page sockets, while hard bots play at ten more.
"""

import argparse
import asyncio
import os
import tempfile
import threading
from typing import Any

from benchmarks.rig import Driver, driver, megabytes, postmaster, timing_flushes, tree
from scripts.harness.api import CHEESE, TIGER, Table, client
from scripts.harness.postgres import Postgres
from scripts.harness.server import Server

TABLES, MOVES_A_SECOND, SECONDS = 200, 100, 30
BOT_TABLES = 10
SERVER_CORE, *OTHER_CORES = sorted(os.sched_getaffinity(0))


async def keep_bots_playing(url: str, stop: threading.Event) -> None:
    async with client(url) as http:
        tables: list[Any] = [await Table.open(http, (CHEESE, TIGER)[n % 2], players=1) for n in range(BOT_TABLES)]
        for table in tables:
            await table.do(0, "stand")
            await table.do(0, "add_bot", level="hard")
            await table.do(0, "add_bot", level="hard")
        while not stop.is_set():
            for table in tables:
                if (await table.see())["status"] != "playing":
                    await table.do(0, "configure")
                    await table.do(0, "start")
            await asyncio.sleep(2)


def measure(load: Driver, name: str, database_url: str, database: int = 0) -> None:
    with Server(database_url, log_level="warning", bot_delay=1.8, quiet=True) as server:
        pids = [server.process.pid, *filter(None, [database])]
        for process in (process for pid in pids for process in tree(pid)):
            for thread in process.threads():
                os.sched_setaffinity(thread.id, {SERVER_CORE})
        load.ask("open", name, kind="browsers", urls=[server.url], tables=TABLES)
        flushes: list[float] = []
        stop = threading.Event()
        bots = threading.Thread(target=asyncio.run, args=[keep_bots_playing(server.url, stop)])
        bots.start()
        try:
            load.ask("run", name, moves=5 * MOVES_A_SECOND, rate=MOVES_A_SECOND)
            with timing_flushes(flushes):
                tally = load.load(name, pids[0], SECONDS * MOVES_A_SECOND, MOVES_A_SECOND, database=database)
        finally:
            stop.set()
            bots.join()
        busy = (tally.cpu + tally.database_cpu) / tally.seconds
        print(f"| {name} | {tally.p50_p99} | {busy:.0%} | {megabytes(*pids):.0f} | {max(flushes):.0f} |", flush=True)
        load.ask("close", name)


def main() -> None:
    # The first core is kept for the server. Everything else, the driver included, runs on the others.
    os.sched_setaffinity(0, OTHER_CORES)
    print("| Database | p50 / p99 ms, until all five pages have a move | Of one core | MB | Slowest flush, ms |")
    print("|---|---|---|---|---|")
    with driver() as load, tempfile.TemporaryDirectory() as folder:
        with Postgres() as postgres:
            measure(load, "Postgres", postgres.new_database(), postmaster(postgres))
        measure(load, "SQLite", f"sqlite:///{folder}/site.db")


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    main()
