"""Where a command begins: who may send it, what it costs, and which rule decides it. A refusal changes nothing."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import fields
from enum import Enum, auto
from functools import partial
from typing import Any, Literal, NamedTuple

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
from app.domain.night import hosting, taking_part
from app.domain.seating import requests
from app.domain.table import lobby, playing, side_tables


class Who(Enum):
    MEMBER = auto()
    TABLE_RUNNER = auto()
    """The host, the acting host, or a side table's first person, or its first who is here."""
    RUNNER = auto()
    """The host or the acting host."""
    HOST = auto()


class Rule(NamedTuple):
    who: Who
    apply: Callable[[Action, Any], Party] | None
    """Gives the party as it is afterwards. Talk has none, since it changes neither a group nor a table."""
    needs_open_table: bool = False
    in_match: bool = False
    """It only adds to one match's log, and so waits for that table alone."""
    rate: Literal["commands", "chat", "votes"] | None = "commands"
    """The limit that it counts against."""
    is_free: bool = False
    """What it stores is charged to nobody, so that a match can always be finished and a group always left."""
    is_hasty: bool = False
    """It goes by the party in memory. Any other may ask who is there, or come from someone who was just muted."""


_at_a_table = partial(Rule, needs_open_table=True)
_in_a_match = partial(_at_a_table, in_match=True, is_free=True)

RULES: dict[type, Rule] = {
    c.MakeMove: _in_a_match(Who.MEMBER, playing.move, needs_open_table=False, rate=None, is_hasty=True),
    c.Resign: _in_a_match(Who.MEMBER, playing.resign),
    c.Pause: _in_a_match(Who.TABLE_RUNNER, playing.pause),
    c.Resume: _in_a_match(Who.MEMBER, playing.resume),
    c.StandIn: _in_a_match(Who.MEMBER, playing.stand_in),
    c.TakeBack: _in_a_match(Who.MEMBER, playing.take_back),
    c.SkipToEnd: _in_a_match(Who.MEMBER, playing.skip_to_end),
    c.Start: _at_a_table(Who.TABLE_RUNNER, lobby.start),
    c.Configure: _at_a_table(Who.TABLE_RUNNER, lobby.configure),
    c.AddBot: _at_a_table(Who.TABLE_RUNNER, lobby.add_bot),
    c.Rematch: _at_a_table(Who.MEMBER, lobby.rematch),
    c.Sit: _at_a_table(Who.MEMBER, taking_part.sit),
    c.Stand: _at_a_table(Who.MEMBER, taking_part.stand),
    c.SeatMember: _at_a_table(Who.TABLE_RUNNER, requests.seat_member),
    c.BringGuest: _at_a_table(Who.MEMBER, membership.bring_guest),
    c.Leave: _at_a_table(Who.MEMBER, leaving.leave, is_free=True),
    c.Kick: _at_a_table(Who.TABLE_RUNNER, leaving.kick),
    c.Profile: Rule(Who.MEMBER, membership.change_profile),
    c.AnswerClaim: Rule(Who.MEMBER, claims.answer_claim),
    c.MakeHost: Rule(Who.MEMBER, host.make_host),
    c.Mute: Rule(Who.HOST, host.mute),
    c.Readmit: Rule(Who.HOST, leaving.readmit),
    c.NewInvitation: Rule(Who.HOST, door.new_invitation),
    c.DeleteRoom: Rule(Who.HOST, leaving.delete_room),
    c.SetOptions: Rule(Who.RUNNER, host.set_options),
    c.Describe: Rule(Who.HOST, description.describe),
    c.Rsvp: Rule(Who.MEMBER, description.rsvp),
    c.Announce: Rule(Who.RUNNER, description.announce),
    c.OpenTable: Rule(Who.RUNNER, side_tables.open_table),
    c.Split: Rule(Who.RUNNER, hosting.split),
    c.StartTables: Rule(Who.RUNNER, side_tables.start_tables),
    c.CloseTable: Rule(Who.RUNNER, side_tables.close_table),
    c.OpenDoors: Rule(Who.RUNNER, hosting.open_doors),
    c.Ready: Rule(Who.MEMBER, taking_part.ready),
    c.StartNight: Rule(Who.RUNNER, hosting.start_night),
    c.PauseNight: Rule(Who.RUNNER, hosting.pause_night),
    c.ResumeNight: Rule(Who.RUNNER, hosting.resume_night),
    c.EndNight: Rule(Who.RUNNER, hosting.end_night),
    c.Chat: Rule(Who.MEMBER, None, rate="chat"),
    c.React: Rule(Who.MEMBER, None, rate="chat"),
    c.DeleteLine: Rule(Who.MEMBER, None),
    c.MakeGuess: Rule(Who.MEMBER, None, rate="votes", is_hasty=True),
}
_TYPES = {kind: str(field.default) for kind in RULES for field in fields(kind) if field.name == "type"}


def decide(party: Party, code: str, actor: Actor | None, command: c.Command, context: Context) -> Party:
    who, apply, needs_open_table, *_ = RULES[type(command)]
    assert apply, "talk is not decided here"
    if actor is None:
        raise Refusal(Code.NOT_SEATED if who is Who.MEMBER else Code.NOT_HOST)
    daily.require_allowed(party.group, command)
    if party.group.acting_host and actor.id == party.group.host:
        party = host.host_returned(party)
    action = Action(party, code, actor, context)
    _require_role(action, who)
    if needs_open_table:
        party.require_open(code)
    return apply(action, command)


def allowed(action: Action | None) -> dict[str, bool]:
    """By each command's `type`, whether this actor may send it here. Its rule may still refuse. None is a stranger."""
    if action is None:
        return dict.fromkeys(_TYPES.values(), False)
    roles = set()
    for who in Who:
        with suppress(Refusal):
            _require_role(action, who)
            roles.add(who)
    is_open, is_daily = action.code in action.group.lineups, action.group.daily is not None
    return {
        _TYPES[kind]: rule.who in roles
        and (is_open or not rule.needs_open_table)
        and (not is_daily or kind in daily.ALLOWED)
        for kind, rule in RULES.items()
    }


def _require_role(action: Action, who: Who) -> None:
    if who is Who.HOST:
        action.require_host()
    elif who is not Who.MEMBER and not action.runs(action.party.main if who is Who.RUNNER else action.table):
        raise Refusal(Code.NOT_HOST)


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
    group = Group(code, lineups={code: ()}, created_at=context.now, invitation=door.new_secret(context))
    party = membership.join(Party(group, {code: main}), code, founder, context)
    for command in then:
        party = decide(party, code, actor_of(party.group, founder.credentials.holder), command, context)
    return party
