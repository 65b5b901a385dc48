"""Joining a group, and leaving it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import Literal, NamedTuple

from app.domain import commands
from app.domain.errors import Code, Refusal
from app.domain.games.contract import swapped
from app.domain.match.occupant import MemberId
from app.domain.model.action import Action
from app.domain.model.actor import actor_of
from app.domain.model.group import Grant, Group, Member
from app.domain.model.party import Party
from app.domain.model.table import News
from app.domain.seating import line, seats
from app.domain.text import clean_name

FACES = 8
MAX_MEMBERS = 200
MAX_GUESTS = 5
FORMER_MEMBERS_KEPT = 1000

Wish = Literal["seat", "seat_or_watch", "watch"]


class Newcomer(NamedTuple):
    name: str
    wish: Wish
    keys: tuple[str, ...] = ()
    """A browser's cookie and token, or a program's token alone. They come from the server, never from a request."""
    brought_by: MemberId | None = None


def grants(keys: tuple[str, ...], member: MemberId) -> Mapping[str, Grant]:
    return dict.fromkeys(keys, Grant(member, is_browser=len(keys) > 1))


def join(party: Party, code: str, new: Newcomer, now: int) -> Party:
    group, table = party.group, party.tables[code]
    if any(actor_of(group, key) for key in new.keys):
        return party
    name, has_seat = clean_name(new.name), party.has_free_seat(table) and code in group.lineups
    if group.options.locked and not (new.brought_by and new.brought_by == group.host):
        raise Refusal(Code.ROOM_LOCKED)
    if new.wish == "watch" and not group.options.spectators:
        raise Refusal(Code.NO_SPECTATORS)
    if new.wish == "seat_or_watch" and not (group.options.spectators or has_seat):
        raise Refusal(Code.ALREADY_STARTED if table.running else Code.ROOM_FULL, "no_watching")
    if sum(not member.bot for member in group.members.values()) >= MAX_MEMBERS:
        raise Refusal(Code.ROOM_FULL, "members", limit=MAX_MEMBERS)
    earlier = (group.former.get(group.keys[key].member) for key in new.keys if key in group.keys)
    muted = any(former and former.muted for former in earlier)
    member = Member(group.next_member, name, _rarest_face(group), muted=muted, brought_by=new.brought_by)
    keys = {**group.keys, **grants(new.keys, member.id)}
    party = party.with_group(group.with_newcomer(member), keys=keys, host=group.host or member.id)
    # At a party, a latecomer lands in the hall and picks a table.
    lands_in_hall = table.is_main and len(group.lineups) > 1
    if new.wish == "seat" or (new.wish == "seat_or_watch" and has_seat and not lands_in_hall):
        party = seats.seat(party, code, member.id, now)
    elif new.wish == "seat_or_watch":
        party = line.wait(party, member.id, now)
    if group.member_named(name):
        raise Refusal(Code.NAME_TAKEN)
    return party


def bring_guest(action: Action, command: commands.BringGuest) -> Party:
    bringer = action.actor.phone
    if action.actor.member.muted:
        # A guest's name would be a way to go on talking.
        raise Refusal(Code.MUTED)
    if len(action.group.on_phone_of(bringer.id)) > MAX_GUESTS:
        raise Refusal(Code.ROOM_FULL, "guests", limit=MAX_GUESTS + 1)
    guest = Newcomer(command.name, "seat_or_watch", brought_by=bringer.id)
    return join(action.party, action.code, guest, action.context.now)


def change_profile(action: Action, command: commands.Profile) -> Party:
    party, member = action.party, action.actor.member
    name = member.name if command.name is None else clean_name(command.name)
    changed = replace(member, name=name, face=member.face if command.face is None else command.face)
    if not 0 <= changed.face < FACES:
        raise Refusal(Code.INVALID, "face", most=FACES - 1)
    if party.group.member_named(name) not in (None, member):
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


def leave(action: Action, _: commands.Leave) -> Party:
    """Sent to a side table, it gives up only the seat there."""
    party, member, now = action.party, action.actor.id, action.context.now
    if action.table.is_main:
        return remove(party, member, "left", now)
    return seats.stand_up(party, member, now) if member in party.lineup(action.code) else party


def kick(action: Action, command: commands.Kick) -> Party:
    """Sent to a side table, it takes only the seat there."""
    party, now, target = action.party, action.context.now, command.member
    if (target is None) == (command.seat is None):
        raise Refusal(Code.INVALID, "member_or_seat")
    if command.seat is not None and 0 <= command.seat < len(seated := party.seats(action.table)):
        target = seated[command.seat].member
    if target is None or not 1 <= target < party.group.next_member:
        raise Refusal(Code.INVALID, "member")
    member = party.group.members.get(target)
    if member is None or not (action.table.is_main or target in party.lineup(action.code)):
        return party
    if member.bot or not action.table.is_main:
        return seats.bench(party, target, now)
    action.require_host()
    return remove(party, target, "left" if target == action.actor.id else "removed", now)


def remove(party: Party, member: MemberId, how: Literal["left", "removed"], now: int) -> Party:
    """Their guests go with them. A leaving host's role passes to the longest-standing member, and never to a guest."""
    going = [party.group.members[one] for one in party.group.on_phone_of(member)]
    party = party.with_table((party.table_of(member) or party.main).told(News(how, going[0].occupant)))
    for one in going:
        party = seats.stand_up(party, one.id, now)
    group = party.group
    members = {id_: one for id_, one in group.members.items() if one not in going}
    former = [*group.former.values(), *(replace(one, gone=how, link=None) for one in going)]
    kept = {one.id: one for one in sorted(former, key=lambda one: one.gone == "removed")[-FORMER_MEMBERS_KEPT:]}
    host = (
        group.host if group.host in members else next((id_ for id_, one in members.items() if one.has_own_phone), None)
    )
    return party.with_group(
        members=members,
        former=kept,
        keys={key: grant for key, grant in group.keys.items() if grant.member in members or grant.member in kept},
        host=host,
        acting_host=group.acting_host if group.acting_host in members.keys() - {host} else None,
        claims=tuple(claim for claim in group.claims if claim.member in members),
    )


def _rarest_face(group: Group) -> int:
    worn = Counter(member.face for member in group.members.values() if member.bot is None)
    return min(range(FACES), key=lambda face: worn[face])
