"""What matches that wait for days cost an idle process: `make bench BENCH=slow`."""

import argparse
import asyncio
import time

from benchmarks.growth import QUIET, copy_rooms, idle_cpu_ms
from scripts.harness.api import TIGER, Table, client
from scripts.harness.postgres import Postgres
from scripts.harness.server import Server

MATCHES = 10_000


async def a_slow_match(url: str) -> str:
    async with client(url) as http:
        return str((await Table.open(http, TIGER, start=True, turn_seconds=86400)).code)


def main() -> None:
    with (
        Postgres() as postgres,
        Server(postgres.new_database(), **QUIET) as empty,
        Server(postgres.new_database(), **QUIET) as full,
    ):
        code = asyncio.run(a_slow_match(full.url))
        time.sleep(3)
        copy_rooms(postgres, full.database_url, code, 0, MATCHES - 1)
        alarm = f"(SELECT wake_at, deadline FROM rooms WHERE code = '{code}')"
        postgres.sql(f"UPDATE rooms SET (wake_at, deadline) = {alarm}; ANALYZE", full.database_url)
        time.sleep(10)
        slices = [idle_cpu_ms(empty.process.pid, full.process.pid) for _ in range(5)]
        none, many = (sum(costs) / len(costs) for costs in zip(*slices, strict=True))
        print(f"CPU ms a second: {none:.2f} with none, {many:.2f} with {MATCHES:,}, a ratio of {many / none:.2f}.")


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    main()
