"""Opening, starting and closing a party's side tables."""

from collections.abc import Sequence
from itertools import count
from random import Random
from typing import NamedTuple

from app.domain import commands
from app.domain.errors import Code, Refusal
from app.domain.match.occupant import MemberId
from app.domain.model.action import Action, Context
from app.domain.model.group import Member
from app.domain.model.party import Party
from app.domain.model.presence import Presence
from app.domain.model.settings import Settings
from app.domain.model.table import Lobby, Table
from app.domain.seating import bots, pairing, seats
from app.domain.table.lobby import in_lobby, start_match
from app.domain.text import CODE_DIGITS, room_code

# A larger group may have one for each of its members.
TABLES_FOR_ANY_GROUP = 16
# A proxy can keep a party on one process by them.
SHARED_DIGITS = 2


class Deal(NamedTuple):
    dealt: list[Member]
    left_out: list[Member]
    """They want to play, but are away."""


def next_deal(party: Party, presence: Presence) -> Deal:
    """Whom a split deals unless it is told. A slow match goes on beside it."""
    group, deal = party.group, Deal([], [])
    for member in group.members.values():
        table = party.table_of(member.id)
        is_willing = member.id in group.queue if table is None else not (table.running and table.pace.is_slow)
        if is_willing and not member.bot:
            (deal.dealt if presence.is_here(member, party.main.pace) else deal.left_out).append(member)
    return deal


def open_table(action: Action, command: commands.OpenTable) -> Party:
    members = [member.id for member in _movable(action, command.members)]
    settings = action.table.lobby.settings.changed(command.game, command.settings)
    return _opened(action.party, settings, members, action.context)[0]


def split(action: Action, command: commands.Split) -> Party:
    party, group, context = action.party, action.group, action.context
    here = [one.id for one in next_deal(party, context.presence).dealt]
    if not (people := _movable(action, here if command.members is None else command.members)):
        raise Refusal(Code.TOO_FEW_PLAYERS, least=1)
    leaders = context.leaders if command.by == "standing" else ()
    lineups = pairing.divide(people, party.main.game.max_seats, leaders, Random(context.fresh_seed()))
    dealt = {member.id for member in people}
    for table in party.side_tables:
        if not table.running and dealt.issuperset(_those_here(party, table, context)):
            party = _closed(party, table.code, context.now)
    if not party.main.running:
        party = in_lobby(party, group.code, context).with_group(announcement=None)
    for lineup in lineups:
        party, code = _opened(party, party.main.lobby.settings, lineup, context)
        if len(lineup) < party.tables[code].game.min_seats:
            party = bots.add_bot(party, code, "normal", context.now)
    return party


def start_tables(action: Action, _: commands.StartTables) -> Party:
    party = action.party
    for table in party.side_tables:
        is_ready = table.match is None and len(party.lineup(table.code)) >= table.game.min_seats
        if is_ready and _those_here(party, table, action.context):
            party = start_match(party, table.code, action.context.now)
    return party


def close_table(action: Action, command: commands.CloseTable) -> Party:
    code = room_code(command.table)
    if code == action.group.code or code not in action.group.lineups:
        return action.party
    return _closed(action.party, code, action.context.now)


def end_night(action: Action, _: commands.EndNight) -> Party:
    """Brings everyone back to the hall, where the podium stands."""
    party, context = action.party, action.context
    if any(table.running for table in party.open_tables):
        raise Refusal(Code.STILL_PLAYING, "table")
    if not context.leaders:
        raise Refusal(Code.NOT_FINISHED, "tonight")
    party = in_lobby(party, party.group.code, context)
    for code in [code for code in party.group.lineups if code != party.group.code]:
        party = _closed(party, code, context.now)
    return party.with_group(night_ended_at=context.now)


def _those_here(party: Party, table: Table, context: Context) -> list[MemberId]:
    seated = map(party.group.members.__getitem__, party.lineup(table.code))
    return [member.id for member in seated if not member.bot and context.presence.is_here(member)]


def _movable(action: Action, members: Sequence[MemberId]) -> list[Member]:
    if action.code != action.group.code:
        raise Refusal(Code.INVALID, "side_table")
    if len(set(members)) < len(members):
        raise Refusal(Code.INVALID, "named_twice")
    people = [action.group.person(member) for member in members]
    seats.require_free_to_move(action.party, members)
    return people


def _opened(party: Party, settings: Settings, lineup: Sequence[MemberId], context: Context) -> tuple[Party, str]:
    group = party.group
    if len(group.lineups) > (most := max(TABLES_FOR_ANY_GROUP, len(group.members))):
        raise Refusal(Code.ROOM_FULL, "tables", limit=most)
    lowest = 10 ** (CODE_DIGITS - SHARED_DIGITS - 1)
    codes = (f"{lowest + int(context.fresh_seed(), 16) % (9 * lowest)}{group.code[-SHARED_DIGITS:]}" for _ in count())
    code = next(code for code in codes if code not in party.tables)
    taken = {table.number for table in party.open_tables}
    table = Table(
        code, next(number for number in count(1) if number not in taken), Lobby(settings, context.fresh_seed())
    )
    party = party.with_table(table).with_group(lineups={**group.lineups, code: ()})
    return seats.reseat(party, code, lineup, context.now), code


def _closed(party: Party, code: str, now: int) -> Party:
    if code in party.tables and party.tables[code].running:
        raise Refusal(Code.STILL_PLAYING, "table")
    party = seats.reseat(party, code, (), now)
    return party.with_group(lineups={other: lineup for other, lineup in party.group.lineups.items() if other != code})
