"""A room is a fold of its log."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, assert_never

from app.domain.games.contract import Seat, swapped
from app.domain.match.clock import SLOW_SECONDS
from app.domain.match.events import (
    BotsHurried,
    ClockExtended,
    ClockPaused,
    ClockRestarted,
    ClockResumed,
    MatchEvent,
    MatchStarted,
    MoveMade,
    Resigned,
    StandInChanged,
)
from app.domain.match.occupant import MemberId, Occupant
from app.domain.match.play import RESIGN, Match, advance, begin
from app.domain.model import events
from app.domain.model.group import Group, Member

Status = Literal["lobby", "playing", "finished"]


@dataclass(frozen=True, slots=True)
class News:
    """The last thing that happened to someone, which the whole room should hear of."""

    version: int
    kind: Literal["left", "removed", "host", "acting", "moved", "renamed"]
    person: Occupant
    other: Occupant | None = None
    """Who approved the move, or who the person was before."""


@dataclass(frozen=True, slots=True)
class RulesNews:
    version: int
    changed: tuple[tuple[str, str], ...]
    """Each house rule with its new value."""
    kind: Literal["rules"] = "rules"


@dataclass(frozen=True, slots=True)
class Claim:
    number: int
    """The version at which it was made."""
    member: MemberId
    keys: tuple[str, ...]
    at: int
    refused: bool = False


@dataclass(frozen=True, slots=True)
class Announcement:
    version: int
    text: str


@dataclass(frozen=True, slots=True)
class Party:
    """What a side table knows of its parent."""

    host: MemberId | None
    is_open: bool
    places: Mapping[MemberId, tuple[str, int]]


class Room(NamedTuple):
    code: str
    version: int
    match_number: int
    """The match that is being played or was just finished. In the lobby, the coming one."""
    seed: str
    group: Group
    match: Match | None = None
    claims: tuple[Claim, ...] = ()
    news: News | RulesNews | None = None
    opened: int = 1
    """The version at which this lobby opened."""
    closed: bool = False
    announcement: Announcement | None = None
    changed_at: int = 0
    party: Party | None = None
    """No part of the fold: `party.at_table` fills it in."""

    @property
    def status(self) -> Status:
        if self.match is None:
            return "lobby"
        return "finished" if self.match.result else "playing"

    @property
    def seats(self) -> tuple[Occupant, ...]:
        return self.match.seats if self.match else self.group.occupants()

    @property
    def matches_finished(self) -> int:
        return self.match_number - (self.status != "finished")

    @property
    def party_host(self) -> MemberId | None:
        return self.party.host if self.party else self.group.host

    @property
    def places(self) -> Mapping[MemberId, tuple[str, int]]:
        """For each who is seated in the party, the code of their table and how many matches it has started."""
        if self.party:
            return self.party.places
        at_tables = {member: (table.code, table.started) for table in self.group.tables for member in table.lineup}
        return at_tables | dict.fromkeys(self.group.lineup, (self.code, self.match_number - (self.match is None)))

    @property
    def turn_seconds(self) -> int:
        return self.match.setup.turn_seconds if self.match and not self.match.result else self.group.turn_seconds

    @property
    def is_slow(self) -> bool:
        return self.turn_seconds >= SLOW_SECONDS

    def slow_turn_ms(self, member: MemberId) -> int:
        """The time for a turn in this room or wherever that member's phone plays, if that is slow, and else 0."""
        group, longest = self.group, self.turn_seconds
        for table in (table for table in group.tables if table.turn_seconds >= SLOW_SECONDS):
            if any(one.id in table.lineup for one in group.on_phone_of(member)):
                longest = max(longest, table.turn_seconds)
        return 1000 * longest if longest >= SLOW_SECONDS else 0

    def is_run_by(self, member: Member | None) -> bool:
        return member is not None and member.id in (self.group.host, self.party_host, self.group.acting_host)

    def claim_by(self, key: str | None) -> Claim | None:
        return next((claim for claim in reversed(self.claims) if key in claim.keys), None)

    def seats_on_phone_of(self, member: MemberId) -> tuple[Seat, ...]:
        """Their own seat, and their guests'."""
        people = [one.id for one in self.group.on_phone_of(member)] if self.group.has_guests else [member]
        return tuple(seat for seat in map(self.seat_of, people) if seat is not None)

    def seat_of(self, member: MemberId | None) -> Seat | None:
        if self.match:
            return self.match.seat_of(member)
        return self.group.lineup.index(member) if member in self.group.lineup else None


def fold(code: str, room: Room | None, entries: Iterable[events.Entry]) -> Room:
    entry = None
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
        elif isinstance(event, events.Configured):
            room = _after_configuring(room._replace(version=entry.seq), event)
        elif isinstance(event, events.SeatClaimed):
            room = room._replace(
                version=entry.seq, claims=(*room.claims, Claim(entry.seq, event.member, event.keys, entry.at))
            )
        elif isinstance(event, events.ClaimRefused):
            claims = (replace(claim, refused=True) if claim.number == event.claim else claim for claim in room.claims)
            room = room._replace(version=entry.seq, claims=tuple(claims))
        elif isinstance(event, events.PartyEvent):
            room = _after_party_event(room._replace(version=entry.seq), event)
        elif isinstance(event, events.RoomClosed):
            room = closed(room, entry.seq)
        else:
            room = room._replace(version=entry.seq, group=_after_group_event(room.group, event))
    if room is None:
        raise ValueError("the log is empty")
    return room._replace(changed_at=entry.at) if entry else room


