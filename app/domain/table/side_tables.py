"""Opening, starting and closing a party's side tables."""

from collections.abc import Mapping, Sequence
from itertools import count
from random import Random
from typing import NamedTuple

from app.domain import commands
from app.domain.errors import Code, Refusal
from app.domain.match.occupant import MemberId
from app.domain.match.pace import Pace
from app.domain.model.action import Action, Context
from app.domain.model.group import Member
from app.domain.model.party import Party
from app.domain.model.presence import Attendance
from app.domain.model.programme import MOST_ROUNDS, NIGHT_ENDS_AFTER_MS, Dealt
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


def next_deal(party: Party, presence: Attendance, pace: Pace) -> Deal:
    """Whom a split deals unless it is told. A slow match goes on beside it."""
    group, deal = party.group, Deal([], [])
    for member in group.members.values():
        table = party.table_of(member.id)
        is_willing = member.id in group.queue if table is None else not (table.running and table.pace.is_slow)
        if is_willing and not member.bot:
            (deal.dealt if presence.is_here(member, pace) else deal.left_out).append(member)
    return deal


def open_table(action: Action, command: commands.OpenTable) -> Party:
    members = [member.id for member in _movable(action, command.members)]
    settings = action.table.lobby.settings.changed(command.game, command.settings)
    return _opened(action.party, settings, members, action.context)[0]


def split(action: Action, named: Sequence[MemberId] | None, places: Mapping[MemberId, int]) -> Party:
    party, context = action.party, action.context
    if party.group.running_programme:
        raise Refusal(Code.STILL_PLAYING, "night")
    people = people_to_deal(action, named, party.main.pace)
    return deal_tables(party, people, party.main.lobby.settings, places, context)[0]


def may_split(party: Party, presence: Attendance) -> bool:
    """Whether a split that names nobody would be allowed."""
    tables = [party.table_of(one.id) for one in next_deal(party, presence, party.main.pace).dealt]
    return bool(tables) and not party.group.running_programme and not any(table and table.running for table in tables)


def people_to_deal(action: Action, named: Sequence[MemberId] | None, pace: Pace) -> list[Member]:
    here = [one.id for one in next_deal(action.party, action.context.presence, pace).dealt]
    if not (people := _movable(action, here if named is None else named)):
        raise Refusal(Code.TOO_FEW_PLAYERS, least=1)
    return people


def deal_tables(
    party: Party, people: Sequence[Member], settings: Settings, places: Mapping[MemberId, int], context: Context
) -> tuple[Party, list[str]]:
    """Opens the fewest tables for them, and closes those that have served."""
    group, now, dealt = party.group, context.now, {member.id for member in people}
    past = group.deals if group.deals and now - group.deals[-1].at < NIGHT_ENDS_AFTER_MS else ()
    lineups = pairing.divide(people, settings.most_seats, places, past, Random(context.fresh_seed()))
    for table in party.side_tables:
        if not table.running and (table.round or dealt.issuperset(_those_here(party, table, context))):
            party = closed(party, table.code, now)
    if not party.main.running:
        party = in_lobby(party, group.code, context).with_group(announcement=None)
    codes = []
    for lineup in lineups:
        party, code = _opened(party, settings, lineup, context)
        codes.append(code)
        while len(party.lineup(code)) < party.tables[code].game.min_seats:
            party = bots.add_bot(party, code, "normal", now)
    return party.with_group(deals=(*past, Dealt(now, tuple(map(tuple, lineups))))[-MOST_ROUNDS:]), codes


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
    return closed(action.party, code, action.context.now)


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


def closed(party: Party, code: str, now: int) -> Party:
    if code in party.tables and party.tables[code].running:
        raise Refusal(Code.STILL_PLAYING, "table")
    party = seats.reseat(party, code, (), now)
    return party.with_group(lineups={other: lineup for other, lineup in party.group.lineups.items() if other != code})
