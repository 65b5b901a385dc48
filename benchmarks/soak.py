"""Whether memory stays flat: `make bench BENCH=soak`. Each minute, 50 new tables are opened, played on and left."""

import argparse

from benchmarks.rig import driver, megabytes
from scripts.harness.postgres import Postgres
from scripts.harness.server import Server

MINUTES, MOVES_A_SECOND = 10, 50

if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    with driver() as load, Postgres() as postgres, Server(postgres.new_database(), quiet=True) as server:
        sizes = []
        for _ in range(MINUTES):
            load.ask("open", "tables", kind="dorehami", urls=[server.url], tables=50, pages=True)
            load.ask("run", "tables", moves=58 * MOVES_A_SECOND, rate=MOVES_A_SECOND)
            sizes.append(round(megabytes(server.process.pid)))
            load.ask("close", "tables")
        print("MB at the end of each minute:", *sizes)
