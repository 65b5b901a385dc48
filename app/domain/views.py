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
    version: int
    status: Status
    game: AnyGame
    house_rules: HouseRules
    turn_seconds: int
    seats: tuple[Occupant, ...]
    roster: Roster
    match: int
    commitment: str
    previous: Outcome | None
    clock: Clock | None
    """None unless a match is running."""
    stand_ins: frozenset[Seat]
    timeouts: Timeouts
    news: News | None
    # The fields above are the same for every viewer.
    me: Occupant | None = None
    you: Seat | None = None
    legal: tuple[Move, ...] = ()
    table: Any = None
    """The game's own view, or None in the lobby."""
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
        return self._replace(version=0, clock=clock, timeouts=(), legal=(), table=None)

    @property
    def has_free_seat(self) -> bool:
        return self.status != "playing" and len(self.roster.lineup) < self.game.max_seats

    @property
    def is_host(self) -> bool:
        return self.me is not None and self.me.member == self.roster.host

    @property
    def in_lineup(self) -> bool:
        return self.me is not None and self.me.member in self.roster.lineup


_COMMON_FIELDS = RoomView._fields.index("me")


@dataclass(frozen=True, slots=True)
class ClosedDoor:
    """All that a stranger learns of a room that bars spectators, and anyone of a room that has been closed."""

    code: str
    version: int
    game: AnyGame
    may_sit: bool
    farewell: Farewell | None
    for_good: bool = False


class Scene:
    """A room at one moment. Each viewer's view of it is worked out once, and strangers all share one."""

    def __init__(self, room: Room, talk: Talk = SILENCE, earlier: "Scene | None" = None) -> None:
        self._room, self._talk = room, talk
        self._views: dict[tuple[MemberId | Farewell | None, bool], RoomView | ClosedDoor] = {}
        gathering, match, seats = room.gathering, room.match, room.seats
        same = (
            earlier
            and earlier._room.gathering is gathering
            and earlier._talk is talk
            and earlier._common.seats is seats
        )
        self._common: RoomView = RoomView(
            code=room.code,
            version=room.version,
            status=room.status,
            game=match.game if match else GAMES[gathering.game],
            house_rules=match.setup.house_rules if match else gathering.rules,
            turn_seconds=gathering.turn_seconds,
            seats=seats,
            roster=earlier._common.roster if earlier and same else roster_of(room, talk.sightings),
            match=room.match_number,
            commitment=commitment(room.seed),
            previous=gathering.previous,
            clock=match.clock if match and not match.result else None,
            stand_ins=match.stand_ins if match else frozenset(),
            timeouts=match.timeouts if match else (),
            news=room.news,
        )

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
        return ClosedDoor(room.code, room.version, self._common.game, may_sit, farewell, room.closed)

    def _view(self, member: Member | None, farewell: Farewell | None, on_tv: bool) -> RoomView:
        room, common = self._room, self._common
        me = member.occupant if member and not on_tv else None
        you = room.seat_of(me.member) if me else None
        table = common.game.view(room.match.state, you) if room.match else None
        legal = common.game.legal(table) if table else ()
        chat = readable(self._talk.lines, with_spectators=you is None and not on_tv) if self._talk.lines else ()
        if on_tv:
            chat, farewell = tuple(line for line in chat if line.reaction), None
        return RoomView._make((*common[:_COMMON_FIELDS], me, you, legal, table, chat, farewell))


def view_for(room: Room, key: str | None, on_tv: bool = False) -> RoomView | ClosedDoor:
    return Scene(room).view_for(key, on_tv)


def admitted(view: RoomView | ClosedDoor) -> RoomView:
    if isinstance(view, ClosedDoor):
        raise Refusal(Code.NO_SUCH_ROOM, "closed") if view.for_good else Refusal(Code.NO_SPECTATORS)
    return view
