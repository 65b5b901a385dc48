"""Giving a member's place to another holder, taking it back, and making one member of two."""

from dataclasses import replace

from app.domain.errors import Code, Refusal
from app.domain.group import bans
from app.domain.group.grants import end_grant
from app.domain.group.leaving import remove
from app.domain.match.occupant import MemberId
from app.domain.model.access import Grant, Holder
from app.domain.model.action import Context
from app.domain.model.actor import farewell_of
from app.domain.model.group import Group, Member
from app.domain.model.party import Party
from app.domain.model.rewriting import rewritten
from app.domain.model.table import News
from app.domain.seating import line, seats

PROVISIONAL_DAYS = 14
HOLDERS_A_MEMBER = 10


def second_name(group: Group, holder: Holder, member: MemberId | None) -> MemberId | None:
    """Who else this holder is here, or was until they left."""
    grant = group.grants.get(holder, Grant())
    return grant.member if grant.state == "active" and grant.member != member else None


def add_holder(party: Party, holder: Holder, member: MemberId, now: int) -> Party:
    """On the member's own word, or for a guest on their bringer's."""
    party = party.with_group(party.group.with_members(replace(party.group.members[member], brought_by=None, link=None)))
    if other := second_name(party.group, holder, member):
        party = merge(party, other, member, now)
    return _with_holder(party, holder, Grant(member, "active", claimed_at=now))


def replace_holders(party: Party, holder: Holder, member: MemberId, approver: MemberId, now: int) -> Party:
    """On another's word. Someone who was there on no better word cannot come back, and so make themselves trusted."""
    news = News("moved", party.group.members[member].occupant, party.group.members[approver].occupant)
    if (other := second_name(party.group, holder, member)) and other in party.group.members:
        # Their guests leave with that name, since the seat's owner may yet say no.
        party = remove(party, other, "left", now)
    for earlier, grant in party.group.grants_of(member).items():
        party = end_grant(party, earlier) if grant.is_provisional(now) else party
    group = party.group
    replaced = {who: replace(one, state="replaced") for who, one in group.grants_of(member).items()}
    party = party.with_table((party.table_of(member) or party.main).told(news)).with_group(group.with_grants(replaced))
    return _with_holder(party, holder, Grant(member, "active", now, now + PROVISIONAL_DAYS * 86_400_000, other))


def answer_return(party: Party, holder: Holder | None, was_me: bool, now: int) -> Party:
    """A replaced device's answer to "Was that you?"."""
    own = party.group.grants.get(holder or "", Grant())
    if own.member not in party.group.members or own.state == "ended":
        raise Refusal(Code.NOT_SEATED)
    if own.state == "active":
        return party
    member, grants = party.group.members[own.member or 0], party.group.grants_of(own.member)
    party = party.with_group(party.group.without_claims(*grants))
    newcomers = {who: one for who, one in grants.items() if one.state == "active"}
    if not was_me:
        for who in newcomers:
            party = end_grant(party, who)
            party = party.with_group(bans.with_refusal(party.group, who, member.id, now))
        return party.with_table((party.table_of(member.id) or party.main).told(News("back", member.occupant)))
    party = party.with_group(
        party.group.with_grants({who: Grant(member.id, "active", one.claimed_at) for who, one in grants.items()})
    )
    for other in (party.group.former.get(one.was or 0) for one in newcomers.values()):
        party = merge(party, other.id, member.id, now) if other and other.gone == "left" else party
    return party


def end_holder(party: Party, context: Context, asker: Holder, holder: Holder) -> Party:
    own, theirs = (party.group.grants.get(one, Grant()) for one in (asker, holder))
    return end_grant(party, holder) if may_end(own, theirs, context.now) else party


def may_end(own: Grant, theirs: Grant, now: int) -> bool:
    """A member can end what came in later by asking, and once trusted also what they replaced."""
    if own.state == "replaced":
        return own.member == theirs.member and theirs.state == "active"
    is_trusted = own.state == "active" and not own.is_provisional(now) and own.member == theirs.member
    return is_trusted and (
        theirs.state == "replaced" or (theirs.state == "active" and theirs.claimed_at > own.claimed_at)
    )


