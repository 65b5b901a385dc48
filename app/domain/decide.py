"""Where a command begins: who may send it, and which rule decides it. A refusal changes nothing."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from typing import Any

from app.domain import commands as c
from app.domain.alone import daily
from app.domain.errors import Code, Refusal
from app.domain.games.registry import game_named
from app.domain.group import claims, description, door, host, leaving, membership
from app.domain.model.action import Action, Context
from app.domain.model.actor import Actor, actor_of
from app.domain.model.group import Group
from app.domain.model.party import Party
from app.domain.model.settings import Settings
from app.domain.model.table import Lobby, Table
from app.domain.night import programme, taking_part
from app.domain.seating import requests
from app.domain.table import lobby, playing, side_tables


class Who(Enum):
    MEMBER = auto()
    TABLE_RUNNER = auto()
    """The host, the acting host, or a side table's first person, or its first who is here."""
    RUNNER = auto()
    """The host or the acting host."""
    HOST = auto()


# Each rule is given the `Action` and the command, and returns the party as it is afterwards.
_AT_A_TABLE: dict[type, tuple[Who, Callable[[Action, Any], Party]]] = {
    c.Resign: (Who.MEMBER, playing.resign),
    c.Pause: (Who.TABLE_RUNNER, playing.pause),
    c.Resume: (Who.MEMBER, playing.resume),
    c.StandIn: (Who.MEMBER, playing.stand_in),
    c.TakeBack: (Who.MEMBER, playing.take_back),
    c.SkipToEnd: (Who.MEMBER, playing.skip_to_end),
    c.Start: (Who.TABLE_RUNNER, lobby.start),
    c.Configure: (Who.TABLE_RUNNER, lobby.configure),
    c.AddBot: (Who.TABLE_RUNNER, lobby.add_bot),
    c.Rematch: (Who.MEMBER, lobby.rematch),
    c.Sit: (Who.MEMBER, taking_part.sit),
    c.Stand: (Who.MEMBER, taking_part.stand),
    c.SeatMember: (Who.TABLE_RUNNER, requests.seat_member),
    c.BringGuest: (Who.MEMBER, membership.bring_guest),
    c.Leave: (Who.MEMBER, leaving.leave),
    c.Kick: (Who.TABLE_RUNNER, leaving.kick),
}
# These may also be sent to a table that has closed.
_RULES = {
    **_AT_A_TABLE,
    c.MakeMove: (Who.MEMBER, playing.move),
    c.Profile: (Who.MEMBER, membership.change_profile),
    c.AnswerClaim: (Who.MEMBER, claims.answer_claim),
    c.MakeHost: (Who.MEMBER, host.make_host),
    c.Mute: (Who.HOST, host.mute),
    c.Readmit: (Who.HOST, leaving.readmit),
    c.NewInvitation: (Who.HOST, door.new_invitation),
    c.DeleteRoom: (Who.HOST, leaving.delete_room),
    c.SetOptions: (Who.RUNNER, host.set_options),
    c.Describe: (Who.HOST, description.describe),
    c.Rsvp: (Who.MEMBER, description.rsvp),
    c.Announce: (Who.RUNNER, description.announce),
    c.OpenTable: (Who.RUNNER, side_tables.open_table),
    c.Split: (Who.RUNNER, side_tables.split),
    c.StartTables: (Who.RUNNER, side_tables.start_tables),
    c.CloseTable: (Who.RUNNER, side_tables.close_table),
    c.StartNight: (Who.RUNNER, programme.start_night),
    c.PauseNight: (Who.RUNNER, programme.pause_night),
    c.ResumeNight: (Who.RUNNER, programme.resume_night),
    c.EndNight: (Who.RUNNER, programme.end_night),
}


def decide(party: Party, code: str, actor: Actor | None, command: c.Command, context: Context) -> Party:
    who, rule = _RULES[type(command)]
    if actor is None:
        raise Refusal(Code.NOT_SEATED if who is Who.MEMBER else Code.NOT_HOST)
    daily.require_allowed(party.group, command)
    if party.group.acting_host and actor.id == party.group.host:
        party = host.host_returned(party)
    action = Action(party, code, actor, context)
    if who is Who.HOST:
        action.require_host()
    elif who is not Who.MEMBER and not action.runs(party.main if who is Who.RUNNER else action.table):
        raise Refusal(Code.NOT_HOST)
    if type(command) in _AT_A_TABLE:
        party.require_open(code)
    return rule(action, command)


def found(
    code: str,
    game: str,
    settings: Mapping[str, object],
    founder: membership.Newcomer,
    context: Context,
    then: Sequence[c.Command] = (),
) -> Party:
    """A new group with its main table, after its host's first commands."""
    main = Table(code, 0, Lobby(Settings(game_named(game).id).changed(game, settings), context.fresh_seed()))
    group = Group(code, lineups={code: ()}, created_at=context.now, invitation=door.new_key(context))
    party = membership.join(Party(group, {code: main}), code, founder, context)
    for command in then:
        party = decide(party, code, actor_of(party.group, founder.credentials.holder), command, context)
    return party
