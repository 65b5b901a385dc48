"""Who plays in a programme's next round, who is ready for it, and stepping out of it or in again."""

from dataclasses import replace

from app.domain import commands
from app.domain.errors import Code, Refusal
from app.domain.games.registry import game_named
from app.domain.match.occupant import MemberId
from app.domain.model.action import Action
from app.domain.model.group import Group, Member
from app.domain.model.party import Party
from app.domain.model.programme import MOST_FINALISTS, Programme
from app.domain.night.ranking import Qualifier, best_of
from app.domain.seating import line, requests


def is_in(group: Group, programme: Programme, member: MemberId) -> bool:
    """Whoever sits or waits for a seat is, so a latecomer needs to do nothing."""
    is_willing = member in group.places or member in group.queue
    return is_willing and member not in programme.out and member not in programme.absent


def players(party: Party, programme: Programme) -> list[Member]:
    """But for those who are in the middle of some other match."""
    group = party.group
    willing = (one for one in group.members.values() if not one.bot and is_in(group, programme, one.id))
    return [one for one in willing if not ((table := party.table_of(one.id)) and table.running and not table.round)]


def final_seats(party: Party, programme: Programme) -> int:
    """As things stand. With no more people left than seats there is no final, and this is 0."""
    seats = min(MOST_FINALISTS, programme.final.most_seats) if programme.final else 0
    if programme.is_at_final or not seats:
        return seats
    if programme.is_over or programme.is_cut_short:
        return 0
    can_enter = programme.round < programme.last_round
    return seats if sum(can_enter or one.id in programme.entrants for one in players(party, programme)) > seats else 0


def finalists(party: Party, programme: Programme) -> list[Qualifier]:
    """Those whom the final would seat now."""
    able = [one.id for one in players(party, programme) if one.id in programme.entrants]
    return best_of(able, programme.scored, final_seats(party, programme), programme.began_at)


def dealt_next(party: Party, programme: Programme) -> list[Member]:
    if programme.round < programme.last_round:
        return players(party, programme)
    return [party.group.members[one.member] for one in finalists(party, programme)]


def ready(action: Action, command: commands.Ready) -> Party:
    """For everyone on their phone. Outside a break it tells the host that they know the game which it names."""
    group, programme = action.group, action.group.running_programme
    if programme and not programme.running:
        game = programme.settings_of(programme.round + 1).game
    elif command.game and not programme:
        game = game_named(command.game).id
    else:
        raise Refusal(Code.STALE, "no_break")
    return action.party.with_group(ready={**group.ready, **dict.fromkeys(group.on_phone_of(action.actor.id), game)})


def knows(group: Group, member: MemberId, game: str) -> bool:
    return member in group.played.get(game, ()) or group.ready.get(member) == game


def sit(action: Action, command: commands.Sit) -> Party:
    """Someone who was sitting out brings the guests on their phone back in with them."""
    party, member, programme = action.party, action.actor.id, action.group.running_programme
    if programme is None or not _is_about_the_night(action):
        return requests.sit(action, command)
    back = set(party.group.on_phone_of(member)) if member in programme.out else {member}
    party = party.with_programme(replace(programme, out=programme.out - back, absent=programme.absent - back))
    return party if member in party.group.places else line.wait(party, member, action.context.now)


def stand(action: Action, command: commands.Stand) -> Party:
    """In a programme they play their present match out."""
    if (programme := action.group.running_programme) is None or not _is_about_the_night(action):
        return requests.stand(action, command)
    return action.party.with_programme(replace(programme, out=programme.out | {action.actor.id}))


def is_missed(group: Group, phone: MemberId) -> bool:
    programme = group.running_programme
    return programme is not None and not programme.absent.isdisjoint(group.on_phone_of(phone))


def came_back(party: Party, phone: MemberId) -> Party:
    if (programme := party.group.running_programme) is None:
        return party
    return party.with_programme(replace(programme, absent=programme.absent.difference(party.group.on_phone_of(phone))))


def _is_about_the_night(action: Action) -> bool:
    return action.table.is_main or action.table.round is not None