def unite(party: Party, context: Context, person: Holder, other: Holder) -> Party:
    """For two people who turn out to be one. Afterwards the first holds all that either did here."""
    for one, rest in ((person, other), (other, person)):
        own, theirs = (party.group.grants.get(who, Grant()) for who in (one, rest))
        # Else a rival could make a seat that they hold on another's word their own for good.
        if own.is_provisional(context.now) and theirs.state != "ended" and theirs.member != own.member:
            party = end_grant(party, one)
    group = party.group
    first, second = sorted((person, other), key=lambda who: _rank(party, group.grants.get(who, Grant())))
    kept, spare = (group.grants.get(who, Grant()) for who in (first, second))
    replaced = [who for who in (first, second) if farewell_of(group, who) == "replaced"]
    if replaced and spare.state != "ended" and kept.member != spare.member:
        raise Refusal(Code.STILL_HERE, "replaced", room=group.code)
    if replaced and "active" in (kept.state, spare.state):
        party = answer_return(party, replaced[0], True, context.now)
    elif kept.member != spare.member and kept.state == spare.state == "active":
        party = _one_record(party, kept.member, spare.member, context.now)
    group = party.group
    return party.with_group(
        grants={
            **{who: one for who, one in group.grants.items() if who != other},
            person: group.grants.get(first, kept),
        },
        claims={person if who == first else who: one for who, one in group.claims.items() if who != second},
        devices={key: person if owner == other else owner for key, owner in group.devices.items()},
    )


def _one_record(party: Party, kept: MemberId | None, spare: MemberId | None, now: int) -> Party:
    group = party.group
    staying, going = (group.members.get(one or 0) or group.former.get(one or 0) for one in (kept, spare))
    if staying is None or going is None:
        return party
    if "removed" in (staying.gone, going.gone):
        # A removal keeps the records apart, but an erasure must still find both.
        aliases = (one for one in group.former.values() if going.id in (one.id, one.same_as))
        return party.with_group(group.with_members(*(replace(one, same_as=staying.id) for one in aliases)))
    if party.is_playing(going.id):
        raise Refusal(Code.STILL_PLAYING, "both")
    return merge(party, going.id, staying.id, now)


def merge(party: Party, other: MemberId, into: MemberId, now: int) -> Party:
    """One record of two. The one that goes must not be in a running match."""
    group = party.group
    table, is_placed = party.table_of(other), into in group.places or into in group.queue
    if not is_placed and table and not table.round:
        lineup = [into if one == other else one for one in party.lineup(table.code)]
        party = seats.reseat(party, table.code, lineup, now)
    elif not is_placed and (other in group.places or other in group.queue):
        party = line.wait(party, into, now)
    group = _with_guests_moved(seats.stand_up(party, other, now).group, other, into)
    going, kept = ({**group.members, **group.former}[one] for one in (other, into))
    host = into if group.host == other else group.host
    is_muted = (kept.muted or going.muted) and into != host
    group = group.with_members(replace(kept, muted=is_muted).also_there_for(going.stays))
    former = {id_: replace(one, same_as=into) if one.same_as == other else one for id_, one in group.former.items()}
    return rewritten(
        party.with_group(
            group.with_grants({who: replace(one, member=into) for who, one in group.grants_of(other).items()}),
            members={id_: one for id_, one in group.members.items() if id_ != other},
            former={**former, other: Member(other, "", 0, gone="merged", same_as=into)},
            host=host,
            acting_host=None if group.acting_host in (other, host) else group.acting_host,
        )
    )


def _rank(party: Party, grant: Grant) -> tuple[bool, ...]:
    """Lowest for the grant to keep. A removal outranks having left, so that it holds."""
    group, member = party.group, grant.member or 0
    is_in, is_removed = member in group.members, member in group.former and group.former[member].gone == "removed"
    is_trusted = grant.state == "active" and not grant.provisional_until
    return grant.state == "ended", not is_in, not is_removed, not is_trusted, not (is_in and party.is_playing(member))


def _with_guests_moved(group: Group, bringer: MemberId, to: MemberId) -> Group:
    everyone = (*group.members.values(), *group.former.values())
    return group.with_members(*(replace(one, brought_by=to) for one in everyone if one.brought_by == bringer))


def _with_holder(party: Party, holder: Holder, grant: Grant) -> Party:
    """Past the limit, those who came in longest ago by asking give way."""
    group = party.group.with_grants({holder: grant}).without_claims(holder)
    asked = sorted((one.claimed_at, who) for who, one in group.grants_of(grant.member).items() if one.claimed_at)
    return party.with_group(group.with_grants({who: Grant(grant.member) for _, who in asked[:-HOLDERS_A_MEMBER]}))
