"""Joining a group, bringing a guest, and one's name and face in it."""

from collections import Counter
from dataclasses import replace
from typing import Literal, NamedTuple

from app.domain import commands
from app.domain.errors import Code, Refusal
from app.domain.games.contract import swapped
from app.domain.group import bans, door
from app.domain.group.grants import require_may_come_in, with_credentials
from app.domain.model.access import Credentials, Grant
from app.domain.model.action import Action, Context
from app.domain.model.actor import actor_of
from app.domain.model.group import Group, Member
from app.domain.model.party import Party
from app.domain.model.table import News
from app.domain.seating import line, seats
from app.domain.text import clean_name, name_key

FACES = 26
# The rest suggest a sex, so they are only ever picked.
_GIVEN_FACES = (5, 2, *range(8, FACES))
MAX_MEMBERS = 200
MAX_GUESTS = 5

JoinsTo = Literal["seat", "seat_or_watch", "watch"]


class Newcomer(NamedTuple):
    name: str
    joins_to: JoinsTo
    credentials: Credentials
    invitation: str | None = None
    face: int | None = None
    """The one that they have in their other groups."""


def join(party: Party, code: str, new: Newcomer, context: Context) -> Party:
    """Someone who left and comes back is the member that they were."""
    group, holder = party.group, new.credentials.holder
    if actor := actor_of(group, holder):
        return party.with_group(with_credentials(group, new.credentials, actor.grant))
    require_may_come_in(group, holder)
    door.require_way_in(group, new.invitation, context.presence, context.now)
    grant, mutes = group.grants.get(holder, Grant()), bans.mutes_of(group, new.credentials)
    earlier = group.former.get(grant.member or 0) if grant.state == "active" else None
    member = earlier or Member(group.next_member, "", _rarest_face(group, new.face), stays=())
    member = replace(member, name=new.name, muted=member.muted or bool(mutes))
    party = _admit(party, code, member, new.joins_to, context.now)
    group = bans.without(party.group, mutes).without_claims(holder)
    group = with_credentials(group, new.credentials, grant if earlier else Grant(member.id, "active"))
    return party.with_group(group if group.host else group.with_host(member.id))


def bring_guest(action: Action, command: commands.BringGuest) -> Party:
    group, bringer = action.group, action.actor.phone
    if action.actor.member.muted:
        # A guest's name would be a way to go on talking.
        raise Refusal(Code.MUTED)
    if len(group.on_phone_of(bringer.id)) > MAX_GUESTS:
        raise Refusal(Code.ROOM_FULL, "guests", limit=MAX_GUESTS + 1)
    known = (one for one in group.former.values() if one.brought_by == bringer.id)
    new = Member(group.next_member, "", _rarest_face(group), brought_by=bringer.id, stays=())
    guest = next((one for one in known if one.name_key == name_key(command.name)), new)
    if guest.gone == "removed":
        raise Refusal(Code.REMOVED, "guest")
    return _admit(action.party, action.code, replace(guest, name=command.name), "seat_or_watch", action.context.now)


def require_valid_profile(command: commands.Profile) -> None:
    if command.name is not None:
        clean_name(command.name)
    if not 0 <= (command.face or 0) < FACES:
        raise Refusal(Code.INVALID, "face", most=FACES - 1)


def change_profile(action: Action, command: commands.Profile) -> Party:
    party, member = action.party, action.actor.member
    action.require_trusted()
    require_valid_profile(command)
    name = member.name if command.name is None else clean_name(command.name)
    changed = replace(member, name=name, face=member.face if command.face is None else command.face)
    if name != member.name and any(one != member for one in party.group.members_named(name)):
        raise Refusal(Code.NAME_TAKEN)
    if changed == member:
        return party
    table = party.table_of(member.id) or party.main
    if name != member.name:
        if member.muted:
            # A new name is announced to the table, and would be a way to go on talking.
            raise Refusal(Code.MUTED)
        table = table.told(News("renamed", changed.occupant, member.occupant))
    if (match := table.running) and (seat := match.seat_of(member.id)) is not None:
        player = replace(match.players[seat], name=changed.name, face=changed.face)
        table = table._replace(match=match._replace(players=swapped(match.players, seat, player)))
    return party.with_table(table).with_group(party.group.with_members(changed))


def _admit(party: Party, code: str, member: Member, joins_to: JoinsTo, now: int) -> Party:
    group, table = party.group, party.tables[code]
    name, has_seat = clean_name(member.name), party.has_free_seat(table) and code in group.lineups
    if group.options.locked and not (member.brought_by and member.brought_by == group.host):
        raise Refusal(Code.ROOM_LOCKED)
    if joins_to == "watch" and not group.options.spectators:
        raise Refusal(Code.NO_SPECTATORS)
    if joins_to == "seat_or_watch" and not (group.options.spectators or has_seat):
        raise Refusal(Code.ALREADY_STARTED if table.running else Code.ROOM_FULL, "no_watching")
    if sum(not one.bot for one in group.members.values()) >= MAX_MEMBERS:
        raise Refusal(Code.ROOM_FULL, "members", limit=MAX_MEMBERS)
    member = replace(member, name=name, gone=None).also_there_for(((party.version + 1, None),))
    party = party.with_group(group.with_newcomer(member))
    # At a party, a latecomer lands in the hall and picks a table.
    lands_in_hall = table.is_main and len(group.lineups) > 1 and not member.brought_by
    if joins_to == "seat" or (joins_to == "seat_or_watch" and has_seat and not lands_in_hall):
        party = seats.seat(party, code, member.id, now)
    elif joins_to == "seat_or_watch":
        party = line.wait(party, member.id, now)
    if group.members_named(name):
        raise Refusal(Code.NAME_TAKEN)
    return party


def _rarest_face(group: Group, own: int | None = None) -> int:
    worn = Counter(member.face for member in group.members.values() if member.bot is None)
    return own if own is not None and not worn[own] else min(_GIVEN_FACES, key=lambda face: worn[face])
