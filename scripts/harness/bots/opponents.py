"""The yardsticks that the bots are measured against. They share no code with the bots."""

from collections.abc import Callable
from random import Random
from typing import Any

from app.domain.games.cheese_thief import view as cheese
from app.domain.games.lady_and_tiger import view as tiger

Player = Callable[[Any, tuple[str, ...], Random], str]


def random_player(view: Any, legal: tuple[str, ...], rng: Random) -> str:
    return rng.choice(legal)


def card_counter(lies: Callable[[int, Random], bool]) -> Player:
    """Ignores tips, and steals when most cards left are cheese and it has a cheese to lose.

    `lies` is given how many tips it has made so far.
    """

    def play(view: cheese.View, legal: tuple[str, ...], rng: Random) -> str:
        assert view.seat is not None
        if view.phase == "tip":
            lying = lies(sum(past.informer == view.seat for past in view.history), rng)
            return "tip cheese" if (view.card == "cheese") != lying else "tip cat"
        if view.card:
            return "steal" if view.card == "cheese" else "stay"
        can_afford = view.tiebreak or view.players[view.seat].cheese > 0
        return "steal" if can_afford and view.deck.cheese > view.deck.cat else "stay"

    return play


def spiteful(honest_for: int) -> Player:
    """Honest for so many tips, and then lies whenever that hurts: on a cat, to a rival with at most one cheese."""

    def play(view: cheese.View, legal: tuple[str, ...], rng: Random) -> str:
        hurts = view.card == "cat" and any(
            player.cheese <= 1 for seat, player in enumerate(view.players) if seat != view.seat
        )
        return card_counter(lambda tips, rng: tips >= honest_for and hurts)(view, legal, rng)

    return play


def turncoat(believes_for: int) -> Player:
    """Does as so many tips say, and from then on the opposite. It never steals with nothing, and tips by coin toss."""

    def play(view: cheese.View, legal: tuple[str, ...], rng: Random) -> str:
        assert view.seat is not None
        if view.phase == "tip" or view.card or not (view.tiebreak or view.players[view.seat].cheese):
            return card_counter(lambda tips, rng: rng.random() < 0.5)(view, legal, rng)
        believes = sum(past.informer != view.seat for past in view.history) < believes_for
        return "steal" if (view.tip == "cheese") == believes else "stay"

    return play


def betrayer(honest_for: int) -> Player:
    return card_counter(lambda tips, rng: tips >= honest_for)


def greedy(view: tiger.View, legal: tuple[str, ...], rng: Random) -> str:
    """Places pieces that fit, extends its own runs, bluffs on the shortest row, and reveals when ahead."""
    assert view.seat is not None
    if "reveal" in legal and view.players[view.seat].score > view.players[1 - view.seat].score:
        return "reveal"

    def worth(move: str) -> tuple[bool, int, bool, float]:
        row, colour = view.rows[int(move.split()[1]) - 1], move.split()[2]
        fits = colour == row.card
        extends = bool(row.pieces) and row.pieces[-1].colour == colour
        return fits, 0 if fits else -len(row.pieces), extends, rng.random()

    return max((move for move in legal if move != "reveal"), key=worth)


OPPONENTS: dict[str, Player] = {
    "random": random_player,
    "counter, always lies": card_counter(lambda tips, rng: True),
    "counter, never lies": card_counter(lambda tips, rng: False),
    "counter, tosses a coin": card_counter(lambda tips, rng: rng.random() < 0.5),
    "counter, betrays": betrayer(3),
    "greedy": greedy,
}
TURNERS: dict[str, Player] = {
    f"{habit} after {count}": kind(count)
    for habit, kind in (("lies", betrayer), ("lies when it hurts", spiteful), ("disbelieves", turncoat))
    for count in range(1, 7)
}
