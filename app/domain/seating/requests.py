"""Commands about a side table's seats. They are sent to the table, and go into its parent's log."""

from dataclasses import replace
from typing import assert_never

from app.domain import commands
from app.domain.errors import Code, Refusal
from app.domain.group.host import person
from app.domain.model.action import Moment
from app.domain.model.events import Event, MemberJoined, TableChanged
from app.domain.model.group import Member, Table
from app.domain.model.party import at_table, is_playing, require_free_to_move
from app.domain.model.table import Room
from app.domain.seating import seats as seating
from app.domain.table import side_tables as dealing


def decide_seats(parent: Room, code: str, key: str | None, command: commands.AboutSeats, moment: Moment) -> list[Event]:
    room, caller = at_table(moment.tables[code], parent), parent.group.holder(key)
    if isinstance(command, commands.HostCommand) and not room.is_run_by(caller):
        raise Refusal(Code.NOT_HOST)
    if caller is None:
        raise Refusal(Code.NOT_SEATED)
    table = _open_table(parent, code)
    match command:
        case commands.Start():
            _require_between_matches(table, moment)
            seating.require_ready(room)
            return dealing.starting(room, parent)
        case commands.AddBot():
            _require_free_seat(room, table, moment)
            return dealing.with_bot(table, seating.new_bot(parent.group, command.level))
        case commands.BringGuest():
            return join_at_table(parent, code, seating.guest_of(room, caller, command.name), moment)
        case commands.Sit():
            return _seat(parent, room, table, caller, moment)
        case commands.SeatMember(seated=True):
            return _seat(parent, room, table, person(parent, command.member), moment)
        case commands.SeatMember() | commands.Kick():
            target = seating.kicked(room, command) if isinstance(command, commands.Kick) else command.member
            if target in table.lineup and isinstance(command, commands.SeatMember):
                _require_between_matches(table, moment)
            rest = seating.without(table.lineup, target)
            return dealing.reseated(parent, table, rest) if target in table.lineup else []
        case commands.Stand() | commands.Leave():
            if caller.id in table.lineup and isinstance(command, commands.Stand):
                _require_between_matches(table, moment)
            rest = seating.without(table.lineup, caller.id)
            return [TableChanged(replace(table, lineup=rest))] if caller.id in table.lineup else []
        case _:
            assert_never(command)


def join_at_table(parent: Room, code: str, request: commands.Join, moment: Moment) -> list[Event]:
    """Joins the party, and takes a seat here if one is free."""
    table = parent.group.table(code)
    if table and is_playing(table, moment) and request.wish == "seat" and not parent.group.holder(request.keys[0]):
        raise Refusal(Code.ALREADY_STARTED)
    if table is None and request.wish == "seat":
        raise Refusal(Code.STALE, "closed_table")
    if table is None:
        return seating.join(parent, request)
    decided = seating.join(at_table(moment.tables[code], parent), request)
    joined = decided[0] if decided else None
    if not isinstance(joined, MemberJoined):
        return []
    if seating.is_taken(parent.group, joined.member.name):
        raise Refusal(Code.NAME_TAKEN)
    if not joined.seated or is_playing(table, moment):
        return [MemberJoined(joined.member, seated=False, queued=request.wish != "watch")]
    return [
        MemberJoined(joined.member, seated=False),
        TableChanged(replace(table, lineup=(*table.lineup, joined.member.id))),
    ]


def _seat(parent: Room, room: Room, table: Table, member: Member, moment: Moment) -> list[Event]:
    if member.id in room.group.lineup:
        return []
    require_free_to_move(parent, [member.id], moment)
    _require_free_seat(room, table, moment)
    return dealing.reseated(parent, table, (*room.group.lineup, member.id))


def _open_table(parent: Room, code: str) -> Table:
    if (table := parent.group.table(code)) is None:
        raise Refusal(Code.STALE, "closed_table")
    return table


def _require_between_matches(table: Table, moment: Moment) -> None:
    if is_playing(table, moment):
        raise Refusal(Code.ALREADY_STARTED)


def _require_free_seat(room: Room, table: Table, moment: Moment) -> None:
    _require_between_matches(table, moment)
    seating.require_free_seat(room)
