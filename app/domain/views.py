"""What one caller may know of a room. This and the record of a finished match are the only ways out of the domain."""

from dataclasses import dataclass, replace
from typing import Any

from app.domain.chance import commitment
from app.domain.clock import Clock
from app.domain.errors import Code, Refusal
from app.domain.game import AnyGame, HouseRules, Json, Move, Result, Seat, Timeouts
from app.domain.games.registry import GAMES
from app.domain.gathering import Member, MemberId, Occupant, Outcome
from app.domain.room import Farewell, News, Room, Status
from app.domain.roster import Roster, roster_of
from app.domain.talk import SILENCE, Line, Talk, readable


@dataclass(frozen=True, slots=True)
class RoomView:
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
    me: Occupant | None
    you: Seat | None
    legal: tuple[Move, ...]
    table: Any
    """The game's own view, or None in the lobby."""
    chat: tuple[Line, ...]
    farewell: Farewell | None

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
        return replace(self, version=0, clock=clock, timeouts=(), legal=(), table=None)

    @property
    def has_free_seat(self) -> bool:
        return self.status != "playing" and len(self.roster.lineup) < self.game.max_seats

    @property
    def is_host(self) -> bool:
        return self.me is not None and self.me.member == self.roster.host

    @property
    def in_lineup(self) -> bool:
        return self.me is not None and self.me.member in self.roster.lineup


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
        self._room = room
        self._talk = talk
        self._seats = room.seats
        self._commitment = commitment(room.seed)
        self._views: dict[tuple[MemberId | Farewell | None, bool], RoomView | ClosedDoor] = {}
        same = earlier and earlier._room.gathering is room.gathering and earlier._seats is self._seats
        self._roster: Roster = (
            earlier._roster if earlier and same and earlier._talk is talk else roster_of(room, talk.sightings)
        )

    def view_for(self, key: str | None, on_tv: bool = False) -> RoomView | ClosedDoor:
        """A TV shows what a spectator sees, whoever's browser it is in, and none of the chat but its reactions."""
        room = self._room
        member = room.gathering.holder(key)
        farewell = None if member else next((why for gone, why in reversed(room.farewells) if gone == key), None)
        viewer = (member.id if member else farewell, on_tv)
        if viewer not in self._views:
            self._views[viewer] = self._door(member, farewell) or self._view(member, farewell, on_tv)
        return self._views[viewer]

    def _door(self, member: Member | None, farewell: Farewell | None) -> ClosedDoor | None:
        room, gathering = self._room, self._room.gathering
        if not room.closed and (member or gathering.options.spectators):
            return None
        may_sit = room.status != "playing" and gathering.has_free_seat and not (gathering.options.locked or room.closed)
        return ClosedDoor(room.code, room.version, GAMES[gathering.game], may_sit, farewell, room.closed)

    def _view(self, member: Member | None, farewell: Farewell | None, on_tv: bool) -> RoomView:
        room, gathering, match = self._room, self._room.gathering, self._room.match
        game = match.game if match else GAMES[gathering.game]
        me = self._roster.member(member.id) if member and not on_tv else None
        you = room.seat_of(me.member) if me else None
        table = game.view(match.state, you) if match else None
        chat = readable(room, self._talk.lines, with_spectators=you is None and not on_tv)
        return RoomView(
            code=room.code,
            version=room.version,
            status=room.status,
            game=game,
            house_rules=match.setup.house_rules if match else gathering.rules,
            turn_seconds=gathering.turn_seconds,
            seats=self._seats,
            roster=self._roster,
            match=room.match_number,
            commitment=self._commitment,
            previous=gathering.previous,
            clock=match.clock if match and not match.result else None,
            stand_ins=match.stand_ins if match else frozenset(),
            timeouts=match.timeouts if match else (),
            news=room.news,
            me=me,
            you=you,
            legal=game.legal(table) if table else (),
            table=table,
            chat=tuple(line for line in chat if line.reaction) if on_tv else chat,
            farewell=None if on_tv else farewell,
        )


def view_for(room: Room, key: str | None, on_tv: bool = False) -> RoomView | ClosedDoor:
    return Scene(room).view_for(key, on_tv)


def admitted(view: RoomView | ClosedDoor) -> RoomView:
    if isinstance(view, ClosedDoor):
        raise Refusal(Code.NO_SUCH_ROOM, "closed") if view.for_good else Refusal(Code.NO_SPECTATORS)
    return view


def snapshot(view: RoomView) -> Json:
    """The public JSON of a view."""
    roster, options = view.roster, view.roster.options
    return {
        "code": view.code,
        "version": view.version,
        "status": view.status,
        "game": view.game.id,
        "settings": {**view.house_rules, "turn_seconds": view.turn_seconds},
        "options": {"locked": options.locked, "spectators": options.spectators, "winner_stays": options.winner_stays},
        "seats": seats_json(view.seats),
        "members": [{"member": member.member, "name": member.name} for member in roster.members],
        "host": next((seat for seat, sitter in enumerate(view.seats) if sitter.member == roster.host), None),
        "you": view.you,
        "member": view.me.member if view.me else None,
        "match": view.match,
        "turn": view.turn,
        "awaited": view.table.awaited if view.table else (),
        "legal": view.legal,
        "deadline": view.clock.deadline if view.clock else None,
        "paused": bool(view.clock and view.clock.paused),
        "stand_ins": sorted(view.stand_ins),
        "commitment": view.commitment,
        "view": view.game.as_json(view.table) if view.table else None,
        "result": result_json(view.result) if view.result else None,
        "chat": [_line_json(line) for line in view.chat],
    }


def seats_json(seats: tuple[Occupant, ...]) -> list[Json]:
    return [{"member": seat.member, "name": seat.name, "bot": seat.bot} for seat in seats]


def result_json(result: Result) -> Json:
    return {"winners": list(result.winners), "scores": list(result.scores)}


def _line_json(line: Line) -> Json:
    speaker = {"member": line.speaker.member, "name": line.speaker.name}
    return {"id": line.number, **speaker, "audience": line.audience, "text": line.text, "reaction": line.reaction}
