"""Practice against bots. A person has one room for each game, which remembers their levels and habits."""

from collections.abc import Sequence

from app.domain.games.contract import Level
from app.domain.match.occupant import MemberId
from app.domain.model.action import Context
from app.domain.model.party import Party
from app.domain.seating import bots, seats
from app.domain.table.lobby import in_lobby, start_match


def play(party: Party, member: MemberId, game: str, levels: Sequence[Level] | None, context: Context) -> Party:
    """A match that is running goes on. With no `levels`, the bots are those of last time, or the game's own mix."""
    code, now = party.group.code, context.now
    if party.main.running:
        return party
    party = in_lobby(party, code, context)
    seated = [one.bot for one in party.occupants(code) if one.bot]
    if party.main.game.id != game:
        party, seated = (
            party.with_table(party.main.with_lobby(settings=party.main.lobby.settings.changed(game, {}))),
            [],
        )
    wanted = list(levels or seated or party.main.game.practice_bots)
    if wanted != seated or member not in party.lineup(code):
        party = seats.reseat(party, code, [member], now)
        for level in wanted[: party.main.game.max_seats - 1]:
            party = bots.add_bot(party, code, level, now)
    return start_match(party, code, now).with_group(practice=game)
