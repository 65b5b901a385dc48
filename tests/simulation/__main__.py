"""`make simulate`: new histories until enough steps have been made, or with a seed that one history again."""

import argparse
import asyncio
import random
import tempfile
from collections import Counter
from contextlib import nullcontext

from scripts.harness.postgres import Postgres
from tests.simulation.across_groups import simulate_people
from tests.simulation.world import simulate

STEPS_A_HISTORY = 400


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=STEPS_A_HISTORY)
    parser.add_argument("--seed", type=int)
    parser.add_argument("--postgres", action="store_true")
    parser.add_argument("--people", action="store_true", help="people across several groups, in place of one party")
    asked, counts = parser.parse_args(), Counter()
    steps = min(asked.steps, STEPS_A_HISTORY)
    with Postgres() if asked.postgres else nullcontext() as postgres:
        while counts["steps"] < (asked.steps if asked.seed is None else 1):
            seed = random.randrange(10**9) if asked.seed is None else asked.seed
            with tempfile.TemporaryDirectory() as folder:
                url = postgres.new_database() if postgres else f"sqlite:///{folder}/site.db"
                counts += asyncio.run((simulate_people if asked.people else simulate)(url, seed, steps)) + Counter(
                    steps=steps
                )
            print(f"seed {seed}: {counts['steps']} steps so far", flush=True)
    print(", ".join(f"{count} {name}" for name, count in counts.most_common()))


main()
