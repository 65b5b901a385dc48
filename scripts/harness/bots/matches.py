"""One seeded match between bots."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, cast

from app.domain.alone.daily import bot_luck, bots_of, score_of
from app.domain.games.contract import AnyGame, HouseRules, Level
from app.domain.games.registry import GAMES
from app.domain.match.chance import SeededChance
from scripts.harness.bots.exploiters import EXPLOITERS
from scripts.harness.bots.opponents import OPPONENTS, TURNERS


@dataclass(frozen=True)
class Pairing:
    """One player against a table of one kind of opponent, under the default rules."""

    game: str
    seats: int
    player: str
    against: str
    target: float | None = None


PLAYERS = {**OPPONENTS, **TURNERS, **EXPLOITERS}


def decisions(pairing: Pairing, seed: int, number: int) -> tuple[float, list[tuple[Any, str, float]]]:
    """The player's share of one match, and each of their moves with its view and its CPU seconds."""
    game, rng = GAMES[pairing.game], Random(f"{seed} {number}")
    chance, own_seat = SeededChance(f"{rng.getrandbits(256):064x}"), number % pairing.seats
    state = game.start(pairing.seats, game.defaults, chance)
    moves = []
    while not state.result:
        seat = state.awaited[0]
        name, view = pairing.player if seat == own_seat else pairing.against, game.view(state, seat)
        began = time.process_time()
        move = move_of(game, name, view, rng)
        if seat == own_seat:
            moves.append((view, move, time.process_time() - began))
        assert move in game.legal(view)
        state = game.apply(state, seat, move, chance)
    return (own_seat in state.result.winners) / len(state.result.winners), moves


def states_of(game: AnyGame, players: Sequence[str], rules: HouseRules, number: int) -> list[Any]:
    chance, rngs = SeededChance(f"{number:064x}"), [Random(f"{number} {seat}") for seat in range(len(players))]
    states = [game.start(len(players), rules, chance)]
    while not (state := states[-1]).result:
        seat = state.awaited[0]
        states.append(game.apply(state, seat, move_of(game, players[seat], game.view(state, seat), rngs[seat]), chance))
    return states


def move_of(game: AnyGame, player: str, view: Any, rng: Random) -> str:
    if player == "hints" and game.coach:
        return game.coach.advise(view).move
    return (
        PLAYERS[player](view, game.legal(view), rng) if player in PLAYERS else game.bot(view, cast(Level, player), rng)
    )


def play(pairing: Pairing, seed: int, number: int) -> tuple[float, list[float]]:
    share, moves = decisions(pairing, seed, number)
    return share, [seconds for _, _, seconds in moves]


def judged(pairing: Pairing, number: int) -> tuple[float, list[float]]:
    coach = GAMES[pairing.game].coach
    assert coach
    share, moves = decisions(pairing, 1, number)
    return share, [coach.judge(view, move).loss for view, move, _ in moves]


def daily_score(game_id: str, player: str, day: int) -> int:
    game, seed, rng, verdicts = GAMES[game_id], f"{day:064x}", Random(f"{day} {player}"), []
    assert game.coach
    chance, levels = SeededChance(seed), bots_of(game)
    state = game.start(1 + len(levels), game.presets["lively"], chance)
    while not state.result:
        view = game.view(state, seat := state.awaited[0])
        if seat:
            move = game.bot(view, levels[seat - 1], Random(bot_luck(seed, state.turn, seat)))
        else:
            verdicts.append(game.coach.judge(view, move := move_of(game, player, view, rng)).verdict)
        state = game.apply(state, seat, move, chance)
    return score_of(verdicts)


def forecasts(game_id: str, seats: int, number: int) -> list[tuple[float, float]]:
    """Each seat's chance at every step but the last, with its share of the result."""
    game = GAMES[game_id]
    assert game.chances
    *running, end = states_of(game, ["normal"] * seats, game.defaults, number)
    shares = [(seat in end.result.winners) / len(end.result.winners) for seat in range(seats)]
    by_turn = {
        state.turn: game.chances(game.public_view(state)) for state in {one.turn: one for one in running}.values()
    }
    return [pair for state in running for pair in zip(by_turn[state.turn], shares, strict=True)]
