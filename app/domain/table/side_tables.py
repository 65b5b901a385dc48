"""Opening, filling and closing a party's side tables. All of it goes into the parent's log."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import count, pairwise
from math import ceil
from random import Random

from app.domain import commands
from app.domain.errors import Code, Refusal
from app.domain.games.registry import GAMES
from app.domain.group.host import person
from app.domain.match.occupant import MemberId
from app.domain.model import events
from app.domain.model.action import Moment
from app.domain.model.events import Configured, Event, LineupChanged, MemberJoined, MemberLeft, TableChanged
from app.domain.model.group import Member, Table
from app.domain.model.party import at_table, is_playing, require_free_to_move
from app.domain.model.settings import configured
from app.domain.model.table import Room
from app.domain.seating import seats as seating
from app.domain.table.lobby import after, in_lobby
from app.domain.text import CODE_DIGITS, room_code

MAX_TABLES = 16
# A proxy can keep a party on one process by them.
SHARED_DIGITS = 2
_ORDERS_TRIED = 30

Step = Callable[[Room], list[Event]]


def in_turn(room: Room, moment: Moment, steps: Iterable[Step]) -> list[Event]:
    """Each step decides on the room as those before it have left it."""
    decided: list[Event] = []
    for step in steps:
        new = step(room)
        room, decided = after(room, new, moment), decided + new
    return decided


def open_table(room: Room, command: commands.OpenTable, moment: Moment) -> list[Event]:
    members = _movable(room, command.members, moment)
    chosen = configured(room.group, command.game, command.settings or {})
    if len(members) > chosen.max_seats:
        raise Refusal(Code.ROOM_FULL, "seats", limit=chosen.max_seats)
    return [TableChanged(_new_table(room, chosen, members, moment))]


def split(room: Room, command: commands.Split, moment: Moment) -> list[Event]:
    group = room.group
    willing = (one for one in group.members if group.is_seated(one.id) or one.id in group.queue)
    here = [one.id for one in willing if not one.bot and not moment.presence.is_missed(one)]
    members = list(_movable(room, here if command.members is None else command.members, moment))
    if not members:
        raise Refusal(Code.TOO_FEW_PLAYERS, least=1)
    chosen = configured(group, None, {})
    tables = ceil(len(members) / chosen.max_seats)
    cuts = [ceil(len(members) * number / tables) for number in range(tables + 1)]
    members = _in_dealing_order(room, members, cuts, moment.leaders if command.by == "standing" else (), moment)

    def close_emptied(now: Room) -> list[Event]:
        people = {member.id for member in now.group.members if not member.bot} - set(members)
        emptied = [one for one in now.group.tables if people.isdisjoint(one.lineup) and not is_playing(one, moment)]
        return in_turn(now, moment, [_closing(table.code) for table in emptied])

    def deal(lineup: Sequence[MemberId]) -> Step:
        def step(now: Room) -> list[Event]:
            table = _new_table(now, chosen, tuple(lineup), moment)
            if len(lineup) >= GAMES[chosen.game].min_seats:
                return [TableChanged(table)]
            return with_bot(table, seating.new_bot(now.group, "normal"))

        return step

    deals = [deal(members[start:end]) for start, end in pairwise(cuts)]
    return in_turn(room, moment, [lambda now: _fresh_page(now, moment), close_emptied, *deals])


def _in_dealing_order(
    room: Room, members: list[MemberId], cuts: list[int], leaders: Sequence[MemberId], moment: Moment
) -> list[MemberId]:
    """Leaders first, and the rest by chance. Those who share a phone stay together if some order allows it."""
    rng, phones = Random(moment.fresh_seed()), {member.id: member.phone for member in room.group.members}
    places = {member: place for place, member in enumerate(leaders)}

    def order() -> list[MemberId]:
        shuffled = rng.sample(members, len(members))
        ranked = sorted(shuffled, key=lambda member: places.get(member, len(places)))
        first_on_phone = {phones[member]: place for place, member in reversed(list(enumerate(ranked)))}
        return sorted(ranked, key=lambda member: first_on_phone[phones[member]])

    def phones_parted(dealt: list[MemberId]) -> int:
        return sum(phones[dealt[cut - 1]] == phones[dealt[cut]] for cut in cuts[1:-1])

    return min((order() for _ in range(_ORDERS_TRIED if room.group.has_guests else 1)), key=phones_parted)


def start_tables(room: Room, moment: Moment) -> list[Event]:
    """Those that are in their lobbies with enough players."""
    tables = (at_table(moment.tables[table.code], room) for table in room.group.tables if table.code in moment.tables)
    ready = [one for one in tables if one.match is None and len(one.group.lineup) >= GAMES[one.group.game].min_seats]
    return in_turn(room, moment, [partial(starting, one) for one in ready])


def starting(table: Room, parent: Room) -> list[Event]:
    known, own = parent.group.table(table.code), table.group
    if known is None or known.started >= table.match_number:
        return []
    chosen = replace(known, game=own.game, house_rules=own.rules, turn_seconds=own.turn_seconds)
    return reseated(parent, replace(chosen, started=table.match_number, started_with=own.occupants()), own.lineup)


def close_table(room: Room, typed: str, moment: Moment) -> list[Event]:
    table = room.group.table(room_code(typed))
    if table and is_playing(table, moment):
        raise Refusal(Code.STILL_PLAYING, "table")
    return _closing(table.code)(room) if table else []


def end_night(room: Room, moment: Moment) -> list[Event]:
    """Brings everyone back to the hall, where the podium stands."""
    if room.status == "playing" or any(is_playing(table, moment) for table in room.group.tables):
        raise Refusal(Code.STILL_PLAYING, "table")
    if not moment.leaders:
        raise Refusal(Code.NOT_FINISHED, "tonight")
    closings = [_closing(table.code) for table in room.group.tables]
    steps: list[Step] = [
        lambda now: in_lobby(now, moment, lambda _: []),
        *closings,
        lambda _: [events.NightEnded(moment.now)],
    ]
    return in_turn(room, moment, steps)


def stand(room: Room, member: Member, moment: Moment) -> list[Event]:
    if (table := room.group.table_of(member.id)) is None:
        return seating.stand(room, member)
    require_free_to_move(room, [member.id], moment)
    return [TableChanged(replace(table, lineup=seating.without(table.lineup, member.id)))]


def bench(room: Room, member_id: MemberId, moment: Moment) -> list[Event]:
    group, member = room.group, room.group.member(member_id)
    if member is None:
        raise Refusal(Code.INVALID, "member")
    if member.id in group.lineup:
        seating.require_between_matches(room)
    require_free_to_move(room, [member.id], moment)
    if member.bot:
        return [MemberLeft(member.id, removed=False)]
    waiting = LineupChanged(seating.without(group.lineup, member.id), (*group.queue, member.id))
    return [waiting] if group.is_seated(member.id) else []


def with_bot(table: Table, bot: Member) -> list[Event]:
    return [MemberJoined(bot, seated=False), TableChanged(replace(table, lineup=(*table.lineup, bot.id)))]


def reseated(parent: Room, table: Table, lineup: tuple[MemberId, ...]) -> list[Event]:
    """Whoever loses a seat by this did not choose to, and waits for another. A bot has no reason to stay."""
    group = parent.group.stood_up(lineup)
    dropped = [member for member in group.members if member.id in table.lineup and member.id not in lineup]
    waiting = tuple(member.id for member in dropped if not member.bot)
    return [
        TableChanged(replace(table, lineup=lineup)),
        *(MemberLeft(member.id, removed=False) for member in dropped if member.bot),
        *([LineupChanged(group.lineup, group.queue + waiting)] if waiting else ()),
    ]


def _closing(code: str) -> Step:
    def step(room: Room) -> list[Event]:
        table = room.group.table(code)
        return [*reseated(room, table, ())[1:], events.TableClosed(code)] if table else []

    return step


def _fresh_page(room: Room, moment: Moment) -> list[Event]:
    """A party may never play at its main table. Opening that lobby anew keeps the room quick to load."""
    if room.status == "lobby":
        return [events.LobbyOpened(room.match_number, room.seed, room.group)]
    return [] if room.status == "playing" else in_lobby(room, moment, lambda _: [])


def _movable(room: Room, members: Sequence[MemberId], moment: Moment) -> tuple[MemberId, ...]:
    if room.party:
        raise Refusal(Code.INVALID, "side_table")
    if len(set(members)) < len(members):
        raise Refusal(Code.INVALID, "named_twice")
    require_free_to_move(room, [person(room, member).id for member in members], moment)
    return tuple(members)


def _new_table(room: Room, chosen: Configured, lineup: tuple[MemberId, ...], moment: Moment) -> Table:
    if len(room.group.tables) >= MAX_TABLES:
        raise Refusal(Code.ROOM_FULL, "tables", limit=MAX_TABLES)
    lowest = 10 ** (CODE_DIGITS - SHARED_DIGITS - 1)
    code = f"{lowest + int(moment.fresh_seed(), 16) % (9 * lowest)}{room.code[-SHARED_DIGITS:]}"
    number = next(number for number in count(1) if all(number != table.number for table in room.group.tables))
    return Table(code, number, chosen.game, chosen.house_rules, chosen.turn_seconds, lineup)
