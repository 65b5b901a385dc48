"""Practice against bots. A person has one room for each game, which remembers their levels and habits."""

from collections.abc import Sequence
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from app.domain.games.contract import AnyGame, Level
from app.domain.match.events import Resigned, StandInChanged
from app.domain.match.occupant import MemberId
from app.domain.match.play import judge
from app.domain.model.action import Context
from app.domain.model.party import Party
from app.domain.model.table import Table
from app.domain.seating import bots, seats
from app.domain.table.lobby import in_lobby, start_match


class Company(NamedTuple):
    """The bots that someone asks for. What they leave open is as it was last time, or else the game's own mix."""

    level: Level | None = None
    size: int | None = None
    afresh: bool = False
    """Even if a match against others is unfinished."""


def is_against_others(table: Table, company: Company) -> bool:
    """Whether a match is running there whose bots are not those that were asked for."""
    seated = [one.bot for one in table.running.players if one.bot] if table.running else []
    return bool(seated) and _wanted(table.game, company, seated) != seated


def given_up(party: Party, member: MemberId, context: Context) -> Party:
    """Ends the running match at once. Where one cannot resign, bots play it out."""
    table, rng, now = party.main, Random(context.fresh_seed()), context.now
    if table.running is None or (seat := table.running.seat_of(member)) is None:
        return party
    if len(table.running.players) == 2 and table.game.resign:
        return party.with_table(table.after(now, Resigned(seat)))
    if seat not in table.running.stand_ins:
        table = table.after(now, StandInChanged(seat, True))
    while match := table.running:
        mover = match.awaited[0]
        made = judge(match, mover, match.turn, match.game.bot(match.game.view(match.state, mover), "easy", rng), "bot")
        assert made
        table = table.after(now, made)
    return party.with_table(table)


def play(party: Party, member: MemberId, game: AnyGame, company: Company, context: Context) -> Party:
    """A match that is running goes on."""
    code, now = party.group.code, context.now
    if party.main.running:
        return party
    party = in_lobby(party, code, context)
    seated = [one.bot for one in party.occupants(code) if one.bot]
    if party.main.game.id != game.id:
        settings = party.main.lobby.settings.changed(game.id, game.lively)
        party, seated = party.with_table(party.main.with_lobby(settings=settings)), []
    wanted = _wanted(game, company, seated)
    if wanted != seated or member not in party.lineup(code):
        party = seats.reseat(party, code, [member], now)
        for level in wanted:
            party = bots.add_bot(party, code, level, now)
    return start_match(party, code, now).with_group(practice=game.id)


def _wanted(game: AnyGame, company: Company, seated: Sequence[Level]) -> list[Level]:
    usual = seated or game.practice_bots
    size = min(max(company.size or len(usual), game.min_seats - 1), game.max_seats - 1)
    return list(islice(cycle([company.level] if company.level else usual), size))
