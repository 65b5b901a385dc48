"""The host's role, and the host's say over the group."""

from dataclasses import replace

from app.domain import commands
from app.domain.errors import Code, Refusal
from app.domain.model.action import Action
from app.domain.model.group import Member
from app.domain.model.party import Party
from app.domain.model.table import News
from app.domain.seating import line

HOST_KEEPS_ROLE_MS = 90 * 86_400_000


def make_host(action: Action, command: commands.MakeHost) -> Party:
    """The host hands the role over. A player may run the play for a host who is away."""
    party, group, caller, heir = action.party, action.group, action.actor.member, action.group.person(command.member)
    if heir.brought_by:
        raise Refusal(Code.INVALID, "guest")
    if heir.id == group.host:
        return host_returned(party) if caller.id == group.acting_host else party
    if heir != caller:
        action.require_host()
        return _in_charge(party, heir)
    if _inherits(action) and not action.actor.grant.is_provisional(action.context.now):
        return _in_charge(party, heir)
    if caller.id == group.acting_host:
        return party
    people = (one for one in group.members.values() if one.has_own_phone)
    here = {one.id for one in people if action.context.presence.is_here(one, party.main.pace)}
    if here & {group.host, group.acting_host} or (caller.id not in group.places and here & group.places.keys()):
        raise Refusal(Code.NOT_HOST)
    return _in_charge(party, heir, acting=True)


def host_returned(party: Party) -> Party:
    group = party.group
    return _in_charge(party, group.members[group.host]) if group.acting_host and group.host else party


def mute(action: Action, command: commands.Mute) -> Party:
    group = action.group
    if command.muted and command.member == group.host:
        raise Refusal(Code.INVALID, "mute_host")
    phone = (group.members[one] for one in group.on_phone_of(group.person(command.member).id))
    return action.party.with_group(group.with_members(*(replace(one, muted=command.muted) for one in phone)))


def set_options(action: Action, command: commands.SetOptions) -> Party:
    if (command.locked, command.spectators) != (None, None):
        action.require_host()
    asked = {"locked": command.locked, "spectators": command.spectators, "winner_stays": command.winner_stays}
    before, main = action.group.options, action.party.main
    party = action.party.with_group(
        options=replace(before, **{name: on for name, on in asked.items() if on is not None})
    )
    last = main.lobby.previous
    # It may be turned on once the next lobby has opened, with the last match's players still seated.
    if command.winner_stays and not before.winner_stays and main.match is None and last and last.game == main.game.id:
        is_as_it_ended = {player.member for player in last.seats} == set(party.lineup(main.code))
        return line.rotate(party, last, action.context) if is_as_it_ended else party
    return party


def _inherits(action: Action) -> bool:
    """After 90 days the role is for the longest-standing member, or for anyone whom the host knew."""
    group, context, asker = action.group, action.context, action.actor.id
    visit = context.visits.get(group.host or 0)
    if visit is None or context.now - visit.at < HOST_KEEPS_ROLE_MS or group.host in context.presence.online:
        return False
    longest_standing = next(one.id for one in group.members.values() if one.has_own_phone and one.id != group.host)
    return asker == longest_standing or asker < visit.next_member


def _in_charge(party: Party, member: Member, acting: bool = False) -> Party:
    for table in party.open_tables:
        party = party.with_table(table.told(News("acting" if acting else "host", member.occupant)))
    if acting:
        return party.with_group(acting_host=member.id)
    return party.with_group(party.group.with_host(member.id), acting_host=None)
