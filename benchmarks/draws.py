"""How often Lady and the Tiger is drawn, under each rule for ties: `make bench BENCH=draws`."""

import argparse
from random import Random

from app.domain.games.contract import HouseRules, Level
from app.domain.games.registry import GAMES
from app.domain.match.chance import SeededChance
from scripts.harness.api import TIGER


def winners_of(rules: HouseRules, level: Level, number: int) -> tuple[bool, ...]:
    """For each winner, whether they started."""
    game, rng, chance = GAMES[TIGER], Random(number), SeededChance(f"{number:064x}")
    state = game.start(2, rules, chance)
    (starter,) = state.awaited
    while not state.result:
        (seat,) = state.awaited
        state = game.apply(state, seat, game.bot(game.view(state, seat), level, rng), chance)
    return tuple(seat == starter for seat in state.result.winners)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--level", choices=("easy", "normal", "hard"), default="normal")
    options, game = parser.parse_args(), GAMES[TIGER]
    for ties in game.house_rules["ties"]:
        rules = {**game.presets["lively"], "ties": ties}
        ends = [winners_of(rules, options.level, number) for number in range(options.games)]
        drawn, started = sum(len(one) > 1 for one in ends), sum(sum(one) / len(one) for one in ends)
        print(f"{ties}: {drawn / len(ends):.1%} are drawn, and the starter scores {started / len(ends):.1%}.")


if __name__ == "__main__":
    main()
