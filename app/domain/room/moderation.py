"""Running the evening: the host's role, muting, the room's options and stand-ins."""

from dataclasses import replace

from app.domain.errors import Code, Refusal
from app.domain.match.events import StandInChanged
from app.domain.match.occupant import MemberId
from app.domain.match.play import Match
from app.domain.room import commands, events
from app.domain.room.group import Member
from app.domain.room.presence import Presence
from app.domain.room.rotation import rotate_in_lobby
from app.domain.room.state import Room

PATIENCE_SECONDS = 45


def person(room: Room, member_id: MemberId) -> Member:
    member = room.group.member(member_id)
    if member is None or member.bot:
        raise Refusal(Code.INVALID, "member")
    return member


def make_host(room: Room, caller: Member, heir_id: MemberId, presence: Presence) -> list[events.Event]:
    """The host hands the role over. A player may also take it from a host who has been gone for a minute."""
    host, heir = room.group.member(room.group.host), person(room, heir_id)
    if heir.brought_by:
        raise Refusal(Code.INVALID, "guest")
    if heir == host:
        return []
    may_take = heir == caller and (room.group.is_seated(caller.id) or not _has_seated_person(room, but=host))
    if caller != host and not (may_take and (host is None or presence.is_long_gone(host))):
        raise Refusal(Code.NOT_HOST)
    return [events.HostChanged(heir.id)]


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


def _has_seated_person(room: Room, but: Member | None) -> bool:
    group = room.group
    return any(group.is_seated(member.id) and member.keys and member != but for member in group.members)
