"""Who plays in a night's next round, and stepping out of it or in again."""

from dataclasses import replace

from app.domain import commands
from app.domain.match.occupant import MemberId
from app.domain.model.action import Action
from app.domain.model.group import Group, Member
from app.domain.model.night import Night
from app.domain.model.party import Party
from app.domain.night.ranking import best_of
from app.domain.seating import line, requests


def is_in(group: Group, night: Night, member: MemberId) -> bool:
    """Whoever sits or waits for a seat is, so a latecomer needs to do nothing."""
    is_willing = member in group.places or member in group.queue
    return is_willing and member not in night.out and member not in night.absent


def players(party: Party, night: Night) -> list[Member]:
    """But for those who are in the middle of some other match."""
    group = party.group
    willing = (one for one in group.members.values() if not one.bot and is_in(group, night, one.id))
    return [one for one in willing if not ((table := party.table_of(one.id)) and table.running)]


def finalists(party: Party, night: Night) -> list[Member]:
    """Those whom the final would seat now, or nobody if they are too few for a match."""
    able = {one.id: one for one in players(party, night) if one.id in night.entrants}
    best = best_of(able, night.scored, night.finalists, night.began_at)
    return [able[member] for member in best] if len(best) > 1 else []


def sit(action: Action, command: commands.Sit) -> Party:
    """Someone who was sitting out brings the guests on their phone back in with them."""
    party, member, night = action.party, action.actor.id, action.group.running_night
    if night is None or not _is_about_the_night(action):
        return requests.sit(action, command)
    back = set(party.group.on_phone_of(member)) if member in night.out else {member}
    party = party.with_group(night=replace(night, out=night.out - back, absent=night.absent - back))
    return party if member in party.group.places else line.wait(party, member, action.context.now)


def stand(action: Action, command: commands.Stand) -> Party:
    """In a night they play their present match out."""
    if (night := action.group.running_night) is None or not _is_about_the_night(action):
        return requests.stand(action, command)
    return action.party.with_group(night=replace(night, out=night.out | {action.actor.id}))


def is_missed(group: Group, phone: MemberId) -> bool:
    night = group.running_night
    return night is not None and not night.absent.isdisjoint(group.on_phone_of(phone))


def came_back(party: Party, phone: MemberId) -> Party:
    if (night := party.group.running_night) is None:
        return party
    return party.with_group(night=replace(night, absent=night.absent.difference(party.group.on_phone_of(phone))))


def _is_about_the_night(action: Action) -> bool:
    return action.table.is_main or action.table.round is not None
