"""Running the evening: the host's role, muting, the room's door, stand-ins and moving a seat to another browser."""

from dataclasses import replace

from app.domain.errors import Code, Refusal
from app.domain.match.play import Match
from app.domain.room import commands, events
from app.domain.room.chat import Sightings
from app.domain.room.group import Member, MemberId, Pass
from app.domain.room.state import Room

PASS_MINUTES = 10
PATIENCE_SECONDS = 45


def person(room: Room, member_id: MemberId) -> Member:
    member = room.gathering.member(member_id)
    if member is None or member.bot:
        raise Refusal(Code.INVALID, "member")
    return member


def make_host(room: Room, caller: Member, heir_id: MemberId, sightings: Sightings) -> list[events.Event]:
    """The host hands the role over. A player may also take it from a host who has been gone for a minute."""
    host, heir = room.gathering.member(room.gathering.host), person(room, heir_id)
    if heir == host:
        return []
    may_take = heir == caller and (caller.id in room.gathering.lineup or not _has_seated_person(room, but=host))
    if caller != host and not (may_take and (host is None or sightings.is_long_gone(host))):
        raise Refusal(Code.NOT_HOST)
    return [events.HostChanged(heir.id)]


def mute(room: Room, command: commands.Mute) -> list[events.Event]:
    return (
        []
        if person(room, command.member).muted == command.muted
        else [events.MuteChanged(command.member, command.muted)]
    )


def set_options(room: Room, command: commands.SetOptions) -> list[events.Event]:
    asked = {"locked": command.locked, "spectators": command.spectators, "winner_stays": command.winner_stays}
    options = replace(room.gathering.options, **{name: value for name, value in asked.items() if value is not None})
    return [] if options == room.gathering.options else [events.OptionsChanged(options)]


def stand_in(room: Room, match: Match, caller: Member, seat: int, now: int, sightings: Sightings) -> list[events.Event]:
    """Not even the host can hand a bot the seat of someone who is here and playing."""
    if match.seat_of(caller.id) is None and caller.id != room.gathering.host:
        raise Refusal(Code.NOT_SEATED)
    if not 0 <= seat < len(match.setup.seats):
        raise Refusal(Code.INVALID, "member")
    if match.bot_in(seat):
        return []
    owner = person(room, match.setup.seats[seat].member)
    silent = seat in match.awaited and not match.clock.paused and now - match.clock.since >= 1000 * PATIENCE_SECONDS
    if owner != caller and sightings.is_online(owner) and not silent:
        raise Refusal(Code.STILL_HERE, "stand_in", seconds=PATIENCE_SECONDS)
    return [events.StandInChanged(seat, True)]


def take_back(match: Match, caller: Member) -> list[events.Event]:
    seat = match.seat_of(caller.id)
    if seat is None:
        raise Refusal(Code.NOT_SEATED)
    return [events.StandInChanged(seat, False)] if seat in match.stand_ins else []


def issue_pass(
    room: Room, key: str | None, member_id: MemberId, pass_key: str, now: int, sightings: Sightings
) -> list[events.Event]:
    """For one's own seat, or from the host for someone who has lost their browser."""
    caller, member = room.gathering.holder(key), person(room, member_id)
    if caller != member:
        if caller is None or caller.id != room.gathering.host:
            raise Refusal(Code.NOT_HOST)
        if sightings.is_online(member):
            raise Refusal(Code.STILL_HERE)
    return [events.PassIssued(member.id, Pass(pass_key, now + PASS_MINUTES * 60_000, from_host=caller != member))]


def pass_holder(room: Room, pass_key: str, now: int) -> Member:
    for member in room.gathering.members:
        if member.seat_pass and member.seat_pass.key == pass_key and now < member.seat_pass.expires_at:
            return member
    raise Refusal(Code.NOT_FOUND, "pass", minutes=PASS_MINUTES)


def use_pass(room: Room, pass_key: str, keys: tuple[str, ...], now: int, sightings: Sightings) -> list[events.Event]:
    member, present = pass_holder(room, pass_key, now), room.gathering.holder(keys[0])
    if member.seat_pass and member.seat_pass.from_host and sightings.is_online(member):
        raise Refusal(Code.STILL_HERE)
    if present is None or present == member:
        return [events.SeatMoved(member.id, keys)]
    # A browser is one member. One that came in as a spectator while it was lost gives that name up.
    if room.seat_of(present.id) is not None:
        raise Refusal(Code.STILL_HERE, "two_seats")
    return [events.MemberLeft(present.id, removed=False), events.SeatMoved(member.id, keys)]


def _has_seated_person(room: Room, but: Member | None) -> bool:
    gathering = room.gathering
    return any(member.id in gathering.lineup and not member.bot and member != but for member in gathering.members)
