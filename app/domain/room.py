"""A room is a fold of its log."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, assert_never

from app.domain import events
from app.domain.game import Seat
from app.domain.games.registry import GAMES
from app.domain.gathering import Gathering, MemberId, Occupant
from app.domain.match import Match, advance, begin

Status = Literal["lobby", "playing", "finished"]


@dataclass(frozen=True, slots=True)
class Room:
    code: str
    version: int
    match_number: int
    """The match that is being played or was just finished. In the lobby, the coming one."""
    seed: str
    gathering: Gathering
    match: Match | None = None
    removed_keys: tuple[str, ...] = ()
    """Of those removed since this lobby opened, so that their pages can tell them."""

    @property
    def status(self) -> Status:
        if self.match is None:
            return "lobby"
        return "finished" if self.match.result else "playing"

    @property
    def seats(self) -> tuple[Occupant, ...]:
        return self.match.seats if self.match else self.gathering.occupants()

    def seat_of(self, member: MemberId | None) -> Seat | None:
        if self.match:
            return self.match.seat_of(member)
        return self.gathering.lineup.index(member) if member in self.gathering.lineup else None


def fold(code: str, room: Room | None, entries: Iterable[events.Entry]) -> Room:
    for entry in entries:
        event = entry.event
        if isinstance(event, events.LobbyOpened):
            room = Room(code, entry.seq, event.match, event.seed, event.gathering)
        elif room is None or entry.seq != room.version + 1:
            raise ValueError(f"the log has a gap before entry {entry.seq}")
        elif isinstance(event, events.MatchEvent):
            room = _after_match_event(room, event, entry.at)
        elif isinstance(event, events.MatchStarted):
            room = replace(room, version=entry.seq, match=begin(event, entry.at))
        else:
            room = replace(_after_gathering_event(room, event), version=entry.seq)
    if room is None:
        raise ValueError("the log is empty")
    return room


def _after_match_event(room: Room, event: events.MatchEvent, now: int) -> Room:
    match, gathering = room.match, room.gathering
    if match is None:
        raise ValueError("the log has an event of a match that has not started")
    match event:
        case events.MoveMade():
            match = advance(match, event, now)
            if match.result:
                gathering = gathering.tallied(match.setup.seats, match.result)
        case events.ClockPaused(by):
            match = replace(match, clock=match.clock.pausing(now, by))
        case events.ClockResumed():
            match = replace(match, clock=match.clock.resumed(now), silent_turns=frozenset())
        case events.ClockRestarted():
            match = replace(match, clock=match.clock.restarted(now))
        case _:
            assert_never(event)
    return Room(room.code, room.version + 1, room.match_number, room.seed, gathering, match, room.removed_keys)


def _after_gathering_event(room: Room, event: events.GatheringEvent) -> Room:
    gathering = room.gathering
    match event:
        case events.MemberJoined(member, seated):
            gathering = replace(
                gathering,
                members=(*gathering.members, member),
                next_member=member.id + 1,
                host=member.id if gathering.host is None and member.bot is None else gathering.host,
                lineup=(*gathering.lineup, member.id) if seated else gathering.lineup,
            )
        case events.MemberLeft():
            return _after_leaving(room, event)
        case events.LineupChanged(lineup):
            gathering = replace(gathering, lineup=lineup)
        case events.Configured(game, house_rules, turn_seconds):
            gathering = replace(
                gathering,
                game=game,
                house_rules={**gathering.house_rules, game: house_rules},
                turn_seconds=turn_seconds,
                lineup=gathering.lineup[: GAMES[game].max_seats],
            )
        case _:
            assert_never(event)
    return replace(room, gathering=gathering)


def _after_leaving(room: Room, event: events.MemberLeft) -> Room:
    match, member = room.match, room.gathering.member(event.member)
    if match and not match.result and (seat := match.seat_of(event.member)) is not None:
        match = replace(match, stand_ins=match.stand_ins | {seat})
    removed_keys = room.removed_keys + (member.keys if member and event.removed else ())
    return replace(room, gathering=room.gathering.without(event.member), match=match, removed_keys=removed_keys)
