"""Which screen a reader of a room is on. Each has one job, and holds only what its template shows."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from app.domain.games.contract import AnyGame
from app.domain.match.occupant import MemberId, Occupant
from app.domain.model.group import RsvpAnswer
from app.domain.model.night import NIGHT_ENDS_AFTER_MS
from app.domain.model.table import Outcome
from app.domain.night.ranking import Placed
from app.domain.views.activity import TableSummary
from app.domain.views.night import NightView
from app.domain.views.room_view import Play, RoomFacts, RoomView

Wish = Literal["", "hall", "look"]
"""Where a reader has asked to be, if not where they belong: in the hall, or at this room's own table."""

_HALF_AN_HOUR_MS = 1_800_000


@dataclass(frozen=True, slots=True)
class AtTable:
    name: ClassVar = "table"
    room: RoomFacts
    play: Play


@dataclass(frozen=True, slots=True)
class Ending:
    name: ClassVar = "result"
    room: RoomFacts
    play: Play


@dataclass(frozen=True, slots=True)
class Invitation:
    name: ClassVar = "invitation"
    code: str
    game: str
    title: str | None
    host: Occupant | None
    people: tuple[Occupant, ...]
    """Who is coming, or else who is there."""
    night: int | None
    """When it is, if that lies ahead."""
    last: Outcome | None
    ending: Ending | None
    """A stranger who was watching sees it played out."""


@dataclass(frozen=True, slots=True)
class BeforeNight:
    name: ClassVar = "before_night"
    code: str
    game: AnyGame
    title: str | None
    night: int
    own_answer: RsvpAnswer | None
    rsvps: tuple[tuple[Occupant, RsvpAnswer], ...]
    is_alone: bool


@dataclass(frozen=True, slots=True)
class Lobby:
    name: ClassVar = "lobby"
    room: RoomFacts
    step: Literal["invite", "start", "plan", "start_tables", "stand_in", "sit", "line", "wait"]
    """What the reader's main button does."""
    crowd: tuple[Occupant, ...]
    """Everyone who wants to play, if the table cannot seat them."""


@dataclass(frozen=True, slots=True)
class Hall:
    name: ClassVar = "hall"
    code: str
    tables: tuple[TableSummary, ...]
    standings: tuple[Placed, ...]
    by_programme: bool
    me: MemberId | None
    own_table: str | None
    step: Literal["start_tables", "next_round", "own_table", "sit", "wait"]
    is_host: bool
    left_out: tuple[Occupant, ...]


@dataclass(frozen=True, slots=True)
class Show:
    """One table in full and the others in a strip: the hall of a programme, and the TV of any party."""

    name: ClassVar = "show"
    room: RoomFacts
    night: NightView | None
    tables: tuple[TableSummary, ...]
    featured: RoomView | None

    @property
    def is_interval(self) -> bool:
        return self.night.is_between_rounds if self.night else all(one.status != "playing" for one in self.tables)


@dataclass(frozen=True, slots=True)
class Podium:
    name: ClassVar = "podium"
    room: RoomFacts
    featured: RoomView | None
    """The table whose ending is played first."""

    @property
    def next_month(self) -> int:
        """The same weekday and time, four weeks on."""
        began, planned = self.room.began_at, self.room.description.next_night or 0
        hour = planned if abs(began - planned) < NIGHT_ENDS_AFTER_MS else began - began % _HALF_AN_HOUR_MS
        return hour + 28 * 86_400_000


Screen = AtTable | Ending | Invitation | BeforeNight | Lobby | Hall | Show | Podium


