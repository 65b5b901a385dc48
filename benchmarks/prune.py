"""What `prune` costs for each group that it deletes, on a small site and a large one: `make bench BENCH=prune`.

Each site has as many deleted groups behind it as it has groups, and the same number of them is idle.
"""

import argparse
import asyncio
import os
import tempfile
import time

from sqlalchemy import RowMapping, select

from app.ops.rooms import prune
from app.service.wall_clock import now_ms
from app.store.database import schema
from app.store.database.connection import Database
from scripts.harness.api import Table, client
from scripts.harness.postgres import Postgres
from scripts.harness.server import Server

SIZES = (1_000, 20_000)
IDLE, TURNS = 100, 3
COPIED = ("rooms", "groups", "members", "grants", "matches", "events")


async def fill(url: str, size: int) -> None:
    """With copies of one group in mid-match. Those of each turn were last used a year before those of the next."""
    with Server(url, log_level="warning", quiet=True) as server:
        async with client(server.url) as http:
            await (source := await Table.open(http, start=True, turn_seconds=0)).play(moves=6)
    codes = [str(100_000_000 + number) for number in range(size)]
    idle = codes[:: size // (IDLE * TURNS)][: IDLE * TURNS]
    used_at = {code: now_ms() - 86_400_000 * (days_of(at % TURNS) + 1) for at, code in enumerate(idle)}

    def copy(row: RowMapping, code: str) -> dict[str, object]:
        own = {name: one.replace(source.code, code) if isinstance(one, str) else one for name, one in row.items()}
        return own | {name: used_at[code] for name in ("updated_at", "seen_at") if name in row and code in used_at}

    subscription = dict.fromkeys(("key", "endpoint", "p256dh", "auth", "language", "site"), "") | {"created_at": 0}
    async with Database(url, patient=True) as database, database.writing() as connection:
        for table in map(schema.metadata.tables.__getitem__, COPIED):
            rows = (await connection.execute(select(table))).mappings().all()
            await connection.execute(table.insert(), [copy(row, code) for code in codes for row in rows])
        await connection.execute(schema.deleted.insert(), [{"code": f"2{code[1:]}", "at": 0} for code in codes])
        await connection.execute(schema.subscriptions.insert(), [subscription | {"room": code} for code in codes])
        if database.postgres:
            await connection.exec_driver_sql("ANALYZE")


def days_of(turn: int) -> int:
    return 365 * (TURNS - turn)


async def compare(database: str, urls: list[str]) -> None:
    for url, size in zip(urls, SIZES, strict=True):
        await fill(url, size)
    seconds = dict.fromkeys(urls, 0.0)
    for turn in range(TURNS):
        for url in urls:
            os.environ["DATABASE_URL"], began = url, time.perf_counter()
            assert (await prune(days_of(turn), dry_run=False)).startswith(f"Deleted {IDLE} rooms")
            seconds[url] += time.perf_counter() - began
    small, large = (1000 * taken / (IDLE * TURNS) for taken in seconds.values())
    print(f"| {database} | {small:.1f} ms | {large:.1f} ms | {large / small:.2f} |", flush=True)


def main() -> None:
    print("| A group pruned | Among 1,000 | Among 20,000 | Ratio |\n|---|---|---|---|")
    with Postgres() as postgres, tempfile.TemporaryDirectory() as folder:
        asyncio.run(compare("SQLite", [f"sqlite:///{folder}/{size}.db" for size in SIZES]))
        asyncio.run(compare("Postgres", [postgres.new_database() for _ in SIZES]))


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    main()
