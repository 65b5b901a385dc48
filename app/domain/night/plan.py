"""From what a host says on the page to a programme."""

from collections.abc import Sequence

from app.domain import commands
from app.domain.errors import Code, Refusal
from app.domain.games.contract import AnyGame
from app.domain.games.registry import GAMES
from app.domain.model.programme import BREAK_SECONDS, MOST_FINALISTS

MOST_WHO_TAKE_TURNS = 6
_RELAXED_TIMES = 3


def game_together() -> AnyGame:
    return next(game for game in GAMES.values() if game.is_all_together)


def tournament_games(people: int, first: AnyGame) -> dict[AnyGame, bool]:
    """Each with whether it is played unless the host says otherwise. A game for two would scatter a large family."""
    games = sorted((game for game in GAMES.values() if not game.is_all_together), key=lambda game: game is not first)
    return {game: game.max_seats > 2 or people <= MOST_WHO_TAKE_TURNS for game in games}


def night_of(
    games: Sequence[AnyGame], people: int, minutes: int | None, is_brisk: bool, shown: str | None = None
) -> commands.StartNight:
    """The final is of the game that seats most, among those that leave an audience. With no minutes it is one round.

    `shown` is the game that the lobby has explained.
    """
    if not games:
        raise Refusal(Code.INVALID, "no_games")
    times = 1 if is_brisk else _RELAXED_TIMES

    def round_of(game: AnyGame) -> commands.Round:
        rules = game.presets["lively"] if game.lively else {}
        return commands.Round(game=game.id, settings={**rules, "turn_seconds": times * game.night_turn_seconds})

    finals = [game for game in games if people > min(MOST_FINALISTS, game.max_seats) and not game.is_all_together]
    final = max(finals, key=lambda game: game.max_seats) if finals and minutes else None
    return commands.StartNight(
        rounds=[round_of(game) for game in games],
        final=round_of(final) if final else None,
        minutes=minutes,
        break_seconds=times * BREAK_SECONDS,
        introduce=shown not in (None, games[0].id),
    )
