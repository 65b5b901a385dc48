"""Coming back with no link of one's own: someone says "That's me", and someone who knows them agrees."""

from dataclasses import replace
from typing import Literal, NamedTuple

from app.domain.commands import AnswerClaim
from app.domain.errors import Code, Refusal
from app.domain.group import bans, door, handover
from app.domain.group.grants import require_may_come_in, with_credentials
from app.domain.match.occupant import MemberId
from app.domain.model.access import Claim, Credentials, Grant, Holder
from app.domain.model.action import Action, Context
from app.domain.model.actor import actor_of, farewell_of
from app.domain.model.group import Group, Member
from app.domain.model.party import Party
from app.domain.model.presence import Attendance
from app.domain.text import clean_name

MAX_CLAIMS = 100
CLAIMS_LAST_MS = 7 * 86_400_000
_PLAYERS_WHO_SUFFICE = 2

Wait = Literal["own_match", "end", "end_or_two"]
"""The end of the asker's own match, the end of the member's, or that unless two of its other players agree."""


class Asking(NamedTuple):
    credentials: Credentials
    whom: MemberId | str
    """A face that was tapped, or a name that was typed."""
    invitation: str | None = None


def ask(party: Party, asking: Asking, context: Context) -> Party:
    """A holder has one request at a time."""
    group, holder = party.group, asking.credentials.holder
    grant = group.grants.get(holder, Grant())
    if farewell_of(group, holder) == "removed":
        raise Refusal(Code.REMOVED)
    owner = _owner_named(group, asking, context)
    member = owner.id if owner else None
    if grant.is_provisional(context.now):
        raise Refusal(Code.NOT_HOST, "provisional")
    bans.require_may_ask(group, holder, member, context.now)
    if member != grant.member:
        require_may_come_in(group, holder)
    elif owner and grant.state == "active":
        raise Refusal(Code.INVALID, "already_you")
    # At a shut door a repeat gets a new number, whoever it names, since keeping one would show that the name is known.
    earlier = group.claims.get(holder)
    if owner and earlier and earlier.member == member and not _is_shut(group, asking, context):
        return party
    visit = context.visits.get(owner.phone) if owner else None
    claim = Claim(group.next_claim, member, context.now, visit.next_member if visit else 0)
    group = with_credentials(group, asking.credentials, grant).without_claims(holder)
    # Nobody is turned away for a full list. Names that are nobody's give way first, and then the oldest.
    kept_last = sorted(group.claims, key=lambda who: (bool(group.claims[who].member), group.claims[who].number))
    group = group.without_claims(*kept_last[: -MAX_CLAIMS + 1])
    return party.with_group(group, claims={**group.claims, holder: claim}, next_claim=claim.number + 1)


def withdraw(party: Party, holder: Holder | None) -> Party:
    return party.with_group(party.group.without_claims(holder))


def why_not(party: Party, holder: Holder, caller: Member, presence: Attendance) -> Refusal | None:
    """Why the caller may not answer this holder's request, if they may not."""
    group, claim = party.group, party.group.claims[holder]
    owner = group.members[claim.member or 0]
    if caller.id == owner.phone:
        return None
    if presence.is_online(owner):
        return Refusal(Code.STILL_HERE)
    if caller.id == group.acting_host:
        return Refusal(Code.NOT_HOST, "acting")
    if caller.id >= claim.seniors:
        return Refusal(Code.NOT_HOST, "junior")
    is_asker = caller.id == handover.second_name(group, holder, owner.id)
    is_rival = any(caller.id in players for players in _rivals(party, owner))
    if is_asker or owner.brought_by or caller.brought_by or not (is_rival or _decides(group, claim, caller.id)):
        return Refusal(Code.NOT_HOST)
    return None


def open_to_others_at(party: Party, claim: Claim) -> int:
    """In a slow match the owner is told of it, and has some time to refuse."""
    owner = party.group.members.get(claim.member or 0)
    notice_ms = party.pace_of(owner.phone).notice_ms if owner else 0
    return notice_ms and claim.at + notice_ms


