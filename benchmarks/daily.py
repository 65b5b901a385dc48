"""Whether the daily deal's score goes by skill: `make bench BENCH=daily`."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean

from scripts.harness.api import SHEET_GAMES
from scripts.harness.bots.matches import daily_score

PLAYERS = ("random", "easy", "normal")
# The grading was tuned on earlier ones.
FIRST_DAY = 1000


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=200)
    parser.add_argument("--game", choices=SHEET_GAMES, action="append")
    asked = parser.parse_args()
    print("| Game | Player | Mean score | Days on which it outscores random play |\n|---|---|---|---|")
    with ProcessPoolExecutor() as pool:
        for name in asked.game or SHEET_GAMES:
            scores = {}
            for who in PLAYERS:
                scores[who] = list(
                    pool.map(partial(daily_score, name, who), range(FIRST_DAY, FIRST_DAY + asked.days), chunksize=5)
                )
                beats = fmean(own > other for own, other in zip(scores[who], scores["random"], strict=True))
                print(f"| {name} | {who} | {fmean(scores[who]):.0f} | {beats:.0%} |", flush=True)
