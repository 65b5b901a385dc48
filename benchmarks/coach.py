"""Whether the coach is right, and how long it takes: `make bench BENCH=coach`."""

import argparse
import asyncio
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from typing import Any

from app.domain.games.registry import GAMES
from benchmarks.busy_bots import time_moves
from benchmarks.rig import percentile
from benchmarks.tournament import CHEESE, TIGER
from scripts.harness.api import Table, client
from scripts.harness.bots.matches import Pairing, judged
from scripts.harness.postgres import Postgres
from scripts.harness.server import Server

MATCHES = {CHEESE: 1000, TIGER: 200}


def is_it_right() -> None:
    print("| Game | Against normal | Score | Mean loss of a move |\n|---|---|---|---|")
    with ProcessPoolExecutor() as pool:
        for game, count in MATCHES.items():
            for player in ("random", "easy", "normal", "hard", "hints"):
                matches = list(pool.map(partial(judged, Pairing(game, 2, player, "normal")), range(count), chunksize=5))
                score = statistics.fmean(share for share, _ in matches)
                loss = statistics.fmean(loss for _, losses in matches for loss in losses)
                print(f"| {game} | {player} | {score:.3f} | {loss:.4f} |", flush=True)


async def timed(table: Any, path: str) -> float:
    began = time.perf_counter()
    (await table.http.get(f"{table.path}/{path}", headers=table.headers(0))).raise_for_status()
    return time.perf_counter() - began


async def a_coached_match(http: Any, game: str, bots: int, rng: Random) -> tuple[list[float], float]:
    table, hints = await Table.open(http, game, 1, **GAMES[game].lively), []
    for _ in range(bots):
        await table.do(0, "add_bot", level="normal")
    await table.do(0, "start")
    while not (room := await table.until(lambda room: room["legal"] or room["result"], 0))["result"]:
        hints.append(await timed(table, "hint"))
        await table.move(0, rng.choice([move for move in room["legal"] if move not in ("steal", "reveal")]))
    return hints, await timed(table, "matches/1/review")


async def how_long(url: str) -> None:
    async with client(url) as http:
        print("\n| Seconds | A hint: median | longest | A review: longest |\n|---|---|---|---|")
        rng = Random(1)
        for game, bots in ((TIGER, 1), (CHEESE, 1), (CHEESE, 5)):
            matches = [await a_coached_match(http, game, bots, rng) for _ in range(4)]
            hints, review = [one for own, _ in matches for one in own], max(review for _, review in matches)
            print(f"| {game}, {bots + 1} seats | {statistics.median(hints):.3f} | {max(hints):.3f} | {review:.2f} |")

        async def keep_coaching() -> None:
            while True:
                await a_coached_match(http, TIGER, 1, rng)

        other, quiet, busy = await Table.open(http, players=4), [], []
        for _ in range(3):
            quiet += await time_moves(other, 150)
            coaching = asyncio.create_task(keep_coaching())
            busy += await time_moves(other, 150)
            coaching.cancel()
            await asyncio.sleep(2)
        p50, p99 = (percentile(busy, share) / percentile(quiet, share) for share in (50, 99))
        print(f"\nA move at another table, with the coach at work and idle: p50 {p50:.2f}, p99 {p99:.2f}.")


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    with Postgres() as postgres, Server(postgres.new_database(), quiet=True) as server:
        asyncio.run(how_long(server.url))
    is_it_right()
