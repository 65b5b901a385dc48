"""A side table: a room whose log holds its matches, while its people and its seats are in its parent's.

No transaction spans two logs. A table's match starts in the parent's log, which holds its players there until the
table's log has finished it. Both facts only ever grow, so a stale copy of a table can delay a seating, but never allow
a second seat. What a table's log still owes its parent's is worked out by `owed`, by whoever looks next.
"""

from collections.abc import Collection
from dataclasses import replace

from app.domain.errors import Code, Refusal
from app.domain.games.registry import GAMES
from app.domain.match.events import StandInChanged
from app.domain.match.occupant import MemberId
from app.domain.match.play import dealt
from app.domain.model.action import Moment
from app.domain.model.events import Configured, Event, LobbyOpened
from app.domain.model.group import Group, Table
from app.domain.model.table import News, Party, Room, closed


def first_event(parent: Room, table: Table, seed: str) -> LobbyOpened:
    own = Group(table.game, house_rules={table.game: table.house_rules}, turn_seconds=table.turn_seconds)
    return LobbyOpened(1, seed, replace(own, parent=parent.code, table_number=table.number))


def at_table(room: Room, parent: Room) -> Room:
    """The table with its parent's people in it, so that `decide` and the views can treat it as any room."""
    known, party = parent.group.table(room.code), parent.group
    seated = [member for member in map(party.member, known.lineup if known else ()) if member]
    # After a switch to a smaller game, bots give way first.
    kept = sorted(seated, key=lambda member: bool(member.bot))[: GAMES[room.group.game].max_seats]
    lineup = tuple(member.id for member in seated if member in kept)
    group = replace(
        room.group,
        members=tuple(member for member in party.members if not member.bot or member.id in lineup),
        next_member=party.next_member,
        host=next((member.phone for member in kept if not member.bot), party.host),
        lineup=lineup,
        options=replace(party.options, winner_stays=False),
        former=party.former,
        acting_host=party.acting_host,
        description=party.description,
    )
    match, news = room.match, parent.news
    if match:
        gone = frozenset(
            () if match.result else (seat.member for seat in match.setup.seats if seat.member not in lineup)
        )
        match = match._replace(given_up=gone)
    seen = room._replace(
        group=room.group if group == room.group else group,
        match=match,
        claims=parent.claims,
        news=news if isinstance(news, News) and news.kind == "moved" and news.person.member in lineup else room.news,
        announcement=parent.announcement,
        party=Party(party.host, known is not None, parent.places),
    )
    return closed(seen, seen.version) if parent.closed else seen


def as_stored(event: Event) -> Event:
    """A table's log holds no people, and so no keys."""
    if not isinstance(event, LobbyOpened) or (seen := event.gathering).parent is None:
        return event
    own = Group(seen.game, house_rules=seen.house_rules, turn_seconds=seen.turn_seconds, previous=seen.previous)
    return replace(event, gathering=replace(own, parent=seen.parent, table_number=seen.table_number))


def owed(room: Room, parent: Room) -> list[Event]:
    """The start of a match that the parent's log has begun, or bots for seats that were given up in it."""
    known, match = parent.group.table(room.code), room.match
    if known and match is None and known.started == room.match_number:
        game = GAMES[known.game]
        chosen = Configured(game.id, known.house_rules, known.turn_seconds, game.max_seats)
        return [chosen, dealt(game, known.house_rules, known.turn_seconds, known.started_with, room.seed)]
    seats = enumerate(match.setup.seats) if match and match.given_up else ()
    return [
        StandInChanged(at, True)
        for at, seat in seats
        if match and seat.member in match.given_up and not match.bot_in(at)
    ]


def is_playing(table: Table, moment: Moment) -> bool:
    room = moment.tables.get(table.code)
    return table.started > (room.matches_finished if room else 0)


def require_free_to_move(parent: Room, members: Collection[MemberId], moment: Moment) -> None:
    for member in members:
        table = parent.group.table_of(member)
        if is_playing(table, moment) if table else parent.status == "playing" and member in parent.group.lineup:
            raise Refusal(Code.STILL_PLAYING)


def require_open(room: Room) -> None:
    if room.party and not room.party.is_open:
        raise Refusal(Code.STALE, "closed_table")
