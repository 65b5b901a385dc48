"""A seeded tournament of the bots: `make bench BENCH=tournament`. It prints the figures in docs/bots.md."""

import argparse
import math
import statistics
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from scripts.harness.bots.exploiters import EXPLOITERS
from scripts.harness.bots.matches import Pairing, play
from scripts.harness.bots.opponents import TURNERS

CHEESE, TIGER = "cheese-thief", "lady-and-tiger"


PAIRINGS = (
    Pairing(CHEESE, 2, "hard", "random", 0.985),
    Pairing(CHEESE, 4, "hard", "random", 0.93),
    *(
        Pairing(CHEESE, seats, "hard", f"counter, {habit}", aim)
        for seats, aims in ((2, (0.85, 0.85, 0.45, 0.45)), (4, (0.75, 0.75, None, 0.45)))
        for habit, aim in zip(("always lies", "never lies", "tosses a coin", "betrays"), aims, strict=True)
    ),
    *(Pairing(CHEESE, 2, "hard", name, 0.44) for name in (*TURNERS, *EXPLOITERS) if "misleads" not in name),
    *(
        Pairing(CHEESE, n, *pair)
        for n in (2, 4)
        for pair in (("hard", "normal"), ("normal", "easy"), ("easy", "random"))
    ),
    Pairing(TIGER, 2, "greedy", "random"),
    Pairing(TIGER, 2, "hard", "random", 0.91),
    Pairing(TIGER, 2, "hard", "greedy", 0.70),
    *(Pairing(TIGER, 2, "hard", name, 0.44) for name in EXPLOITERS if "misleads" in name),
    *(Pairing(TIGER, 2, *pair) for pair in (("hard", "normal"), ("normal", "easy"), ("easy", "random"))),
)


def wilson(score: float, games: int) -> tuple[float, float]:
    """The 95% interval. Draws only make the true one narrower."""
    z = 1.96
    middle = score + z * z / (2 * games)
    reach = z * math.sqrt(score * (1 - score) / games + z * z / (4 * games * games))
    return (middle - reach) / (1 + z * z / games), (middle + reach) / (1 + z * z / games)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="matches for each pairing")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", default="", help="play the rows that contain this text")
    parser.add_argument("--processes", type=int)
    options = parser.parse_args()
    print("| Game | Seats | Player | Against | Score | 95% interval | Target | CPU ms a move, mean / most |")
    print("|---|---|---|---|---|---|---|---|")
    with ProcessPoolExecutor(options.processes) as pool:
        for pairing in PAIRINGS:
            title = f"| {pairing.game} | {pairing.seats} | {pairing.player} | {pairing.against} |"
            if options.only not in title:
                continue
            matches = list(pool.map(partial(play, pairing, options.seed), range(options.games), chunksize=10))
            score = statistics.fmean(share for share, _ in matches)
            costs = [1000 * cost for _, moves in matches for cost in moves]
            low, high = wilson(score, options.games)
            target = (
                f"{pairing.target:.3f}{'' if score >= pairing.target else ', **missed**'}" if pairing.target else ""
            )
            cpu = f"{statistics.fmean(costs):.1f} / {max(costs):.0f}"
            print(f"{title} {score:.3f} | {low:.3f}–{high:.3f} | {target} | {cpu} |", flush=True)


if __name__ == "__main__":
    main()