def wait_of(party: Party, holder: Holder) -> Wait | None:
    """What stands between a friend's word and the seat, if anything does."""
    group = party.group
    owner = group.members[group.claims[holder].member or 0]
    if (other := handover.second_name(group, holder, owner.id)) and party.is_playing(other):
        return "own_match"
    if not (rivals := _rivals(party, owner)):
        return None
    friends = (one for one in group.members.values() if one.has_own_phone and one.id != owner.phone)
    able = {one.id for one in friends if why_not(party, holder, one, Attendance()) is None}
    return "end_or_two" if all(len(players & able) >= _PLAYERS_WHO_SUFFICE for players in rivals) else "end"


def answer_claim(action: Action, command: AnswerClaim) -> Party:
    """It only notes the word. `settle` gives the seat, at once if it can."""
    party, group, caller, context = action.party, action.group, action.actor, action.context
    holder = next((who for who, claim in group.open_claims.items() if claim.number == command.claim), None)
    if holder is None:
        raise Refusal(Code.STALE, "claim")
    action.require_trusted()
    if refusal := why_not(party, holder, caller.member, context.presence):
        raise refusal
    claim = group.claims[holder]
    is_own = caller.id == group.members[claim.member or 0].phone
    if not command.approve:
        return party.with_group(bans.with_refusal(group, holder, claim.member, context.now))
    if not is_own and context.now < open_to_others_at(party, claim):
        raise Refusal(Code.STILL_HERE, "slow_claim")
    approved_by = (
        caller.id if is_own else claim.approved_by or (caller.id if _decides(group, claim, caller.id) else None)
    )
    agreed = tuple(sorted({*claim.agreed, caller.id}))
    return party.with_group(claims={**group.claims, holder: replace(claim, agreed=agreed, approved_by=approved_by)})


def settle(party: Party, now: int) -> Party:
    """Gives each seat that has been agreed to and is free to go, and drops what has waited too long."""
    for holder in party.group.claims:
        if (claim := party.group.claims.get(holder)) is None:
            continue
        if holder in party.group.open_claims and (approver := _approver(party, holder, claim)):
            member = party.group.members[claim.member or 0]
            if approver == member.phone:
                party = handover.add_holder(party, holder, member.id, now)
            else:
                party = handover.replace_holders(party, holder, member.id, approver, now)
        elif now - claim.at > CLAIMS_LAST_MS and not claim.approved_by:
            party = withdraw(party, holder)
    return party


def _approver(party: Party, holder: Holder, claim: Claim) -> MemberId | None:
    """No rival may come by the secrets of a match that the owner began, and nobody by two seats' secrets."""
    group, owner = party.group, party.group.members[claim.member or 0]
    if (other := handover.second_name(group, holder, owner.id)) and party.is_playing(other):
        return None
    standing = [member for member in claim.agreed if member in group.members and member != other]
    if claim.approved_by == owner.phone or not (rivals := _rivals(party, owner)):
        return claim.approved_by if claim.approved_by in standing else None
    is_agreed = all(len(players.intersection(standing)) >= _PLAYERS_WHO_SUFFICE for players in rivals)
    return standing[0] if is_agreed else None


def _rivals(party: Party, owner: Member) -> list[set[MemberId]]:
    """The people in each running match that has someone from the owner's phone."""
    tables = filter(None, map(party.table_of, party.group.on_phone_of(owner.id)))
    return [set(party.lineup(table.code)) for table in tables if table.running]


def _decides(group: Group, claim: Claim, caller: MemberId) -> bool:
    """The host does. For the host's own seat, or one that is older than the host, any player does."""
    if group.host != claim.member and (group.host or 0) < claim.seniors:
        return caller == group.host
    return caller in group.places or caller in group.queue


def _is_shut(group: Group, asking: Asking, context: Context) -> bool:
    has_way_in = door.has_way_in(group, asking.invitation, context.presence, context.now)
    return not (actor_of(group, asking.credentials.holder) or (has_way_in and group.options.spectators))


def _owner_named(group: Group, asking: Asking, context: Context) -> Member | None:
    is_shut = _is_shut(group, asking, context)
    if isinstance(asking.whom, str):
        name = clean_name(asking.whom)
        alike = [one for one in group.members_named(name) if not one.bot]
        meant = [one for one in alike if one.name.casefold() == name.casefold()] or alike
        if not is_shut and len(meant) != 1:
            raise Refusal(Code.INVALID, "two_so_named" if meant else "nobody_so_named")
        return next(iter(meant), None)
    if is_shut:
        door.require_way_in(group, asking.invitation, context.presence, context.now)
        raise Refusal(Code.NO_SPECTATORS)
    return group.person(asking.whom)