def screen_of(view: RoomView, wish: Wish = "", featured: RoomView | None = None) -> Screen:
    room = view.room
    is_there = wish == "look" or room.parent is not None
    is_at_table = is_there or (room.status == "playing" and bool(room.own_seats) and not wish)
    if room.running_night and not is_at_table:
        return Show(room, room.running_night, view.summaries if view.play else room.tables, featured)
    if room.shows_podium and not is_at_table and (room.me or wish or not room.is_night_ahead):
        return Podium(room, featured)
    if room.tables and not is_there and (wish == "hall" or not _has_business_at_main(room)):
        return _hall(view) if room.me or wish == "hall" else _invitation(view)
    if view.play and room.status == "playing":
        return AtTable(room, view.play)
    if room.me is None and not wish:
        return _invitation(view)
    if room.is_night_ahead and not (is_there or room.tonight or room.pace.is_slow or room.tables):
        return _before_night(room)
    return Ending(room, view.play) if view.play else _lobby(room)


def tv_screen_of(view: RoomView, featured: RoomView | None = None) -> Screen:
    room = view.room
    if room.shows_podium:
        return Podium(room, featured)
    if room.tables:
        is_main_better = room.status == "playing" and not (featured and featured.room.status == "playing")
        tables = view.summaries if view.play else room.tables
        return Show(room, room.running_night, tables, view if is_main_better else featured)
    if view.play:
        return Ending(room, view.play) if view.result else AtTable(room, view.play)
    return _lobby(room)


def _has_business_at_main(room: RoomFacts) -> bool:
    return room.status == "playing" if room.me is None else any(code == room.code for code, _ in room.own_places)


def _invitation(view: RoomView) -> Invitation:
    room, roster, last = view.room, view.room.roster, view.room.previous
    if room.is_night_ahead:
        people = tuple(person for person, answer in room.rsvps if answer == "yes")
    else:
        people = tuple(one for one in roster.listed if not one.bot and one.member not in roster.away)
    last = Outcome(room.match, room.game.id, room.seats, view.result) if view.result else last
    night, host = room.description.next_night if room.is_night_ahead else None, roster.member(roster.party_host)
    ending = Ending(room, view.play) if view.play and view.result else None
    return Invitation(room.code, room.game.id, room.description.title, host, people, night, last, ending)


def _before_night(room: RoomFacts) -> BeforeNight:
    own, description = dict(room.rsvps).get(room.me) if room.me else None, room.description
    is_alone = sum(not one.bot for one in room.roster.members) == 1
    return BeforeNight(room.code, room.game, description.title, description.next_night or 0, own, room.rsvps, is_alone)


def _lobby(room: RoomFacts) -> Lobby:
    roster, is_ready = room.roster, len(room.seats) >= room.game.min_seats
    is_crowded = len(roster.willing) > room.game.max_seats and not (roster.options.winner_stays or room.tables)
    crowd = roster.willing if is_crowded else ()
    if room.me is None or room.is_closed_table:
        return Lobby(room, "wait", crowd)
    if room.runs_the_party and (crowd or (room.parent and room.match == 1)):
        return Lobby(room, "plan" if crowd else "start_tables", crowd)
    if room.is_host and is_ready:
        return Lobby(room, "start", crowd)
    if not room.in_lineup and room.has_free_seat:
        return Lobby(room, "sit", crowd)
    if not (room.own_place or room.parent or room.me.member in roster.queue):
        return Lobby(room, "line", crowd)
    if room.in_lineup and roster.host_is_gone and not (room.is_host or room.parent):
        return Lobby(room, "stand_in", crowd)
    return Lobby(room, "wait" if is_ready or room.parent else "invite", crowd)


def _hall(view: RoomView) -> Hall:
    room, tables = view.room, view.summaries
    me, own = room.me.member if room.me else None, room.own_place[0] if room.own_place else None
    is_playing = any(table.status == "playing" and not table.is_slow for table in tables)
    step: Literal["start_tables", "next_round", "own_table", "sit", "wait"]
    if room.runs_the_party and any(table.status == "lobby" and table.match == 1 for table in room.tables):
        step = "start_tables"
    elif room.runs_the_party and not is_playing:
        step = "next_round"
    elif own:
        step = "own_table"
    else:
        step = "sit" if me and me not in room.roster.queue else "wait"
    left_out = room.roster.left_out if step == "next_round" else ()
    return Hall(room.code, tables, room.tonight, room.goes_by_programme, me, own, step, room.runs_the_party, left_out)
