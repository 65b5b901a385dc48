"""A programme that fits the time that a host has."""

from collections.abc import Sequence
from itertools import cycle
from math import ceil
from typing import NamedTuple

from app.domain.games.contract import AnyGame
from app.domain.model.night import BREAK_SECONDS, MOST_FINALISTS, MOST_ROUNDS

# A guess, for the slowest of a table to think and for the reveal. Only the number of turns is measured.
_SHARE_OF_THE_CLOCK = 0.4


class Plan(NamedTuple):
    rounds: tuple[AnyGame, ...]
    final: AnyGame | None
    minutes: int


def plan_for(people: int, games: Sequence[AnyGame], minutes: int) -> Plan:
    """The games take turns. The final is of the one that seats most, among those that leave an audience."""
    finals = [game for game in games if people > min(MOST_FINALISTS, game.max_seats) and not game.is_all_together]
    final = max(finals, key=lambda game: game.max_seats, default=None)
    rounds = [games[0]]
    for game in cycle([*games[1:], games[0]]):
        if len(rounds) == MOST_ROUNDS or as_planned(people, [*rounds, game], final).minutes > minutes:
            break
        rounds.append(game)
    return as_planned(people, rounds, final)


def as_planned(
    people: int, rounds: Sequence[AnyGame], final: AnyGame | None, break_seconds: int = BREAK_SECONDS
) -> Plan:
    seconds = sum(_seconds(game, people) + break_seconds for game in rounds)
    if final and people > (seats := min(MOST_FINALISTS, final.max_seats)):
        seconds += _seconds(final, seats) + break_seconds
    return Plan(tuple(rounds), final, ceil(seconds / 60))


def _seconds(game: AnyGame, people: int) -> int:
    seats = max(game.min_seats, ceil(people / ceil(people / game.max_seats)))
    return game.usual_turns.get(seats, seats) * round(_SHARE_OF_THE_CLOCK * game.night_turn_seconds)
