"""Whether the daily deal's score goes by skill: `make bench BENCH=daily`."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import fmean

from app.domain.alone.daily import bot_luck, bots_of
from app.domain.alone.score import score_of
from app.domain.games.registry import GAMES
from app.domain.match.chance import SeededChance
from scripts.harness.bots.matches import move_of

PLAYERS = ("random", "easy", "normal")
# The grading was tuned on earlier ones.
FIRST_DAY = 1000


def score(game_id: str, player: str, day: int) -> int:
    game, seed, rng, grades = GAMES[game_id], f"{day:064x}", Random(f"{day} {player}"), []
    assert game.coach
    chance, levels = SeededChance(seed), bots_of(game)
    state = game.start(1 + len(levels), game.presets["lively"], chance)
    while not state.result:
        view = game.view(state, seat := state.awaited[0])
        if seat:
            move = game.bot(view, levels[seat - 1], Random(bot_luck(seed, state.turn, seat)))
        else:
            grades.append(game.coach.grade(view, move := move_of(game, player, view, rng)))
        state = game.apply(state, seat, move, chance)
    return score_of(grades)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=200)
    parser.add_argument("--game", choices=GAMES, action="append")
    asked = parser.parse_args()
    print("| Game | Player | Mean score | Days on which it outscores random play |\n|---|---|---|---|")
    with ProcessPoolExecutor() as pool:
        for name in asked.game or GAMES:
            scores = {}
            for who in PLAYERS:
                scores[who] = list(
                    pool.map(partial(score, name, who), range(FIRST_DAY, FIRST_DAY + asked.days), chunksize=5)
                )
                beats = fmean(own > other for own, other in zip(scores[who], scores["random"], strict=True))
                print(f"| {name} | {who} | {fmean(scores[who]):.0f} | {beats:.0%} |", flush=True)
