"""A room is a fold of its log."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, assert_never

from app.domain.games.contract import Seat
from app.domain.match.events import (
    ClockPaused,
    ClockRestarted,
    ClockResumed,
    MatchEvent,
    MatchStarted,
    MoveMade,
    StandInChanged,
)
from app.domain.match.occupant import MemberId, Occupant
from app.domain.match.play import Match, advance, begin
from app.domain.room import events
from app.domain.room.group import Group, Member

Status = Literal["lobby", "playing", "finished"]
Farewell = Literal["removed", "moved"]


@dataclass(frozen=True, slots=True)
class News:
    """The last thing that happened to someone, which the whole room should hear of."""

    version: int
    kind: Literal["left", "removed", "host", "moved"]
    person: Occupant


class Room(NamedTuple):
    code: str
    version: int
    match_number: int
    """The match that is being played or was just finished. In the lobby, the coming one."""
    seed: str
    group: Group
    match: Match | None = None
    farewells: tuple[tuple[str, Farewell], ...] = ()
    """The keys revoked since this lobby opened, so that their pages can say why."""
    news: News | None = None
    opened: int = 1
    """The version at which this lobby opened."""
    closed: bool = False

    @property
    def status(self) -> Status:
        if self.match is None:
            return "lobby"
        return "finished" if self.match.result else "playing"

    @property
    def seats(self) -> tuple[Occupant, ...]:
        return self.match.seats if self.match else self.group.occupants()

    def seat_of(self, member: MemberId | None) -> Seat | None:
        if self.match:
            return self.match.seat_of(member)
        return self.group.lineup.index(member) if member in self.group.lineup else None


def fold(code: str, room: Room | None, entries: Iterable[events.Entry]) -> Room:
    for entry in entries:
        event = entry.event
        if isinstance(event, events.LobbyOpened):
            room = Room(code, entry.seq, event.match, event.seed, event.gathering, opened=entry.seq)
        elif room is None or entry.seq != room.version + 1:
            raise ValueError(f"the log has a gap before entry {entry.seq}")
        elif isinstance(event, MatchEvent):
            room = _after_match_event(room, event, entry.at)
        elif isinstance(event, MatchStarted):
            room = room._replace(version=entry.seq, match=begin(event, entry.at), news=None)
        elif isinstance(event, events.NewsEvent):
            room = _after_news(room._replace(version=entry.seq), event)
        elif isinstance(event, events.RoomClosed):
            room = closed(room, entry.seq)
        else:
            room = room._replace(version=entry.seq, group=_after_group_event(room.group, event))
    if room is None:
        raise ValueError("the log is empty")
    return room


def closed(room: Room, version: int) -> Room:
    """With no match left in it, nothing is due and nothing can show."""
    return room._replace(version=version, match=None, closed=True)


def _after_match_event(room: Room, event: MatchEvent, now: int) -> Room:
    match, group = room.match, room.group
    if match is None:
        raise ValueError("the log has an event of a match that has not started")
    match event:
        case MoveMade():
            match = advance(match, event, now)
            if match.result:
                group = group.tallied(match.setup.seats, match.result)
        case ClockPaused(by):
            match = match._replace(clock=match.clock.pausing(now, by))
        case ClockResumed():
            match = match._replace(clock=match.clock.resumed(now), silent_turns=frozenset())
        case ClockRestarted():
            match = match._replace(clock=match.clock.restarted(now))
        case StandInChanged(seat, True):
            match = match._replace(stand_ins=match.stand_ins | {seat})
        case StandInChanged(seat):
            match = match._replace(stand_ins=match.stand_ins - {seat})
        case _:
            assert_never(event)
    return room._replace(version=room.version + 1, group=group, match=match)


def _after_group_event(group: Group, event: events.GroupEvent) -> Group:
    match event:
        case events.MemberJoined(member, seated, queued):
            return replace(
                group,
                members=(*group.members, member),
                next_member=member.id + 1,
                host=member.id if group.host is None and member.bot is None else group.host,
                lineup=(*group.lineup, member.id) if seated else group.lineup,
                queue=(*group.queue, member.id) if queued else group.queue,
            )
        case events.LineupChanged(lineup, queue):
            return replace(group, lineup=lineup, queue=queue)
        case events.Configured(game, house_rules, turn_seconds, seats):
            return replace(
                group,
                game=game,
                house_rules={**group.house_rules, game: house_rules},
                turn_seconds=turn_seconds,
                lineup=group.lineup[:seats],
                queue=group.lineup[seats:] + group.queue,
            )
        case events.MuteChanged(member_id, muted):
            return group.with_member(replace(_member(group, member_id), muted=muted))
        case events.PassIssued(member_id, seat_pass):
            return group.with_member(replace(_member(group, member_id), seat_pass=seat_pass))
        case events.OptionsChanged(options):
            return replace(group, options=options)
        case _:
            assert_never(event)


def _after_news(room: Room, event: events.NewsEvent) -> Room:
    member = _member(room.group, event.member)
    match event:
        case events.HostChanged():
            group = replace(room.group, host=member.id)
            return room._replace(group=group, news=News(room.version, "host", member.occupant))
        case events.SeatMoved(_, keys):
            group = room.group.with_member(replace(member, keys=keys, seat_pass=None))
            news = News(room.version, "moved", member.occupant)
            return room._replace(group=group, news=news, farewells=_with_farewells(room, member, "moved"))
        case events.MemberLeft(_, removed):
            running = room.match
            if running and not running.result and (seat := running.seat_of(member.id)) is not None:
                running = running._replace(stand_ins=running.stand_ins | {seat})
            return room._replace(
                group=room.group.without(member.id),
                match=running,
                farewells=_with_farewells(room, member, "removed") if removed else room.farewells,
                news=room.news if member.bot else News(room.version, "removed" if removed else "left", member.occupant),
            )
        case _:
            assert_never(event)


def _with_farewells(room: Room, member: Member, why: Farewell) -> tuple[tuple[str, Farewell], ...]:
    return (*room.farewells, *((key, why) for key in member.keys))


def _member(group: Group, member_id: MemberId) -> Member:
    member = group.member(member_id)
    if member is None:
        raise ValueError("the log names someone who is not a member")
    return member
