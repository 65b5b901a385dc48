"""Requests to be someone, and what a person who is outside a group may know of their own standing in it."""

from dataclasses import dataclass

from app.domain.group.claims import open_to_others_at, why_not
from app.domain.match.occupant import Occupant
from app.domain.model.access import Claim
from app.domain.model.actor import Farewell, farewell_of, holder_of
from app.domain.model.group import Group, Member
from app.domain.model.party import Party
from app.domain.model.presence import Presence


@dataclass(frozen=True, slots=True)
class ClaimView:
    """A browser's request to be this person."""

    number: int
    person: Occupant | None
    """None at a shut door, where nobody learns whether the name is a member's."""
    refused: bool = False
    open_at: int = 0
    """In a slow match, from when anyone but its owner may approve it."""
    is_agreed: bool = False
    """Someone has said yes, and a running match stands in the way."""


@dataclass(frozen=True, slots=True)
class Doorstep:
    farewell: Farewell | None = None
    own_claim: ClaimView | None = None


def claim_of(group: Group, key: str | None) -> Claim | None:
    return group.claims.get(holder_of(group, key) or "") if group.claims else None


def doorstep_of(group: Group, key: str | None) -> Doorstep:
    return Doorstep(farewell_of(group, key), claim_at_shut_door(claim_of(group, key)))


def claim_at_shut_door(claim: Claim | None) -> ClaimView | None:
    return ClaimView(claim.number, None, claim.refused, is_agreed=bool(claim.agreed)) if claim else None


def own_claim(party: Party, claim: Claim | None) -> ClaimView | None:
    if claim is None or (owner := party.group.members.get(claim.member or 0)) is None:
        return claim_at_shut_door(claim)
    return ClaimView(claim.number, owner.occupant, claim.refused, open_to_others_at(party, claim), bool(claim.agreed))


def claims_to_answer(party: Party, member: Member, presence: Presence) -> tuple[ClaimView, ...]:
    views = []
    for holder, claim in party.group.open_claims.items():
        if member.id not in claim.agreed and why_not(party, holder, member, presence) is None:
            owner = party.group.members[claim.member or 0]
            open_at = 0 if owner.phone == member.id else open_to_others_at(party, claim)
            views.append(ClaimView(claim.number, owner.occupant, False, open_at, bool(claim.agreed)))
    return tuple(views)
