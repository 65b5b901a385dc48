"""The daily deal: one match of each game against bots, with the same cards for everyone."""

from collections.abc import Collection
from itertools import count

from app.domain import commands
from app.domain.errors import Code, Refusal
from app.domain.games.contract import AnyGame, Level, Seat
from app.domain.model.group import Daily, Group, Options
from app.domain.model.party import Party
from app.domain.seating import bots
from app.domain.table.lobby import start_match

_MOST_BOTS = 2
ALLOWED = (commands.MakeMove, commands.Resign, commands.SkipToEnd)


def bots_of(game: AnyGame) -> tuple[Level, ...]:
    level: Level = "normal"
    return (level,) * max(game.min_seats - 1, min(game.max_seats - 1, _MOST_BOTS))


def dealt(party: Party, daily: Daily, seed: str, now: int) -> Party:
    """For a group that has just been founded."""
    code = party.group.code
    for level in bots_of(party.main.game):
        party = bots.add_bot(party, code, level, now)
    party = party.with_table(party.main.with_lobby(seed=seed))
    return start_match(party, code, now).with_group(daily=daily, options=Options(locked=True))


def bot_luck(seed: str, turn: int, seat: Seat) -> str:
    """What seeds a bot's coin, so that it answers the same play in the same way. It tells nothing of a shuffle."""
    return f"{seed} bot {turn} {seat}"


def require_allowed(group: Group, command: commands.Command) -> None:
    if group.daily and not isinstance(command, ALLOWED):
        raise Refusal(Code.ILLEGAL_MOVE, "daily")


def require_open_to_others(group: Group, now: int) -> None:
    if group.daily and now < group.daily.ends_at:
        raise Refusal(Code.NO_SPECTATORS, "daily")


def streak(days_played: Collection[int], today: int) -> int:
    """One that ended yesterday can still be kept."""
    last = today if today in days_played else today - 1
    return next(length for length in count() if last - length not in days_played)
