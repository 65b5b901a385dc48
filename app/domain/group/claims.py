"""Getting a seat back in a new browser: someone says "That's me", and someone at the table agrees."""

from dataclasses import replace

from app.domain.commands import AnswerClaim
from app.domain.errors import Code, Refusal
from app.domain.group.seat_links import moved
from app.domain.match.occupant import MemberId
from app.domain.model.action import Action
from app.domain.model.actor import actor_of, farewell_of
from app.domain.model.group import Claim, Group, Member
from app.domain.model.party import Party
from app.domain.model.presence import Presence
from app.domain.text import clean_name

MAX_CLAIMS = 20
_CLAIMS_LAST_MS = 7 * 86_400_000


def claim_by(group: Group, key: str | None) -> Claim | None:
    return next((claim for claim in reversed(group.claims) if key in claim.keys), None)


def claim_seat(party: Party, name: str, keys: tuple[str, ...], now: int) -> Party:
    group = party.group
    owner, earlier = group.member_named(clean_name(name)), claim_by(group, keys[0])
    if actor_of(group, keys[0]):
        return party
    if owner is None or owner.bot:
        raise Refusal(Code.INVALID, "nobody_so_named")
    if farewell_of(group, keys[0]) == "removed" or (earlier and earlier.refused):
        raise Refusal(Code.NOT_SEATED, "claim")
    if earlier and earlier.member == owner.id:
        return party
    if len(recent := [claim for claim in group.claims if now - claim.at < _CLAIMS_LAST_MS]) >= MAX_CLAIMS:
        raise Refusal(Code.ROOM_FULL, "claims")
    return party.with_group(
        claims=(*recent, Claim(group.next_claim, owner.id, keys, now)), next_claim=group.next_claim + 1
    )


def may_answer(group: Group, caller: MemberId, owner: Member, presence: Presence) -> bool:
    if caller == owner.phone or presence.is_online(owner):
        return caller == owner.phone
    return caller in group.places if owner.phone == group.host else caller == group.host


def open_to_others_at(party: Party, claim: Claim) -> int:
    """In a slow match the owner is told of it, and has some time to refuse."""
    notice_ms = party.pace_of(party.group.members[claim.member].phone).notice_ms
    return notice_ms and claim.at + notice_ms


def answer_claim(action: Action, command: AnswerClaim) -> Party:
    party, group, caller, context = action.party, action.group, action.actor.member, action.context
    claim = next((claim for claim in group.claims if claim.number == command.claim and not claim.refused), None)
    if claim is None:
        raise Refusal(Code.STALE, "claim")
    owner = group.members[claim.member]
    if not may_answer(group, caller.id, owner, context.presence):
        raise Refusal(Code.STILL_HERE if context.presence.is_online(owner) else Code.NOT_HOST)
    if not command.approve:
        return party.with_group(
            claims=tuple(replace(one, refused=True) if one == claim else one for one in group.claims)
        )
    if caller.id != owner.phone and context.now < open_to_others_at(party, claim):
        raise Refusal(Code.STILL_HERE, "slow_claim")
    return moved(party, owner, claim.keys, context.now, caller)
