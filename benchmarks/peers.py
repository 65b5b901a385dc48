"""Dorehami against boardgame.io and Colyseus, on the same work in one run: `make bench`."""

import argparse
import platform
import statistics
import sys
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path

from benchmarks.rig import Driver, Tally, driver, megabytes, percentile, postmaster, running, timing_flushes
from scripts.harness.postgres import Postgres, free_port
from scripts.harness.server import Server

TABLES = 100
WARM_UP_MOVES = 5000
FLAT_OUT_MOVES = 1500
PACED_MOVES, PACED_RATE = 300, 100
EXTRA_SOCKETS = 4000
BROWSERS, DURABLE = "Dorehami, as browsers use it", "boardgame.io, durable"


@dataclass
class Entrant:
    name: str
    kind: str
    url: str
    pid: int
    pages: bool = False
    flat_out: Tally = field(default_factory=Tally)
    paced: Tally = field(default_factory=Tally)
    flushes: list[float] = field(default_factory=list)
    socket_kb: float = 0


def start_entrants(stack: ExitStack, postgres: Postgres, most_of_a_kind: int | None) -> list[Entrant]:
    entrants = []
    for name, kind, pages in (
        (BROWSERS, "browsers", True),
        ("Dorehami, JSON sockets", "dorehami", False),
        ("Dorehami, JSON and page sockets", "dorehami", True),
    )[:most_of_a_kind]:
        server = stack.enter_context(Server(postgres.new_database(), log_level="warning", quiet=True))
        entrants.append(Entrant(name, kind, server.url, server.process.pid, pages))
    for name, kind, script, extra in (
        (DURABLE, "boardgame", "boardgame-server.js", (postgres.new_database(),)),
        ("boardgame.io, in memory", "boardgame", "boardgame-server.js", ()),
        ("Colyseus, in memory", "colyseus", "colyseus-server.js", ()),
    )[:most_of_a_kind]:
        port = free_port()
        process = stack.enter_context(running("node", script, port, *extra))
        assert process.stdout
        assert "ready\n" in process.stdout, f"{name} did not start"
        entrants.append(Entrant(name, kind, f"http://127.0.0.1:{port}", process.pid))
    return entrants


def measure(load: Driver, entrants: list[Entrant], database: int, slices: int) -> None:
    for one in entrants:
        load.ask("open", one.name, kind=one.kind, urls=[one.url], tables=TABLES, pages=one.pages)
        # Before any load, since a heap that has already grown would hide what sockets take.
        load.ask("open", "crowd", kind=one.kind, urls=[one.url], tables=TABLES // 10)
        before = megabytes(one.pid)
        load.ask("spectators", "crowd", count=EXTRA_SOCKETS, onPage=one.pages)
        one.socket_kb = (megabytes(one.pid) - before) * 1024 / EXTRA_SOCKETS
        load.ask("close", "crowd")
        load.load(one.name, one.pid, WARM_UP_MOVES)
    # In turns and in short slices, so that a noisy machine slows them alike.
    for _ in range(slices):
        for one in entrants:
            load.load(one.name, one.pid, FLAT_OUT_MOVES, into=one.flat_out)
            with timing_flushes(one.flushes):
                load.load(one.name, one.pid, PACED_MOVES, PACED_RATE, into=one.paced, database=database)


def report(entrants: list[Entrant]) -> None:
    print(f"Python {platform.python_version()}, at {Path(sys.executable).resolve()}\n")
    print("| | CPU ms a move, flat out | paced | Postgres, paced | p50 / p99 ms, paced | Bytes a move | KB a socket |")
    print("|---|---|---|---|---|---|---|")
    for one in entrants:
        flat = one.flat_out
        database = "" if "memory" in one.name else f"{one.paced.database_ms:.2f}"
        sent = flat.per_move(flat.sent)
        cpu = f"{flat.cpu_ms:.2f} | {one.paced.cpu_ms:.2f} | {database}"
        print(f"| {one.name} | {cpu} | {one.paced.p50_p99} | {sent:,.0f} | {one.socket_kb:.0f} |")

    browsers, durable = (one for one in entrants if one.name in (BROWSERS, DURABLE))
    frames = browsers.flat_out.page_frames
    p99 = [percentile(one.paced.latencies, 99) for one in (browsers, durable)]
    cost = [one.paced.cpu_ms + one.paced.database_ms for one in (browsers, durable)]
    print("\n| Ratio | Measured | At most | |\n|---|---|---|---|")
    for name, ratio, target in (
        ("The browsers' path with its Postgres, paced, to durable boardgame.io with its", cost[0] / cost[1], 0.6),
        ("Its p99, to durable boardgame.io's", p99[0] / p99[1], 1),
        ("The largest page frame for an ordinary move, to 2 KB", max(frames["ordinary"]) / 2048, 1),
    ):
        print(f"| {name} | {ratio:.3f} | {target:.3f} | {'met' if ratio <= target else '**missed**'} |")
    print(f"\nWhile the browsers were paced, the disk's slowest flush took {max(browsers.flushes):.0f} ms.")

    print("\n| Page frames of a move that | Share | Median bytes | Largest |\n|---|---|---|---|")
    for kind, name in (("ordinary", "is ordinary"), ("showing", "shows a card"), ("ending", "ends the match")):
        sizes, count = frames[kind], sum(map(len, frames.values()))
        print(f"| {name} | {len(sizes) / count:.0%} | {statistics.median(sizes):,.0f} | {max(sizes):,} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slices", type=int, default=5)
    parser.add_argument("--floors", action="store_true", help="measure only the two that the floors compare")
    asked = parser.parse_args()
    with ExitStack() as stack:
        load, postgres = stack.enter_context(driver()), stack.enter_context(Postgres())
        entrants = start_entrants(stack, postgres, 1 if asked.floors else None)
        measure(load, entrants, postmaster(postgres), asked.slices)
        report(entrants)


if __name__ == "__main__":
    main()
