"""One process, and two with and without routing by party, each behind Caddy: `make bench BENCH=cores`."""

import argparse
import tempfile
from contextlib import ExitStack
from operator import add
from pathlib import Path
from typing import Any

from benchmarks.rig import Tally, cpu_by_thread, cpu_since, driver
from scripts.harness.postgres import Postgres, free_port
from scripts.harness.proxies import caddy
from scripts.harness.server import Server

SET_UPS = {
    "One process": (1, "header X-Party"),
    "Two, taking requests in turn": (2, "round_robin"),
    "Two, routed by party as in deploy/": (2, "header X-Party"),
}


def main() -> None:
    with driver() as load, Postgres() as postgres, ExitStack() as running:
        pids: dict[str, list[int]] = {}
        for name, (count, policy) in SET_UPS.items():
            url, address = postgres.new_database(), f"http://127.0.0.1:{free_port()}"
            servers: list[Any] = [running.enter_context(Server(url, quiet=True)) for _ in range(count)]
            folder = Path(running.enter_context(tempfile.TemporaryDirectory()))
            running.enter_context(caddy(folder, address, [server.port for server in servers], policy))
            pids[name] = [server.process.pid for server in servers]
            load.ask("open", name, kind="browsers", urls=[address], tables=100)
            load.load(name, pids[name][0], 1500)
        tallies, cpu = {name: Tally() for name in pids}, {name: [0.0] * len(own) for name, own in pids.items()}
        for _ in range(4):
            for name, own in pids.items():
                before = [cpu_by_thread(pid) for pid in own]
                load.load(name, own[0], 300, 50, into=tallies[name])
                cpu[name] = list(map(add, cpu[name], map(cpu_since, own, before)))
        print("| | CPU ms a move, in all | in the busiest process | p50 / p99 ms |\n|---|---|---|---|")
        for name, tally in tallies.items():
            in_all, busiest = tally.per_move(1000 * sum(cpu[name])), tally.per_move(1000 * max(cpu[name]))
            print(f"| {name} | {in_all:.2f} | {busiest:.2f} | {tally.p50_p99} |")


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    main()
