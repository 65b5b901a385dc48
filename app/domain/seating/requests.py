"""What members and hosts ask about seats."""

from app.domain import commands
from app.domain.errors import Code, Refusal
from app.domain.match.occupant import MemberId
from app.domain.model.action import Action
from app.domain.model.party import Party
from app.domain.model.table import News
from app.domain.seating import line, seats


def sit(action: Action, command: commands.Sit) -> Party:
    """Where the winner stays, someone who finds no seat waits in line for one."""
    party, member = action.party, action.actor.id
    may_wait = command.wait or (action.table.is_main and action.group.options.winner_stays)
    if may_wait and not party.has_free_seat(action.table) and member not in party.lineup(action.code):
        seats.require_free_to_move(party, [member])
        return line.wait(party, member, action.context.now)
    return seats.seat(party, action.code, member, action.context.now)


def stand(action: Action, _: commands.Stand) -> Party:
    if not _may_be_moved(action, action.actor.id):
        return action.party
    return seats.stand_up(action.party, action.actor.id, action.context.now)


def seat_member(action: Action, command: commands.SeatMember) -> Party:
    if command.seated:
        member = action.group.person(command.member).id
        if action.group.places.get(member, action.code) != action.code and not action.runs(action.party.main):
            raise Refusal(Code.NOT_HOST)
        return seats.seat(action.party, action.code, member, action.context.now)
    if command.member not in action.group.members:
        raise Refusal(Code.INVALID, "member")
    if not _may_be_moved(action, command.member):
        return action.party
    party, benched = action.party, action.group.members[command.member]
    if (table := party.table_of(benched.id)) and not benched.bot and benched.id != action.actor.id:
        party = party.with_table(table.told(News("benched", benched.occupant)))
    return seats.bench(party, benched.id, action.context.now)


def _may_be_moved(action: Action, member: MemberId) -> bool:
    """The group's own link reaches every seat, and a side table's only its own."""
    if member in action.party.lineup(action.code):
        action.table.require_between_matches()
        return True
    if action.table.is_main:
        seats.require_free_to_move(action.party, [member])
    return action.table.is_main
