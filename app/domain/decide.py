"""RequestQueue a command into events, or refuses it. No events means that the goal was met already."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import assert_never

from app.domain import commands
from app.domain.errors import Code, Refusal
from app.domain.games.registry import GAMES, game_named
from app.domain.group import claims, description
from app.domain.group import host as moderation
from app.domain.match.events import BotsHurried, ClockPaused, ClockResumed, Resigned
from app.domain.match.play import Match, dealt, judge, resignation
from app.domain.model.action import Moment
from app.domain.model.events import Entry, Event, LineupChanged, LobbyOpened, MemberLeft
from app.domain.model.group import Group, Member
from app.domain.model.party import require_free_to_move, require_open
from app.domain.model.settings import configured
from app.domain.model.table import Room, fold
from app.domain.seating import seats as seating
from app.domain.table import side_tables as dealing
from app.domain.table.lobby import in_lobby


def create_room(code: str, game: str, settings: Mapping[str, object], host: commands.Join, seed: str) -> list[Event]:
    empty = Group(game_named(game).id)
    chosen = configured(empty, game, settings)
    group = replace(empty, house_rules={game: chosen.house_rules}, turn_seconds=chosen.turn_seconds)
    return [LobbyOpened(1, seed, group), *seating.join(Room(code, 1, 1, seed, group), host)]


def gathered(code: str, created: list[Event], host_key: str, guests: Sequence[str], moment: Moment) -> list[Event]:
    """A new room's events, and then those that seat its host's guests and start the match."""
    entries = [Entry(seq, moment.now, event) for seq, event in enumerate(created, 1)]
    room = fold(code, None, entries)
    if len(guests) >= (most := GAMES[room.group.game].max_seats):
        raise Refusal(Code.ROOM_FULL, "seats", limit=most)
    steps: list[commands.BringGuest | commands.Start] = [
        *(commands.BringGuest(name=name) for name in guests),
        commands.Start(),
    ]
    return created + dealing.in_turn(
        room, moment, [partial(decide, key=host_key, command=step, moment=moment) for step in steps]
    )


def decide(
    room: Room, key: str | None, command: commands.HostCommand | commands.MemberCommand, moment: Moment
) -> list[Event]:
    caller = room.group.holder(key)
    if isinstance(command, commands.HostCommand):
        if caller is None or not room.is_run_by(caller):
            raise Refusal(Code.NOT_HOST)
        if isinstance(command, commands.PartyCommand) and caller.id not in (room.party_host, room.group.acting_host):
            raise Refusal(Code.NOT_HOST)
        if caller.id == room.group.acting_host and moderation.takes_the_host(room, command):
            raise Refusal(Code.NOT_HOST, "acting")
        require_open(room)
        return _for_host(room, caller, command, moment)
    if caller is None:
        raise Refusal(Code.NOT_SEATED)
    if not isinstance(command, commands.MakeMove):
        require_open(room)
    return _for_member(room, caller, command, moment)


def _for_host(room: Room, host: Member, command: commands.HostCommand, moment: Moment) -> list[Event]:
    match command:
        case commands.Start():
            return _start(room)
        case commands.Configure():
            return _configure(room, command, moment)
        case commands.AddBot():
            return in_lobby(room, moment, lambda lobby: seating.add_bot(lobby, command.level))
        case commands.Kick():
            return seating.kick(room, host, command)
        case commands.Pause():
            return [] if _running(room).clock.paused == "host" else [ClockPaused("host")]
        case commands.Mute():
            return moderation.mute(room, command)
        case commands.SetOptions():
            return moderation.set_options(room, command, moment.presence)
        case commands.SeatMember(seated=True):
            return _sit(room, moderation.person(room, command.member), False, moment)
        case commands.SeatMember():
            return dealing.bench(room, command.member, moment)
        case commands.OpenTable():
            return dealing.open_table(room, command, moment)
        case commands.Split():
            return dealing.split(room, command, moment)
        case commands.StartTables():
            return dealing.start_tables(room, moment)
        case commands.CloseTable():
            return dealing.close_table(room, command.table, moment)
        case commands.EndNight():
            return dealing.end_night(room, moment)
        case commands.Announce():
            return description.announce(command)
        case commands.Describe():
            return description.describe(room, command)
        case _:
            assert_never(command)


def _for_member(room: Room, caller: Member, command: commands.MemberCommand, moment: Moment) -> list[Event]:
    match command:
        case commands.MakeMove():
            return _move(room, caller, command)
        case commands.Rematch():
            return _rematch(room, caller, command, moment)
        case commands.Sit():
            return _sit(room, caller, command.wait, moment)
        case commands.Stand():
            return dealing.stand(room, caller, moment)
        case commands.Leave():
            return [MemberLeft(caller.id, removed=False)]
        case commands.Resume():
            return _resume(room, caller, moment)
        case commands.MakeHost():
            return moderation.make_host(room, caller, command.member, moment)
        case commands.StandIn():
            return moderation.stand_in(room, _running(room), caller, command.seat, moment.now, moment.presence)
        case commands.TakeBack():
            return moderation.take_back(_running(room), caller)
        case commands.Profile():
            return seating.change_profile(room, caller, command)
        case commands.SkipToEnd():
            return _skip_to_end(room, caller, command)
        case commands.Resign():
            return _resign(room, caller, command)
        case commands.BringGuest():
            return seating.join(room, seating.guest_of(room, caller, command.name))
        case commands.AnswerClaim():
            return claims.answer_claim(room, caller, command, moment.now, moment.presence)
        case _:
            assert_never(command)


def _sit(room: Room, member: Member, wait: bool, moment: Moment) -> list[Event]:
    if member.id not in room.group.lineup:
        require_free_to_move(room, [member.id], moment)
    return seating.sit(room, member, wait)


def _running(room: Room) -> Match:
    if room.match is None or room.match.result:
        raise Refusal(Code.STALE, room.status)
    return room.match


def _resume(room: Room, caller: Member, moment: Moment) -> list[Event]:
    """A table that paused itself may have lost its host too, so any player can wake it."""
    match, host = _running(room), room.group.member(room.group.acting_host or room.group.host)
    host_holds_it = match.clock.paused == "host" and host and not moment.presence.is_long_gone(host)
    if match.clock.is_slow and host_holds_it and not room.is_run_by(caller) and room.seats_on_phone_of(caller.id):
        # Nobody is ever gone from a slow match, so a pause could otherwise last for good.
        host_holds_it = moment.now < match.clock.since + match.clock.turn_ms
        if host_holds_it:
            raise Refusal(Code.NOT_HOST, "slow_pause")
    if not room.is_run_by(caller) and (host_holds_it or not room.seats_on_phone_of(caller.id)):
        raise Refusal(Code.NOT_HOST)
    return [ClockResumed()] if match.clock.paused else []


def _skip_to_end(room: Room, caller: Member, command: commands.SkipToEnd) -> list[Event]:
    if command.match != room.match_number or room.match is None:
        raise Refusal(Code.STALE)
    match = room.match
    if match.seat_of(caller.id) is None:
        raise Refusal(Code.NOT_SEATED)
    if match.result or match.hurried:
        return []
    if not match.only_bots_are_left(match.game.public_view(match.state)):
        raise Refusal(Code.STILL_HERE, "skip")
    return [BotsHurried(), *([ClockResumed()] if match.clock.paused and room.is_run_by(caller) else [])]


def _resign(room: Room, caller: Member, command: commands.Resign) -> list[Event]:
    last = room.group.previous
    if last and last.match == command.match and last.resigner == caller.id:
        return []
    if (seat := room.seat_of(caller.id)) is None:
        raise Refusal(Code.NOT_SEATED)
    if command.match != room.match_number or room.match is None:
        raise Refusal(Code.STALE, "" if command.match != room.match_number else "lobby")
    if room.match.result and room.match.result.resigned == seat:
        return []
    return [Resigned(resignation(room.match, seat).seat)]


def _move(room: Room, caller: Member, command: commands.MakeMove) -> list[Event]:
    seat = room.seat_of(caller.id)
    if seat is None:
        raise Refusal(Code.NOT_SEATED)
    if command.match != room.match_number:
        raise Refusal(Code.STALE)
    if room.match is None:
        raise Refusal(Code.NOT_YOUR_TURN if command.turn == 0 else Code.STALE, "lobby")
    made = judge(room.match, room.seed, seat, command.turn, command.move, "player")
    if made is None:
        return []
    return [*moderation.take_back(room.match, caller), made]


def _start(room: Room) -> list[Event]:
    seating.require_ready(room)
    group = room.group
    return [dealt(GAMES[group.game], group.rules, group.turn_seconds, group.occupants(), room.seed)]


def _configure(room: Room, command: commands.Configure, moment: Moment) -> list[Event]:
    def changes(lobby: Room) -> list[Event]:
        chosen = configured(lobby.group, command.game, command.settings or {})
        if chosen == configured(lobby.group, None, {}):
            return []
        if lobby.group.parent:
            # Its seats are its parent's to change. `at_table` shows as many of them as the game has.
            return [chosen]
        # Bots give up their seats before people do, and have no reason to stay and watch.
        bots = [sitter for sitter in reversed(lobby.seats) if sitter.bot]
        too_many = max(0, len(lobby.seats) - chosen.max_seats)
        events: list[Event] = [*(MemberLeft(bot.member, removed=False) for bot in bots[:too_many]), chosen]
        lineup, queue, free = lobby.group.lineup, lobby.group.queue, chosen.max_seats - len(lobby.seats)
        if queue and chosen.max_seats > GAMES[lobby.group.game].max_seats:
            # A switch to a smaller game put those whom it stood up at the head of the line.
            events.append(LineupChanged(lineup + queue[:free], queue[free:]))
        return events

    return in_lobby(room, moment, changes)


def _rematch(room: Room, caller: Member, command: commands.Rematch, moment: Moment) -> list[Event]:
    group = room.group
    played = room.seats + (group.previous.seats if group.previous else ())
    if caller.id not in (
        group.host,
        group.acting_host,
        room.party_host,
        *group.lineup,
        *(seat.member for seat in played),
    ):
        raise Refusal(Code.NOT_SEATED)
    if not 1 <= command.match <= room.match_number:
        raise Refusal(Code.NO_SUCH_MATCH)
    if command.match < room.match_number:
        return []
    if room.status != "finished":
        raise Refusal(Code.NOT_FINISHED)
    if command.level and room.party:
        raise Refusal(Code.INVALID, "unknown", field="level")
    if (command.start or command.level) and not room.is_run_by(caller):
        raise Refusal(Code.NOT_HOST)
    steps: list[dealing.Step] = [partial(seating.raise_bots, level=command.level)] if command.level else []
    return in_lobby(
        room, moment, lambda lobby: dealing.in_turn(lobby, moment, [*steps, _start] if command.start else steps)
    )
