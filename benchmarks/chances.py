"""Whether the chance of winning is calibrated: `make bench BENCH=chances`."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean

from app.domain.games.registry import GAMES
from scripts.harness.api import CHEESE, TIGER
from scripts.harness.bots.exact import informer_wins
from scripts.harness.bots.matches import forecasts, states_of

TABLES = ((CHEESE, 2), (CHEESE, 4), (CHEESE, 6), (TIGER, 2))
ENOUGH_MATCHES = 100


def calibration(game: str, seats: int, count: int, pool: ProcessPoolExecutor) -> None:
    matches = list(pool.map(partial(forecasts, game, seats), range(count), chunksize=10))
    cells = []
    for fifth in range(5):
        reached = [own for match in matches if (own := [pair for pair in match if min(4, int(5 * pair[0])) == fifth])]
        off = fmean(share - chance for own in reached for chance, share in own) if reached else 0
        cells.append(f"{off:+.3f}" if len(reached) >= ENOUGH_MATCHES else "")
    pairs = [pair for match in matches for pair in match]
    error, even = fmean((chance - share) ** 2 for chance, share in pairs), fmean((1 / seats - s) ** 2 for _, s in pairs)
    print(f"| {game}, {seats} seats | {' | '.join(cells)} | {error:.3f} | {even:.3f} |", flush=True)


def against_the_solution(count: int) -> None:
    game = GAMES[CHEESE]
    assert game.chances
    for name, rules in game.presets.items():
        worst = 0.0
        for number in range(count):
            for state in states_of(game, ["normal", ("normal", "easy", "random")[number % 3]], rules, number)[:-1]:
                if not (view := game.public_view(state)).tiebreak:
                    piles = (view.players[seat].cheese for seat in (view.informer, 1 - view.informer))
                    exact = informer_wins(*view.deck, *piles, rules["lost_cheese"] == "deck")
                    worst = max(worst, abs(game.chances(view)[view.informer] - exact))
        print(f"Two seats, {name}: at most {worst:.4f} from the exact solution.", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=1000)
    matches = parser.parse_args().matches
    print("| Won, less forecast | 0 to 0.2 | to 0.4 | to 0.6 | to 0.8 | to 1 | Squared error | An even guess's |")
    print("|---" * 8 + "|")
    with ProcessPoolExecutor() as workers:
        for table in TABLES:
            calibration(*table, matches, workers)
    against_the_solution(matches)
