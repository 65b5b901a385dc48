"""Dorehami at ten times the size, idle, before a crowd and with a long past: `make bench BENCH=growth`."""

import argparse
import asyncio
import statistics
import time
from typing import Any

from benchmarks.rig import Driver, Tally, cpu_by_thread, cpu_since, driver, percentile
from scripts.harness.api import client
from scripts.harness.postgres import Postgres
from scripts.harness.server import Server

QUIET: dict[str, Any] = {"log_level": "warning", "quiet": True}
PLANS = {
    "reading a match's log": "SELECT seq FROM events WHERE room = '000000007' AND match = 500 AND seq > 0 ORDER BY seq",
    "the sweep": "SELECT min(wake_at) FROM rooms WHERE wake_at IS NOT NULL",
}


def row(what: str, usual: float, grown: float, unit: str) -> None:
    print(f"| {what} | {usual:.2f} {unit} | {grown:.2f} {unit} | {grown / usual:.2f} |", flush=True)


def in_turns(load: Driver, pids: dict[str, int], moves: int, rate: float = 0) -> list[Tally]:
    tallies = {name: Tally() for name in pids}
    for _ in range(3):
        for name, pid in pids.items():
            load.load(name, pid, moves, rate, into=tallies[name])
    return list(tallies.values())


def idle_cpu_ms(*pids: int) -> list[float]:
    before = [cpu_by_thread(pid) for pid in pids]
    time.sleep(6)
    return [1000 * cpu_since(pid, began) / 6 for pid, began in zip(pids, before, strict=True)]


def against_the_usual(load: Driver, postgres: Postgres, usual: Server) -> None:
    with Server(postgres.new_database(), **QUIET) as large:
        load.ask("open", "large", kind="dorehami", urls=[large.url], tables=1000)
        pids = {"usual": usual.process.pid, "large": large.process.pid}
        load.load("large", pids["large"], 8000)
        small, big = in_turns(load, pids, 4000)
        row("CPU a move: 100 tables, and 1,000 with 5,000 sockets", small.cpu_ms, big.cpu_ms, "ms")
        few, many = idle_cpu_ms(*pids.values())
        row("CPU a second while nobody moves: 500 sockets, and 5,000", few, many, "ms")
        load.ask("close", "large")


def a_crowd(load: Driver, server: Server) -> None:
    for name in ("alone", "watched"):
        load.ask("open", name, kind="dorehami", urls=[server.url], tables=1, playersOnly=True)
    load.ask("spectators", "watched", count=1000, onPage=True)
    alone, watched = in_turns(load, dict.fromkeys(("alone", "watched"), server.process.pid), 60, 8)
    usual, crowded = percentile(alone.latencies, 50), percentile(watched.latencies, 50)
    row("p50 until the players have a move: no crowd, and 1,000 spectators", usual, crowded, "ms")
    row("CPU a move: the same", alone.cpu_ms, watched.cpu_ms, "ms")
    load.ask("close", "watched")


def copy_rooms(postgres: Postgres, url: str, source: str, first: int, count: int, matches: int = 1) -> None:
    """Copies of one room, each with its present match `matches` times over."""
    copies, code = f"generate_series({first}, {first + count - 1}) copy", "lpad(copy::text, 9, '0')"
    own = f"{copies} WHERE room = '{source}'"
    present = f"generate_series(1, {matches}) n, {own} AND match = (SELECT match FROM rooms WHERE code = '{source}')"
    postgres.sql(
        f"""INSERT INTO rooms SELECT {code}, version, {matches}, 0, 0, NULL, NULL, {code}, 0, length,
            jsonb_set(lobby::jsonb, '{{match}}', '{matches}') FROM rooms, {copies} WHERE code = '{source}';
        INSERT INTO groups SELECT {code}, version, replace(data, '{source}', {code}) FROM groups, {own};
        INSERT INTO members SELECT {code}, member, data, 0, 0 FROM members, {own};
        INSERT INTO matches SELECT {code}, n, {code}, setup, players FROM matches, {present};
        INSERT INTO events SELECT {code}, n, seq, at, kind, data FROM events, {present}; ANALYZE""",
        url,
    )


async def opening_ms(places: list[tuple[str, int]]) -> list[float]:
    """The median time to open a room that is not in memory, at each server's own range of copies, in turns."""
    times: list[list[float]] = [[] for _ in places]
    async with client("") as http:
        for copy in range(100):
            for (url, first), taken in zip(places, times, strict=True):
                began = time.perf_counter()
                (await http.get(f"{url}/api/rooms/{first + copy:09}")).raise_for_status()
                taken.append(1000 * (time.perf_counter() - began))
    return [statistics.median(taken) for taken in times]


def a_long_past(load: Driver, postgres: Postgres) -> None:
    with Server(postgres.new_database(), **QUIET) as young, Server(postgres.new_database(), **QUIET) as old:
        (code,) = load.ask("open", "source", kind="dorehami", urls=[young.url], tables=1)["codes"]
        load.ask("run", "source", moves=15, rate=0)
        load.ask("close", "source")
        for table in ("rooms", "groups", "members", "matches", "events"):
            saved = postgres.folder / table
            postgres.sql(f"COPY {table} TO '{saved}'", young.database_url)
            postgres.sql(f"COPY {table} FROM '{saved}'", old.database_url)
        moves = int(
            postgres.sql(
                "SELECT count(*) FROM events JOIN rooms USING (match) WHERE kind = 'move_made'", old.database_url
            )
        )
        copy_rooms(postgres, young.database_url, code, 0, 100)
        copy_rooms(postgres, old.database_url, code, 0, 100, matches=500)
        copy_rooms(postgres, old.database_url, code, 100, max(100, 1_000_000 // moves - 50_000))
        stored = int(postgres.sql("SELECT count(*) FROM events WHERE kind = 'move_made'", old.database_url))
        new, ordinary, veteran = asyncio.run(opening_ms([(young.url, 0), (old.url, 100), (old.url, 0)]))
        row(f"Opening a room: on a new site, and with {stored:,} moves stored", new, ordinary, "ms")
        row("Opening a room: a new one, and one after 500 matches", ordinary, veteran, "ms")
        print()
        for name, query in PLANS.items():
            plan = postgres.sql(f"EXPLAIN ANALYZE {query}", old.database_url)
            print(
                f"The plan for {name} {'SCANS A TABLE' if 'Seq Scan' in plan else 'uses indexes only'}:",
                plan.splitlines()[-1],
            )


def main() -> None:
    print("| | The usual | Grown | Ratio |\n|---|---|---|---|")
    with driver() as load, Postgres() as postgres:
        with Server(postgres.new_database(), **QUIET) as usual:
            load.ask("open", "usual", kind="dorehami", urls=[usual.url], tables=100)
            load.load("usual", usual.process.pid, 4000)
            against_the_usual(load, postgres, usual)
            load.ask("close", "usual")
            a_crowd(load, usual)
        a_long_past(load, postgres)


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    main()
