"""The daily deal: one match of each game against bots, with the same cards for everyone."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime, time
from math import floor
from zoneinfo import ZoneInfo

from app.domain import commands
from app.domain.errors import Code, Refusal
from app.domain.games.contract import AnyGame, Level, Seat, Verdict
from app.domain.model.group import Daily, Group, Options
from app.domain.model.party import Party
from app.domain.seating import bots
from app.domain.table.lobby import start_match

_MOST_BOTS = 2
_FINE_COUNTS_AS = 0.25
# Twelve hours behind UTC, where each day ends last.
_LAST_ZONE = "Etc/GMT+12"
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
    if group.daily and now < end_of(group.daily.day, _LAST_ZONE):
        raise Refusal(Code.NO_SPECTATORS, "daily")


def day_in(zone: str, now: int) -> int:
    """As `date.toordinal` counts."""
    return datetime.fromtimestamp(now // 1000, ZoneInfo(zone)).toordinal()


def end_of(day: int, zone: str) -> int:
    return 1000 * int(datetime.combine(date.fromordinal(day + 1), time(), ZoneInfo(zone)).timestamp())


def streak(played: Mapping[int, str], today: int, zone: str) -> int:
    """`played` has each day with the zone that it was played in. One that ended yesterday can still be kept.

    So can one whose player lost a day by moving east, or by no longer going by Tehran's.
    """
    length, later, later_zone = 0, today, zone
    for day in sorted((day for day in played if day <= today), reverse=True):
        has_moved_east = end_of(day, later_zone) < end_of(day, played[day])
        if later - day > 1 + has_moved_east:
            break
        length, later, later_zone = length + 1, day, played[day]
    return length


def score_of(verdicts: Sequence[Verdict]) -> int:
    """It is 100 only if every move was the best or a toss-up. The cube spreads scores that would all be high."""
    missed = verdicts.count("mistake") + verdicts.count("fine") * _FINE_COUNTS_AS
    return floor(100 * (1 - missed / max(1, len(verdicts))) ** 3)
