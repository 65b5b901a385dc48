"""The home page of a person in 500 groups, against one in 5: `make bench BENCH=home`.

Each group has a friend in it, and every other one a slow match under way. Both people are on one server.
"""

import argparse
import asyncio
import statistics
import tempfile
import time
from typing import Any

from scripts.harness.api import TIGER, Table, client, with_cookie
from scripts.harness.postgres import Postgres
from scripts.harness.server import Server

SIZES = (5, 500)
SAMPLES = 60
PAGES = {"The home page": "/", "The Me page": "/me"}


async def person_in(http: Any, groups: int) -> dict[str, str]:
    cookie = f"{groups:043}"
    for number in range(groups):
        await Table.open(http, TIGER, start=number % 2 == 0, cookie=cookie, turn_seconds=86400)
    headers: dict[str, str] = with_cookie(cookie)
    assert len((await http.get("/api/me", headers=headers)).json()["rooms"]) == groups
    return headers


async def compare(database: str, server: Any) -> None:
    async with client(server.url) as http:
        people = [await person_in(http, groups) for groups in SIZES]
        for name, path in PAGES.items():
            times: list[list[float]] = [[], []]
            for _ in range(SAMPLES):
                for headers, taken in zip(people, times, strict=True):
                    began = time.perf_counter()
                    (await http.get(path, headers=headers)).raise_for_status()
                    taken.append(1000 * (time.perf_counter() - began))
            few, many = map(statistics.median, times)
            print(f"| {name}, on {database} | {few:.1f} ms | {many:.1f} ms | {many / few:.2f} |", flush=True)


def main() -> None:
    print("| | In 5 groups | In 500 groups | Ratio |\n|---|---|---|---|")
    with Postgres() as postgres, tempfile.TemporaryDirectory() as folder:
        for database, url in (("Postgres", postgres.new_database()), ("SQLite", f"sqlite:///{folder}/site.db")):
            with Server(url, log_level="warning", quiet=True) as server:
                asyncio.run(compare(database, server))


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    main()
