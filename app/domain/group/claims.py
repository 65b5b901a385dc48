"""Getting a seat back in a new browser: someone says "That's me", and someone at the table agrees."""

from app.domain.commands import AnswerClaim
from app.domain.errors import Code, Refusal
from app.domain.group.seat_links import moved
from app.domain.model import events
from app.domain.model.group import Member
from app.domain.model.presence import Presence
from app.domain.model.table import Claim, Room
from app.domain.text import clean_name, name_key

MAX_CLAIMS_A_MATCH = 20


def claim_seat(room: Room, name: str, keys: tuple[str, ...]) -> list[events.Event]:
    wanted, former = name_key(clean_name(name)), room.group.former_holder(keys[0])
    owner = next((one for one in room.group.members if name_key(one.name) == wanted and not one.bot), None)
    earlier = room.claim_by(keys[0])
    if room.group.holder(keys[0]):
        return []
    if owner is None:
        raise Refusal(Code.INVALID, "nobody_so_named")
    if (former and former.farewell == "removed") or (earlier and earlier.refused):
        raise Refusal(Code.NOT_SEATED, "claim")
    if earlier and earlier.member == owner.id:
        return []
    if len(room.claims) >= MAX_CLAIMS_A_MATCH:
        raise Refusal(Code.ROOM_FULL, "claims")
    return [events.SeatClaimed(owner.id, keys)]


def may_answer(room: Room, caller: Member, owner: Member, presence: Presence) -> bool:
    if caller.id == owner.phone or presence.is_online(owner):
        return caller.id == owner.phone
    if owner.phone == room.party_host:
        return room.seat_of(caller.id) is not None or caller.id in room.places
    return caller.id == room.party_host


def open_to_others_at(room: Room, claim: Claim) -> int:
    """In a slow match the owner is told of it, and has a quarter of a turn to refuse."""
    turn_ms = room.slow_turn_ms(claim.member)
    return claim.at + turn_ms // 4 if turn_ms else 0


def answer_claim(room: Room, caller: Member, command: AnswerClaim, now: int, presence: Presence) -> list[events.Event]:
    claim = next((claim for claim in room.claims if claim.number == command.claim and not claim.refused), None)
    owner = room.group.member(claim.member) if claim else None
    if claim is None or owner is None:
        raise Refusal(Code.STALE, "claim")
    if not may_answer(room, caller, owner, presence):
        raise Refusal(Code.STILL_HERE if presence.is_online(owner) else Code.NOT_HOST)
    if command.approve and caller.id != owner.phone and now < open_to_others_at(room, claim):
        raise Refusal(Code.STILL_HERE, "slow_claim")
    return moved(room, owner, claim.keys, caller.id) if command.approve else [events.ClaimRefused(claim.number)]
