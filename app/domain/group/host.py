"""Running the evening: the host's role, muting, the room's options and stand-ins."""

from dataclasses import replace

from app.domain import commands
from app.domain.errors import Code, Refusal
from app.domain.match.events import StandInChanged
from app.domain.match.occupant import MemberId
from app.domain.match.play import Match
from app.domain.model import events
from app.domain.model.action import Moment
from app.domain.model.group import Member
from app.domain.model.presence import Presence
from app.domain.model.table import Room
from app.domain.seating.line import rotate_in_lobby
from app.domain.seating.seats import kicked

PATIENCE_SECONDS = 45
HOST_KEEPS_ROLE_MS = 90 * 86_400_000


def person(room: Room, member_id: MemberId) -> Member:
    member = room.group.member(member_id)
    if member is None or member.bot:
        raise Refusal(Code.INVALID, "member")
    return member


def make_host(room: Room, caller: Member, heir_id: MemberId, moment: Moment) -> list[events.Event]:
    """The host hands the role over. A player may run the play for a host who has been gone for a minute."""
    group, heir, visit = room.group, person(room, heir_id), moment.hosts_visit
    host, acting = group.member(group.host), group.member(group.acting_host)
    if heir.brought_by:
        raise Refusal(Code.INVALID, "guest")
    if heir == host and caller != acting:
        return []
    if caller == host:
        return [events.HostChanged(heir.id)]
    if heir != caller:
        raise Refusal(Code.NOT_HOST, "acting" if caller == acting else "")
    if visit and moment.now - visit.at >= HOST_KEEPS_ROLE_MS and not (host and moment.presence.is_online(host)):
        longest_standing = next(member for member in group.members if member.keys and member != host)
        if caller == longest_standing or caller.id < visit.next_member:
            return [events.HostChanged(caller.id)]
    if caller == acting:
        return []
    may_take = group.is_seated(caller.id) or not _has_seated_person(room, moment.presence)
    if not (may_take and all(moment.presence.is_long_gone(one) for one in (host, acting) if one)):
        raise Refusal(Code.NOT_HOST)
    return [events.HostChanged(caller.id, acting=True)]


def host_returned(room: Room, host: Member) -> list[events.Event]:
    return [events.HostChanged(host.id)] if room.group.acting_host and room.group.host == host.id else []


def takes_the_host(room: Room, command: commands.HostCommand) -> bool:
    """Whether it does lasting harm in the wrong hands, so that an acting host may not do it."""
    if isinstance(command, commands.Kick):
        target = room.group.member(kicked(room, command))
        return target is not None and not target.bot
    if isinstance(command, commands.SetOptions):
        return (command.locked, command.spectators) != (None, None)
    return isinstance(command, commands.Mute | commands.Describe)


def mute(room: Room, command: commands.Mute) -> list[events.Event]:
    return (
        []
        if person(room, command.member).muted == command.muted
        else [events.MuteChanged(command.member, command.muted)]
    )


def set_options(room: Room, command: commands.SetOptions, presence: Presence) -> list[events.Event]:
    asked = {"locked": command.locked, "spectators": command.spectators, "winner_stays": command.winner_stays}
    options = replace(room.group.options, **{name: value for name, value in asked.items() if value is not None})
    if options == room.group.options:
        return []
    rotates_now = options.winner_stays and not room.group.options.winner_stays and room.status == "lobby"
    return [events.OptionsChanged(options), *(rotate_in_lobby(room.group, presence) if rotates_now else ())]


def stand_in(room: Room, match: Match, caller: Member, seat: int, now: int, presence: Presence) -> list[events.Event]:
    """Not even the host can hand a bot the seat of someone who is here and playing."""
    if not room.seats_on_phone_of(caller.id) and not room.is_run_by(caller):
        raise Refusal(Code.NOT_SEATED)
    if not 0 <= seat < len(match.setup.seats):
        raise Refusal(Code.INVALID, "member")
    if match.bot_in(seat):
        return []
    owner = person(room, match.setup.seats[seat].member)
    if owner.phone != caller.phone and match.clock.is_slow:
        raise Refusal(Code.STILL_HERE, "slow_stand_in")
    silent = (
        seat in match.awaited and not match.clock.paused and abs(now - match.clock.since) >= 1000 * PATIENCE_SECONDS
    )
    if owner.phone != caller.phone and presence.is_online(owner) and not silent and seat not in match.overdue:
        raise Refusal(Code.STILL_HERE, "stand_in", seconds=PATIENCE_SECONDS)
    return [StandInChanged(seat, True)]


def take_back(match: Match, caller: Member) -> list[events.Event]:
    seat = match.seat_of(caller.id)
    if seat is None:
        raise Refusal(Code.NOT_SEATED)
    return [StandInChanged(seat, False)] if seat in match.stand_ins else []


def _has_seated_person(room: Room, presence: Presence) -> bool:
    group = room.group
    return any(group.is_seated(one.id) and one.keys and not presence.is_long_gone(one) for one in group.members)
