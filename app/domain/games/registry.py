"""The games that a room can play."""

from importlib import import_module

from app.domain.errors import Code, Refusal
from app.domain.games.contract import AnyGame

GAMES: dict[str, AnyGame] = {}
"""The newest rules of each game, by its id."""
EDITIONS: dict[tuple[str, int], AnyGame] = {}
PACKAGES: dict[str, str] = {}


def register(package: str) -> None:
    """Adds the `GAME` in this package's `game.py`."""
    game: AnyGame = import_module(f"{package}.game").GAME
    GAMES[game.id] = EDITIONS[game.id, game.rules_version] = game
    PACKAGES[game.id] = package


def game_named(name: str) -> AnyGame:
    if name not in GAMES:
        raise Refusal(Code.INVALID, "value", field="game", allowed=", ".join(GAMES))
    return GAMES[name]


# A change that would alter a stored match's course is a new rules version, registered after the old one.
register("app.domain.games.cheese_thief")
register("app.domain.games.lady_and_tiger")
register("app.domain.games.cheese_party")
