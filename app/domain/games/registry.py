"""The games that a room can play."""

from app.domain.errors import Code, Refusal
from app.domain.games.cheese_thief.game import CHEESE_THIEF
from app.domain.games.contract import AnyGame
from app.domain.games.lady_and_tiger.game import LADY_AND_TIGER

# A change that would alter a stored match's course is a new rules version, listed after the old one.
_EDITIONS: tuple[AnyGame, ...] = (
    CHEESE_THIEF,
    LADY_AND_TIGER,
)

GAMES = {game.id: game for game in _EDITIONS}
EDITIONS = {(game.id, game.rules_version): game for game in _EDITIONS}


def game_named(name: str) -> AnyGame:
    if name not in GAMES:
        raise Refusal(Code.INVALID, "value", field="game", allowed=", ".join(GAMES))
    return GAMES[name]
