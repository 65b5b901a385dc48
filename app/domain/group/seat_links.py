"""Moving a seat to another browser, with a link that works once. The log calls such a link a pass."""

from app.domain.errors import Code, Refusal
from app.domain.group.host import person
from app.domain.match.occupant import MemberId
from app.domain.model import events
from app.domain.model.group import Member, Pass
from app.domain.model.presence import Presence
from app.domain.model.table import Room

PASS_MINUTES = 10


def issue_pass(
    room: Room, key: str | None, member_id: MemberId, pass_key: str, now: int, presence: Presence
) -> list[events.Event]:
    """For one's own seat or a guest's, or from the host for someone who has lost their browser."""
    caller, member = room.group.holder(key), person(room, member_id)
    is_own = caller is not None and member.phone == caller.id
    if not is_own:
        if caller is None or caller.id != room.group.host:
            raise Refusal(Code.NOT_HOST)
        _require_missed(member, presence)
    return [events.PassIssued(member.id, Pass(pass_key, now + PASS_MINUTES * 60_000, from_host=not is_own))]


def pass_holder(room: Room, pass_key: str, now: int) -> Member:
    for member in room.group.members:
        if member.seat_pass and member.seat_pass.key == pass_key and now < member.seat_pass.expires_at:
            return member
    raise Refusal(Code.NOT_FOUND, "pass", minutes=PASS_MINUTES)


def use_pass(room: Room, pass_key: str, keys: tuple[str, ...], now: int, presence: Presence) -> list[events.Event]:
    member = pass_holder(room, pass_key, now)
    if member.seat_pass and member.seat_pass.from_host:
        _require_missed(member, presence)
    return moved(room, member, keys)


def _require_missed(member: Member, presence: Presence) -> None:
    if not presence.is_missed(member):
        raise Refusal(Code.STILL_HERE, "" if presence.is_online(member) else "slow_pass")


def moved(room: Room, member: Member, keys: tuple[str, ...], approved_by: MemberId | None = None) -> list[events.Event]:
    present, move = room.group.holder(keys[0]), events.SeatMoved(member.id, keys, approved_by)
    if present is None or present == member:
        return [move]
    # A browser is one member. One that came in as a spectator while it was lost gives that name up.
    if (
        room.seat_of(present.id) is not None
        or room.group.table_of(present.id)
        or room.group.on_phone_of(present.id)[1:]
    ):
        raise Refusal(Code.STILL_HERE, "two_seats")
    return [events.MemberLeft(present.id, removed=False), move]
