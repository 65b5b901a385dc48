"""Requests to be someone, and what a person who is outside a group may know of their own standing in it."""

from dataclasses import dataclass, replace

from app.domain.group import bans
from app.domain.group.claims import Wait, open_to_others_at, wait_of, why_not
from app.domain.match.occupant import Occupant
from app.domain.model.access import Claim, Holder
from app.domain.model.actor import Farewell, farewell_of, holder_of
from app.domain.model.group import Group, Member
from app.domain.model.party import Party
from app.domain.model.presence import Attendance


@dataclass(frozen=True, slots=True)
class ClaimView:
    """A browser's request to be this person."""

    number: int
    person: Occupant | None
    """None at a shut door, where nobody learns whether the name is a member's."""
    is_approved: bool = False
    """Someone whose word is enough has said yes, and a running match stands in the way."""
    wait: Wait | None = None
    open_at: int = 0
    """In a slow match, from when anyone but its owner may approve it."""


@dataclass(frozen=True, slots=True)
class Doorstep:
    farewell: Farewell | None = None
    own_claim: ClaimView | None = None


def asker_of(group: Group, key: str | None) -> Holder | None:
    return holder if group.claims and (holder := holder_of(group, key)) in group.claims else None


def farewell_for(group: Group, key: str | None, now: int) -> Farewell | None:
    """What a stranger is told. Someone who left needs no word."""
    if (farewell := farewell_of(group, key)) in ("removed", "replaced"):
        return farewell
    if group.bans and bans.was_just_refused(group, holder_of(group, key), now):
        return "refused"
    return None if farewell == "left" else farewell


def doorstep_of(group: Group, key: str | None, now: int) -> Doorstep:
    return Doorstep(farewell_for(group, key, now), claim_at_shut_door(group.claims.get(asker_of(group, key) or "")))


def claim_at_shut_door(claim: Claim | None) -> ClaimView | None:
    return ClaimView(claim.number, None, bool(claim.approved_by)) if claim else None


def own_claim(party: Party, asker: Holder | None) -> ClaimView | None:
    if asker is None or asker not in party.group.open_claims:
        return claim_at_shut_door(party.group.claims.get(asker or ""))
    return _view(party, asker)


def claims_to_answer(party: Party, member: Member, presence: Attendance) -> tuple[ClaimView, ...]:
    """A member's own word waits for no other player."""
    own = party.group.on_phone_of(member.id)
    return tuple(
        replace(_view(party, asker), wait=None, open_at=0) if claim.member in own else _view(party, asker)
        for asker, claim in party.group.open_claims.items()
        if member.id not in claim.agreed and why_not(party, asker, member, presence) is None
    )


def _view(party: Party, asker: Holder) -> ClaimView:
    claim = party.group.claims[asker]
    owner, open_at = party.group.members[claim.member or 0].occupant, open_to_others_at(party, claim)
    return ClaimView(claim.number, owner, bool(claim.approved_by), wait_of(party, asker), open_at)
