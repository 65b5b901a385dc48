"""A group of 20 with 200 matches, against one ten times as large: `make bench BENCH=groups`.

Both are made through the API, by splits into tables of two. Each match is resigned at once, so that its moves, which
grow in step with the matches, do not hide what grows faster.
"""

import argparse
import asyncio
import statistics
import time
from collections.abc import Awaitable, Callable
from typing import Any

from scripts.harness.api import client
from scripts.harness.party import Party
from scripts.harness.postgres import Postgres
from scripts.harness.server import Server

SIZES = ((20, 200), (200, 2000))
SAMPLES = 60
ROWS = ("rooms", "groups", "members", "grants", "matches", "events")


async def grown(http: Any, people: int, matches: int) -> Any:
    party = await Party.of(http, people)
    await party.do(0, "configure", game="lady-and-tiger")
    for _ in range(matches // (people // 2)):
        await party.do(0, "split", members=list(range(1, people + 1)))
        for table in (await party.see(0))["tables"]:
            await party.at(table["code"]).do(table["members"][0] - 1, "start")
            await party.at(table["code"]).do(table["members"][0] - 1, "resign", match=1)
    await party.do(0, "end_night")
    await party.do(0, "sit")
    return party


def trials(party: Any) -> dict[str, Callable[[int], Awaitable[Any]]]:
    def page(path: str) -> Callable[[int], Awaitable[Any]]:
        return lambda _: party.http.get(path, headers=party.headers(0))

    return {
        "The room's page": page(f"/r/{party.code}"),
        "The group's page": page(f"/r/{party.code}/group"),
        "Its standings": page(f"/r/{party.code}/group/standings?span=all"),
        "A snapshot": page(party.path),
        "Sitting down or standing up": lambda n: party.send(5, ("sit", "stand")[n % 2]),
        "Changing a setting": lambda n: party.send(0, "configure", settings={"turn_seconds": 60 + n}),
        "Changing a name": lambda n: party.send(6, "profile", name=f"Name {n}"),
        "Opening a table": lambda _: party.send(0, "split", members=[8, 9, 10]),
    }


async def compare(postgres: Any, servers: list[Any]) -> None:
    async with client(servers[0].url) as one, client(servers[1].url) as other:
        parties = [await grown(http, *size) for http, size in zip((one, other), SIZES, strict=True)]
        stored = " + ".join(f"(SELECT sum(pg_column_size(one.*)) FROM {table} one)" for table in ROWS)
        small, large = (int(postgres.sql(f"SELECT {stored}", server.database_url)) / 1000 for server in servers)
        print(f"| Its stored rows | {small:,.0f} KB | {large:,.0f} KB | {large / small:.2f} |")
        for name in trials(parties[0]):
            times: list[list[float]] = [[], []]
            for number in range(SAMPLES):
                for party, taken in zip(parties, times, strict=True):
                    began = time.perf_counter()
                    (await trials(party)[name](number)).raise_for_status()
                    taken.append(1000 * (time.perf_counter() - began))
            small, large = map(statistics.median, times)
            print(f"| {name} | {small:.1f} ms | {large:.1f} ms | {large / small:.2f} |", flush=True)


def main() -> None:
    print("| | 20 people, 200 matches | 200 people, 2,000 matches | Ratio |\n|---|---|---|---|")
    options: dict[str, Any] = {"log_level": "warning", "quiet": True}
    with (
        Postgres() as postgres,
        Server(postgres.new_database(), **options) as one,
        Server(postgres.new_database(), **options) as other,
    ):
        asyncio.run(compare(postgres, [one, other]))


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    main()