def closed(room: Room, version: int) -> Room:
    """With no match left in it, nothing is due and nothing can show."""
    return room._replace(version=version, match=None, closed=True)


def _after_match_event(room: Room, event: MatchEvent, now: int) -> Room:
    match = room.match
    if match is None:
        raise ValueError("the log has an event of a match that has not started")
    match event:
        case MoveMade():
            match = advance(match, event, now)
        case ClockPaused(by):
            match = match._replace(clock=match.clock.pausing(now, by))
        case ClockResumed():
            match = match._replace(clock=match.clock.resumed(now), silent_turns=frozenset())
        case ClockRestarted():
            match = match._replace(clock=match.clock.restarted(now))
        case ClockExtended(by_ms):
            match = match._replace(clock=match.clock.extended(now, by_ms))
        case Resigned(seat):
            match = advance(match, MoveMade(match.turn, seat, RESIGN, "player"), now)
        case BotsHurried():
            match = match._replace(hurried=True)
        case StandInChanged(seat, True):
            match = match._replace(stand_ins=match.stand_ins | {seat})
        case StandInChanged(seat):
            match = match._replace(stand_ins=match.stand_ins - {seat})
        case _:
            assert_never(event)
    return room._replace(version=room.version + 1, match=match)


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
            return replace(group.stood_up(lineup + queue), lineup=lineup, queue=queue)
        case events.MuteChanged(member_id, muted):
            for one in group.on_phone_of(_member(group, member_id).id):
                group = group.with_member(replace(one, muted=muted))
            return group
        case events.PassIssued(member_id, seat_pass):
            return group.with_member(replace(_member(group, member_id), seat_pass=seat_pass))
        case events.OptionsChanged(options):
            return replace(group, options=options)
        case _:
            assert_never(event)


def _after_party_event(room: Room, event: events.PartyEvent) -> Room:
    group = room.group
    match event:
        case events.TableChanged(table):
            others = [other for other in group.stood_up(table.lineup).tables if other.code != table.code]
            group = replace(
                group.stood_up(table.lineup),
                tables=tuple(sorted((*others, table), key=lambda one: one.number)),
                tables_opened=group.tables_opened + (group.table(table.code) is None),
            )
        case events.TableClosed(code):
            group = replace(group, tables=tuple(table for table in group.tables if table.code != code))
        case events.Described(description):
            group = replace(group, description=description)
        case events.NightEnded(at):
            group = replace(group, night_ended_at=at)
        case events.Announced(text):
            return room._replace(announcement=Announcement(room.version, text))
    return room._replace(group=group)


def _after_configuring(room: Room, event: events.Configured) -> Room:
    before = room.group
    group = replace(
        before,
        game=event.game,
        house_rules={**before.house_rules, event.game: event.house_rules},
        turn_seconds=event.turn_seconds,
        lineup=before.lineup[: event.max_seats],
        queue=before.lineup[event.max_seats :] + before.queue,
    )
    if event.game != before.game:
        return room._replace(group=group, news=None)
    changed = tuple(choice for choice in group.rules.items() if choice not in before.rules.items())
    return room._replace(group=group, news=RulesNews(room.version, changed) if changed else room.news)


def _after_news(room: Room, event: events.NewsEvent) -> Room:
    member, group = _member(room.group, event.member), room.group
    running = room.match if room.status == "playing" else None
    seat = running.seat_of(member.id) if running else None
    other_claims = tuple(claim for claim in room.claims if claim.member != member.id)
    match event:
        case events.HostChanged(_, acting):
            group = (
                replace(group, acting_host=member.id) if acting else replace(group, host=member.id, acting_host=None)
            )
            return room._replace(group=group, news=News(room.version, "acting" if acting else "host", member.occupant))
        case events.ProfileChanged(_, name, face):
            changed = replace(member, name=name, face=face)
            if running and seat is not None:
                setup = replace(running.setup, seats=swapped(running.setup.seats, seat, changed.occupant))
                room = room._replace(match=running._replace(setup=setup))
            news = (
                room.news if name == member.name else News(room.version, "renamed", changed.occupant, member.occupant)
            )
            return room._replace(group=group.with_member(changed), news=news)
        case events.SeatMoved(_, keys, approved_by):
            approver = group.member(approved_by)
            return room._replace(
                group=group.with_member(replace(member, keys=keys, seat_pass=None, brought_by=None)).parted_from(
                    member, "moved"
                ),
                claims=other_claims,
                news=News(room.version, "moved", member.occupant, approver.occupant if approver else None),
            )
        case events.MemberLeft(_, removed):
            if guest := next((one for one in group.members if one.brought_by == member.id), None):
                return _after_news(_after_news(room, events.MemberLeft(guest.id, removed)), event)
            if running and seat is not None:
                room = room._replace(match=running._replace(stand_ins=running.stand_ins | {seat}))
            return room._replace(
                group=group.without(member.id).parted_from(member, "removed" if removed else None),
                claims=other_claims,
                news=room.news if member.bot else News(room.version, "removed" if removed else "left", member.occupant),
            )
        case _:
            assert_never(event)


def _member(group: Group, member_id: MemberId) -> Member:
    member = group.member(member_id)
    if member is None:
        raise ValueError("the log names someone who is not a member")
    return member
