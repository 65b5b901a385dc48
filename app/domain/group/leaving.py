"""Leaving a group, being removed from it, and being erased."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Literal

from app.domain import commands
from app.domain.errors import Code, Refusal
from app.domain.group import bans
from app.domain.group.grants import end_grant
from app.domain.match.occupant import MemberId
from app.domain.model.access import Claim, Grant, Holder
from app.domain.model.action import Action, Context
from app.domain.model.group import Member
from app.domain.model.party import Party
from app.domain.model.rewriting import rewritten
from app.domain.model.table import News
from app.domain.seating import seats

FORMER_MEMBERS_KEPT = 1000


def leave(action: Action, command: commands.Leave) -> Party:
    """Sent to a side table, it gives up only the seat there."""
    party, actor, now = action.party, action.actor, action.context.now
    if command.erase:
        action.require_trusted()
        if actor.holder in party.group.devices.values() and not actor.member.brought_by:
            return forget(party, action.context, actor.holder)
        return _erase(party, {actor.id}, now)
    if not action.table.is_main:
        return seats.stand_up(party, actor.id, now) if actor.id in party.lineup(action.code) else party
    if actor.grant.is_provisional(now) and actor.member is actor.phone:
        return end_grant(party, actor.holder)
    return remove(party, actor.id, "left", now)


def kick(action: Action, command: commands.Kick) -> Party:
    """Sent to a side table, it takes only the seat there."""
    party, now, target = action.party, action.context.now, command.member
    if (target is None) == (command.seat is None):
        raise Refusal(Code.INVALID, "member_or_seat")
    if command.seat is not None and 0 <= command.seat < len(seated := party.seats(action.table)):
        target = seated[command.seat].member
    if target is None or not 1 <= target < party.group.next_member:
        raise Refusal(Code.INVALID, "member")
    member, former = party.group.members.get(target), party.group.former.get(target)
    if former and former.gone == "left" and action.table.is_main:
        # Else leaving a moment earlier would be a way to stay welcome.
        action.require_host()
        return party.with_group(party.group.with_members(replace(former, gone="removed")))
    if member is None or not (action.table.is_main or target in party.lineup(action.code)):
        return party
    # In a running match a seat that is taken away is gone for good, so someone who only stands in may not take it.
    is_first = not action.table.round and party.runner_of(action.table) == action.actor.id
    is_lasting = action.table.running and member.phone != action.actor.id and not is_first
    if not member.bot and (action.table.is_main or is_lasting):
        action.require_host()
    if member.bot or not action.table.is_main:
        return seats.bench(party, target, now)
    return remove(party, target, "left" if target == action.actor.id else "removed", now)


def readmit(action: Action, command: commands.Readmit) -> Party:
    """They may then join again, as the member that they were."""
    group = action.group
    if not 1 <= command.member < group.next_member:
        raise Refusal(Code.INVALID, "member")
    barred = (one for one in group.former.values() if one.gone == "removed" and command.member in (one.id, one.phone))
    return action.party.with_group(former={**group.former, **{one.id: replace(one, gone="left") for one in barred}})


def delete_room(action: Action, _: commands.DeleteRoom) -> Party:
    """Only who may send it is decided here. The store does the rest."""
    return action.party


def remove(party: Party, member: MemberId, how: Literal["left", "removed"], now: int) -> Party:
    """Their guests go with them. A leaving host's role passes to the longest-standing member, and never to a guest."""
    going = [party.group.members[one] for one in party.group.on_phone_of(member)]
    party = party.with_table((party.table_of(member) or party.main).told(News(how, going[0].occupant)))
    for one in going:
        party = seats.stand_up(party, one.id, now)
    group = party.group
    members = {id_: one for id_, one in group.members.items() if one not in going}
    former = [*group.former.values(), *(one.gone_at(party.version + 1, how) for one in going)]
    kept = {one.id: one for one in sorted(former, key=lambda one: one.gone == "removed")[-FORMER_MEMBERS_KEPT:]}
    heirs = (one.id for one in members.values() if one.has_own_phone)
    host = group.host if group.host in members else next(heirs, None)
    known = {None, *members, *kept}
    grants = {who: one for who, one in group.grants.items() if one.member in known}
    party = party.with_group(
        members=members,
        former=kept,
        grants=grants,
        claims=_claims_after(group.claims, grants, {one.id for one in going}, how),
        acting_host=group.acting_host if group.acting_host in members.keys() - {host} else None,
    )
    return party if host == group.host else party.with_group(party.group.with_host(host))


def forget(party: Party, context: Context, holder: Holder) -> Party:
    """Erases whoever this person is or was here, but for a seat that they have only on another's word."""
    group, grant = party.group, party.group.grants.get(holder, Grant())
    if grant.is_provisional(context.now):
        party = party.with_group(group.with_grants({holder: replace(grant, was=None)}))
        return _erase(party, {grant.was}, context.now) if grant.was else party
    if grant.state != "ended" and grant.member:
        party = _erase(party, {grant.member, grant.was or grant.member}, context.now)
    return party.with_group(party.group.without_person(holder))


def _claims_after(
    claims: Mapping[Holder, Claim], grants: Mapping[Holder, Grant], going: set[MemberId], how: str
) -> dict[Holder, Claim]:
    """A request must not let a removed person back in, nor lie in wait for someone who returns."""
    removed = {who for who, one in grants.items() if how == "removed" and one.member in going and one.state != "ended"}
    return {
        # It stays as one for nobody, since at a shut door its end would show that the name was a member's.
        who: Claim(claim.number, None, claim.at) if claim.member in going else claim
        for who, claim in claims.items()
        if who in grants and who not in removed
    }


def _erase(party: Party, whom: Collection[MemberId], now: int) -> Party:
    """With their guests, and the names that they had here under an earlier release."""
    if party.group.runner in whom:
        party = party.with_group(announcement=None)
    for member in whom:
        party = remove(party, member, "left", now) if member in party.group.members else party
    group = party.group
    own = {one.id for one in group.former.values() if one.id in whom or one.same_as in whom}
    erased = {one.id for one in group.former.values() if one.id in own or one.brought_by in own}
    for member in (one for one in own if group.former[one].muted):
        group = bans.with_mute_kept(group, member, now)
    # A token that the group has known stays a spectator's, and is not refused as unknown.
    # Whoever gave up a second name for the seat has it back, or they could never erase it.
    grants = {
        holder: Grant(grant.was, "active") if grant.was and grant.was not in erased else Grant()
        for holder, grant in group.grants.items()
        if grant.member in erased
    }
    # Nothing else would say that they had been removed, and they could be crowned.
    removed = {one for one in erased if group.former[one].gone == "removed"}
    if removed and group.night and not group.night.is_over:
        group = group.with_night(replace(group.night, unranked=group.night.unranked | removed))
    former = {**group.former, **{member: Member(member, "", 0, gone="erased") for member in erased}}
    return rewritten(party.with_group(group.with_grants(grants).without_claims(*grants), former=former))
