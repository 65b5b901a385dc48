"""What one caller may know of a room. This and the record of a finished match are the only ways out of the domain."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from app.domain.chance import commitment
from app.domain.clock import Clock
from app.domain.errors import Code, Refusal
from app.domain.game import AnyGame, HouseRules, Move, Result, Seat, Timeouts
from app.domain.games.registry import GAMES
from app.domain.gathering import Member, MemberId, Occupant, Outcome
from app.domain.room import Farewell, News, Room, Status
from app.domain.roster import Roster, roster_of
from app.domain.talk import SILENCE, Line, Talk, readable


class RoomView(NamedTuple):
    code: str
    status: Status
    game: AnyGame
    house_rules: HouseRules
    turn_seconds: int
    seats: tuple[Occupant, ...]
    roster: Roster
    match: int
    commitment: str
    previous: Outcome | None
    stand_ins: frozenset[Seat]
    news: News | None
    backdrop: object
    """One and the same object for as long as moves in mid-match are all that happens. They change nothing above."""
    version: int = 0
    clock: Clock | None = None
    """None unless a match is running."""
    timeouts: Timeouts = ()
    public_table: Any = None
    """The game's view for a spectator, or None in the lobby."""
    # The fields above are the same for every viewer.
    table: Any = None
    """The game's view for this viewer."""
    legal: tuple[Move, ...] = ()
    me: Occupant | None = None
    you: Seat | None = None
    chat: tuple[Line, ...] = ()
    farewell: Farewell | None = None

    @property
    def turn(self) -> int:
        return self.table.turn if self.table else 0

    @property
    def result(self) -> Result | None:
        return self.table.result if self.table else None

    @property
    def surroundings(self) -> "RoomView":
        """The view less what moves change. A region that is given only this need not be looked at after a move."""
        clock = self.clock and Clock(0, 0, 0, self.clock.paused)
        return self._replace(version=0, clock=clock, timeouts=(), public_table=None, legal=(), table=None)

    @property
    def has_free_seat(self) -> bool:
        return self.status != "playing" and len(self.roster.lineup) < self.game.max_seats

    @property
    def is_host(self) -> bool:
        return self.me is not None and self.me.member == self.roster.host

    @property
    def in_lineup(self) -> bool:
        return self.me is not None and self.me.member in self.roster.lineup


_LASTING_FIELDS = RoomView._fields.index("version")


@dataclass(frozen=True, slots=True)
class ClosedDoor:
    """All that a stranger learns of a room that bars spectators, and anyone of a room that has been closed."""

    code: str
    version: int
    game: AnyGame
    may_sit: bool
    farewell: Farewell | None
    for_good: bool = False
    backdrop: None = None


class Scene:
    """A room at one moment. Each viewer's view of it is worked out once, and strangers all share one."""

    def __init__(self, room: Room, talk: Talk = SILENCE, earlier: "Scene | None" = None) -> None:
        self._room, self._talk = room, talk
        self._views: dict[tuple[MemberId | Farewell | None, bool], RoomView | ClosedDoor] = {}
        self._apart_from_moves = _apart_from_moves(room, talk)
        only_moves = earlier and earlier._apart_from_moves == self._apart_from_moves
        lasting = (earlier._common if earlier and only_moves else _backdrop(room, talk))[:_LASTING_FIELDS]
        self._common: tuple[Any, ...] = (*lasting, room.version, None, (), None)
        if match := room.match:
            clock = None if match.result else match.clock
            self._common = (*lasting, room.version, clock, match.timeouts, match.game.public_view(match.state))

    def view_for(self, key: str | None, on_tv: bool = False) -> RoomView | ClosedDoor:
        """A TV shows what a spectator sees, whoever's browser it is in, and none of the chat but its reactions."""
        room = self._room
        member = room.gathering.holder(key)
        farewell = None if member or not room.farewells else dict(room.farewells).get(key or "")
        viewer = (member.id if member else farewell, on_tv)
        if (view := self._views.get(viewer)) is None:
            shut = room.closed or not (member or room.gathering.options.spectators)
            view = self._views[viewer] = self._door(farewell) if shut else self._view(member, farewell, on_tv)
        return view

    def _door(self, farewell: Farewell | None) -> ClosedDoor:
        room, gathering = self._room, self._room.gathering
        may_sit = room.status != "playing" and gathering.has_free_seat and not (gathering.options.locked or room.closed)
        return ClosedDoor(room.code, room.version, _game_of(room), may_sit, farewell, room.closed)

    def _view(self, member: Member | None, farewell: Farewell | None, on_tv: bool) -> RoomView:
        match, table = self._room.match, self._common[-1]
        legal: tuple[Move, ...] = ()
        me = member.occupant if member and not on_tv else None
        you = self._room.seat_of(me.member) if me else None
        if match and you is not None:
            table = match.game.seat_view(table, match.state, you)
            legal = match.game.legal(table)
        chat = readable(self._talk.lines, with_spectators=you is None and not on_tv) if self._talk.lines else ()
        if on_tv:
            chat, farewell = tuple(line for line in chat if line.reaction), None
        return RoomView._make(self._common + (table, legal, me, you, chat, farewell))  # noqa: RUF005


def _game_of(room: Room) -> AnyGame:
    return room.match.game if room.match else GAMES[room.gathering.game]


def _apart_from_moves(room: Room, talk: Talk) -> tuple[object, ...]:
    match = room.match
    of_match = match and (match.setup, match.stand_ins, match.clock.paused, match.result)
    return room.opened, room.gathering, room.farewells, room.news, room.closed, of_match, talk


def _backdrop(room: Room, talk: Talk) -> RoomView:
    gathering, match = room.gathering, room.match
    return RoomView(
        code=room.code,
        status=room.status,
        game=_game_of(room),
        house_rules=match.setup.house_rules if match else gathering.rules,
        turn_seconds=gathering.turn_seconds,
        seats=room.seats,
        roster=roster_of(room, talk.sightings),
        match=room.match_number,
        commitment=commitment(room.seed),
        previous=gathering.previous,
        stand_ins=match.stand_ins if match else frozenset(),
        news=room.news,
        backdrop=object(),
    )


def view_for(room: Room, key: str | None, on_tv: bool = False) -> RoomView | ClosedDoor:
    return Scene(room).view_for(key, on_tv)


def admitted(view: RoomView | ClosedDoor) -> RoomView:
    if isinstance(view, ClosedDoor):
        raise Refusal(Code.NO_SUCH_ROOM, "closed") if view.for_good else Refusal(Code.NO_SPECTATORS)
    return view
