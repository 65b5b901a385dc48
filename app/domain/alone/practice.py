"""Practice against bots. A person has one room for each game, which remembers their levels and habits."""

from itertools import cycle, islice
from typing import NamedTuple

from app.domain.games.contract import AnyGame, Level
from app.domain.match.occupant import MemberId
from app.domain.model.action import Context
from app.domain.model.party import Party
from app.domain.seating import bots, seats
from app.domain.table.lobby import in_lobby, start_match


class Company(NamedTuple):
    """The bots that someone asks for. What they leave open is as it was last time, or else the game's own mix."""

    level: Level | None = None
    size: int | None = None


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
    usual = seated or game.practice_bots
    size = min(max(company.size or len(usual), game.min_seats - 1), game.max_seats - 1)
    wanted = list(islice(cycle([company.level] if company.level else usual), size))
    if wanted != seated or member not in party.lineup(code):
        party = seats.reseat(party, code, [member], now)
        for level in wanted:
            party = bots.add_bot(party, code, level, now)
    return start_match(party, code, now).with_group(practice=game.id)
