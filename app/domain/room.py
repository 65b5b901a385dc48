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

    @property
    def status(self) -> Status:
        if self.match is None:
            return "lobby"
        return "finished" if self.match.result else "playing"

    @property
    def seats(self) -> tuple[Occupant, ...]:
        return self.match.setup.seats if self.match else self.gathering.occupants()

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
        else:
            room = replace(_evolve(room, event), version=entry.seq)
    if room is None:
        raise ValueError("the log is empty")
    return room


def _evolve(room: Room, event: events.Event) -> Room:
    gathering = room.gathering
    match event:
        case events.MoveMade():
            return replace(room, match=advance(_running(room), event))
        case events.MatchStarted():
            return replace(room, match=begin(event))
        case events.MemberJoined(member, seated):
            gathering = replace(
                gathering,
                members=(*gathering.members, member),
                next_member=member.id + 1,
                host=member.id if gathering.host is None and member.bot is None else gathering.host,
                lineup=(*gathering.lineup, member.id) if seated else gathering.lineup,
            )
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
        case events.LobbyOpened():
            raise ValueError("a lobby starts a fold afresh")
        case _:
            assert_never(event)
    return replace(room, gathering=gathering)


def _running(room: Room) -> Match:
    if room.match is None:
        raise ValueError("the log has a move with no match")
    return room.match
