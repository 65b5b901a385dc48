"""What people do in a match. Each of these only adds to its log."""

from app.domain import commands
from app.domain.errors import Code, Refusal
from app.domain.games.contract import Seat
from app.domain.match.events import BotsHurried, ClockPaused, ClockResumed, Event, Resigned, StandInChanged
from app.domain.match.play import Match, judge, resignation
from app.domain.model.action import Action
from app.domain.model.party import Party

MAX_INTERRUPTIONS = 2000


def move(action: Action, command: commands.MakeMove) -> Party:
    seat, match = _own_seat(action), action.table.match
    if command.match != action.table.lobby.match:
        raise Refusal(Code.STALE)
    if match is None:
        raise Refusal(Code.NOT_YOUR_TURN if command.turn == 0 else Code.STALE, "lobby")
    made = judge(match, seat, command.turn, command.move, "player")
    if made is None:
        return action.party
    return _logged(action, StandInChanged(seat, False), made) if seat in match.stand_ins else _logged(action, made)


def resign(action: Action, command: commands.Resign) -> Party:
    lobby, match = action.table.lobby, action.table.match
    last = lobby.previous if lobby.previous and lobby.previous.match == command.match else None
    if last and last.result.resigned is not None and last.seats[last.result.resigned].member == action.actor.id:
        return action.party
    seat = _own_seat(action)
    if command.match != lobby.match or match is None:
        raise Refusal(Code.STALE, "" if command.match != lobby.match else "lobby")
    if match.result and match.result.resigned == seat:
        return action.party
    return _logged(action, Resigned(resignation(match, seat).seat))


def pause(action: Action, _: commands.Pause) -> Party:
    match = action.table.require_running()
    if match.clock.paused == "host":
        return action.party
    _require_room_in_log(match)
    return _logged(action, ClockPaused("host"))


def resume(action: Action, _: commands.Resume) -> Party:
    """A table that paused itself may have lost its host too, so any player can wake it."""
    party, table, clock = action.party, action.table, action.table.require_running().clock
    if not action.runs(table):
        if not party.seats_on_phone_of(table, action.actor.id):
            raise Refusal(Code.NOT_HOST)
        runner = action.group.members.get(party.runner_of(table) or 0)
        if clock.paused == "host" and table.pace.is_slow:
            # Nobody is ever away from a slow match, so a pause could otherwise last for good.
            if action.context.now < clock.since + table.pace.turn_ms:
                raise Refusal(Code.NOT_HOST, "slow_pause")
        elif clock.paused == "host" and runner and action.context.presence.is_here(runner, table.pace):
            raise Refusal(Code.NOT_HOST)
    return _logged(action, ClockResumed()) if clock.paused else party


def stand_in(action: Action, command: commands.StandIn) -> Party:
    """Not even the host can hand a bot the seat of someone who is here and playing."""
    party, table, seat, match = action.party, action.table, command.seat, action.table.require_running()
    if not (party.seats_on_phone_of(table, action.actor.id) or action.runs(table)):
        raise Refusal(Code.NOT_SEATED)
    if not 0 <= seat < len(match.players):
        raise Refusal(Code.INVALID, "member")
    if match.bot_in(seat):
        return party
    if (owner := action.group.person(match.players[seat].member)).phone != action.actor.phone.id:
        if table.pace.is_slow:
            raise Refusal(Code.STILL_HERE, "slow_stand_in")
        waited_ms = (
            abs(action.context.now - match.clock.since) if seat in match.awaited and not match.clock.paused else 0
        )
        if (
            action.context.presence.is_online(owner)
            and waited_ms < 1000 * match.game.patience_seconds
            and seat not in match.overdue
        ):
            raise Refusal(Code.STILL_HERE, "stand_in", seconds=match.game.patience_seconds)
    return _logged(action, StandInChanged(seat, True))


def take_back(action: Action, _: commands.TakeBack) -> Party:
    match, seat = action.table.require_running(), _own_seat(action)
    if seat not in match.stand_ins:
        return action.party
    _require_room_in_log(match)
    return _logged(action, StandInChanged(seat, False))


def skip_to_end(action: Action, command: commands.SkipToEnd) -> Party:
    if command.match != action.table.lobby.match or (match := action.table.match) is None:
        raise Refusal(Code.STALE)
    _own_seat(action)
    if match.result or match.hurried:
        return action.party
    if not match.only_bots_are_left(match.public):
        raise Refusal(Code.STILL_HERE, "skip")
    resumes = match.clock.paused and action.runs(action.table)
    return _logged(action, BotsHurried(), *([ClockResumed()] if resumes else []))


def _own_seat(action: Action) -> Seat:
    if (seat := action.party.seat_of(action.table, action.actor.id)) is None:
        raise Refusal(Code.NOT_SEATED)
    return seat


def _logged(action: Action, *events: Event) -> Party:
    return action.party.with_table(action.table.after(action.context.now, *events))


def _require_room_in_log(match: Match) -> None:
    """Only what a match can end without is ever refused."""
    if len(match.log) - len(match.moves) >= MAX_INTERRUPTIONS:
        raise Refusal(Code.ROOM_FULL, "events")
