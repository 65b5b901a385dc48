"""Dorehami against boardgame.io and Colyseus, on the same work in one run: `make bench`."""

import argparse
import statistics
from contextlib import ExitStack
from dataclasses import dataclass, field

from benchmarks.rig import Driver, Tally, driver, megabytes, percentile, postmaster, running, timing_flushes
from tests.support.postgres import Postgres, free_port
from tests.support.server import Server

TABLES = 100
WARM_UP_MOVES = 5000
FLAT_OUT_MOVES = 1500
PACED_MOVES, PACED_RATE = 300, 100
EXTRA_SOCKETS = 4000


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


def start_entrants(stack: ExitStack, postgres: Postgres) -> list[Entrant]:
    entrants = []
    for name, pages in (("Dorehami", False), ("Dorehami, with pages", True)):
        server = stack.enter_context(Server(postgres.new_database(), log_level="warning", quiet=True))
        entrants.append(Entrant(name, "dorehami", server.url, server.process.pid, pages))
    for name, kind, script, extra in (
        ("boardgame.io, durable", "boardgame", "boardgame-server.js", (postgres.new_database(),)),
        ("boardgame.io, in memory", "boardgame", "boardgame-server.js", ()),
        ("Colyseus, in memory", "colyseus", "colyseus-server.js", ()),
    ):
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
            load.load(one.name, one.pid, FLAT_OUT_MOVES, into=one.flat_out, database=database)
            with timing_flushes(one.flushes):
                load.load(one.name, one.pid, PACED_MOVES, PACED_RATE, into=one.paced)


def report(entrants: list[Entrant]) -> None:
    print("| | CPU ms a move, flat out | paced | Postgres CPU ms | p50 / p99 ms, paced | Bytes a move | KB a socket |")
    print("|---|---|---|---|---|---|---|")
    for one in entrants:
        flat = one.flat_out
        database = "" if "memory" in one.name else f"{flat.per_move(1000 * flat.database_cpu):.2f}"
        sent = flat.per_move(flat.sent)
        cpu = f"{flat.cpu_ms:.2f} | {one.paced.cpu_ms:.2f} | {database}"
        print(f"| {one.name} | {cpu} | {one.paced.p50_p99} | {sent:,.0f} | {one.socket_kb:.0f} |")

    ours, with_pages, durable, in_memory, _ = entrants
    frames = with_pages.flat_out.page_frames
    p99 = [percentile(one.paced.latencies, 99) for one in (ours, durable)]
    print("\n| Ratio | Measured | Target | |\n|---|---|---|---|")
    for name, ratio, target in (
        ("CPU a move, to durable boardgame.io", ours.flat_out.cpu_ms / durable.flat_out.cpu_ms, 1 / 10),
        ("The same, to in-memory boardgame.io", ours.flat_out.cpu_ms / in_memory.flat_out.cpu_ms, 1),
        (
            "With five page sockets too, to durable boardgame.io",
            with_pages.flat_out.cpu_ms / durable.flat_out.cpu_ms,
            1 / 3,
        ),
        ("p99, to durable boardgame.io", p99[0] / p99[1], 1),
        ("Memory a socket, to in-memory boardgame.io", ours.socket_kb / in_memory.socket_kb, 1),
        ("The largest page frame for an ordinary move, to 2 KB", max(frames["ordinary"]) / 2048, 1),
    ):
        print(f"| {name} | {ratio:.3f} | {target:.3f} | {'met' if ratio <= target else '**missed**'} |")
    print(f"\nWhile Dorehami was paced, the disk's slowest flush took {max(ours.flushes):.0f} ms.")

    print("\n| Page frames of a move that | Share | Median bytes | Largest |\n|---|---|---|---|")
    for kind, name in (("ordinary", "is ordinary"), ("showing", "shows a card"), ("ending", "ends the match")):
        sizes, count = frames[kind], sum(map(len, frames.values()))
        print(f"| {name} | {len(sizes) / count:.0%} | {statistics.median(sizes):,.0f} | {max(sizes):,} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slices", type=int, default=5)
    slices = parser.parse_args().slices
    with ExitStack() as stack:
        load, postgres = stack.enter_context(driver()), stack.enter_context(Postgres())
        entrants = start_entrants(stack, postgres)
        measure(load, entrants, postmaster(postgres), slices)
        report(entrants)


if __name__ == "__main__":
    main()
