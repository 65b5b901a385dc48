"""Turns a command into events, or refuses it. No events means that the goal was met already."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import assert_never

from app.domain import commands, membership
from app.domain.chance import SeededChance
from app.domain.errors import Code, Refusal
from app.domain.events import ClockPaused, ClockResumed, Event, LobbyOpened, MatchStarted, MemberLeft
from app.domain.games.registry import GAMES, game_named
from app.domain.gathering import Gathering, Member, Outcome
from app.domain.match import Match, judge
from app.domain.room import Room
from app.domain.settings import configured


@dataclass(frozen=True, slots=True)
class Moment:
    """What the pure rules need from the world outside."""

    now: int
    fresh_seed: str


def open_room(code: str, game: str, settings: Mapping[str, object], host: commands.Join, seed: str) -> list[Event]:
    empty = Gathering(game_named(game).id)
    chosen = configured(empty, game, settings)
    gathering = replace(empty, house_rules={game: chosen.house_rules}, turn_seconds=chosen.turn_seconds)
    return [LobbyOpened(1, seed, gathering), *membership.join(Room(code, 1, 1, seed, gathering), host)]


def decide(room: Room, key: str | None, command: commands.Command, moment: Moment) -> list[Event]:
    caller = room.gathering.holder(key)
    match command:
        case commands.MakeMove():
            return _move(room, _member(caller), command)
        case commands.Start():
            _require_host(room, caller)
            return _start(room)
        case commands.Configure():
            _require_host(room, caller)
            return _configure(room, command, moment)
        case commands.Rematch():
            return _rematch(room, _member(caller), command, moment)
        case commands.Sit():
            return membership.sit(room, _member(caller))
        case commands.Stand():
            return membership.stand(room, _member(caller))
        case commands.AddBot():
            _require_host(room, caller)
            return [*_back_to_lobby(room, moment), *membership.add_bot(room, command.level)]
        case commands.Leave():
            return [MemberLeft(_member(caller).id, removed=False)]
        case commands.Kick():
            return membership.kick(room, _require_host(room, caller), command)
        case commands.Pause():
            _require_host(room, caller)
            return [] if _running(room).clock.paused == "host" else [ClockPaused("host")]
        case commands.Resume():
            return _resume(room, caller)
        case _:
            assert_never(command)


def _member(caller: Member | None) -> Member:
    if caller is None:
        raise Refusal(Code.NOT_SEATED)
    return caller


def _require_host(room: Room, caller: Member | None) -> Member:
    if caller is None or caller.id != room.gathering.host:
        raise Refusal(Code.NOT_HOST)
    return caller


def _running(room: Room) -> Match:
    if room.match is None or room.match.result:
        raise Refusal(Code.STALE, room.status)
    return room.match


def _resume(room: Room, caller: Member | None) -> list[Event]:
    """A table that paused itself may have lost its host too, so any player can wake it."""
    match = _running(room)
    if match.clock.paused == "host" or caller is None or match.seat_of(caller.id) is None:
        _require_host(room, caller)
    return [ClockResumed()] if match.clock.paused else []


def _move(room: Room, caller: Member, command: commands.MakeMove) -> list[Event]:
    seat = room.seat_of(caller.id)
    if seat is None:
        raise Refusal(Code.NOT_SEATED)
    if command.match != room.match_number:
        raise Refusal(Code.STALE)
    if room.match is None:
        raise Refusal(Code.NOT_YOUR_TURN if command.turn == 0 else Code.STALE, "lobby")
    made = judge(room.match, room.seed, seat, command.turn, command.move, "player")
    return [made] if made else []


def _start(room: Room) -> list[Event]:
    if room.match:
        raise Refusal(Code.ALREADY_STARTED, room.status)
    gathering = room.gathering
    game, seats = GAMES[gathering.game], gathering.occupants()
    if len(seats) < game.min_seats:
        raise Refusal(Code.TOO_FEW_PLAYERS, least=game.min_seats)
    chance = SeededChance(room.seed)
    game.start(len(seats), gathering.rules, chance)
    return [MatchStarted(game.id, game.rules_version, gathering.rules, gathering.turn_seconds, seats, chance.draws)]


def _configure(room: Room, command: commands.Configure, moment: Moment) -> list[Event]:
    membership.require_between_matches(room)
    chosen = configured(room.gathering, command.game, command.settings or {})
    if chosen == configured(room.gathering, None, {}):
        return _back_to_lobby(room, moment)
    # A bot that loses its seat has no reason to stay and watch.
    unseated = room.gathering.occupants()[GAMES[chosen.game].max_seats :]
    return [*_back_to_lobby(room, moment), chosen, *(MemberLeft(bot.member, False) for bot in unseated if bot.bot)]


def _rematch(room: Room, caller: Member, command: commands.Rematch, moment: Moment) -> list[Event]:
    gathering = room.gathering
    played = room.seats + (gathering.previous.seats if gathering.previous else ())
    if caller.id not in (gathering.host, *gathering.lineup, *(seat.member for seat in played)):
        raise Refusal(Code.NOT_SEATED)
    if not 1 <= command.match <= room.match_number:
        raise Refusal(Code.NO_SUCH_MATCH)
    if command.match < room.match_number:
        return []
    if room.status != "finished":
        raise Refusal(Code.NOT_FINISHED)
    return _back_to_lobby(room, moment)


def _back_to_lobby(room: Room, moment: Moment) -> list[Event]:
    if room.match is None or room.match.result is None:
        return []
    outcome = Outcome(room.match_number, room.match.game.id, room.seats, room.match.result)
    return [LobbyOpened(room.match_number + 1, moment.fresh_seed, replace(room.gathering, previous=outcome))]
