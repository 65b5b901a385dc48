"""Works out each viewer's view of a room."""

from dataclasses import replace

from app.domain.games.registry import GAMES
from app.domain.match.chance import commitment
from app.domain.match.clock import Clock
from app.domain.room.chat import SILENCE, Talk, readable
from app.domain.room.group import Member, MemberId
from app.domain.room.state import Farewell, Room
from app.domain.views.room_view import ClosedDoor, RoomView
from app.domain.views.roster import roster_of

# A view is made from these in order, which is much quicker than by name.
_CHANGING = ("surroundings", "version", "clock", "timeouts", "public_table", "table", "legal")
_LASTING = len(RoomView._fields) - len(_CHANGING)
assert RoomView._fields[_LASTING:] == _CHANGING


class Scene:
    """A room at one moment. Each viewer's view of it is worked out once, and strangers all share one."""

    __slots__ = ("_backdrop", "_common", "_match", "_views")

    def __init__(self, room: Room, talk: Talk = SILENCE, earlier: "Scene | None" = None) -> None:
        fits = earlier and earlier._backdrop.basis == _apart_from_moves(room, talk)
        self._backdrop: _Backdrop = earlier._backdrop if earlier and fits else _Backdrop(room, talk)
        self._views: dict[int, RoomView | ClosedDoor] = {}
        match = self._match = room.match
        self._common = (
            (room.version, None if match.result else match.clock, match.timeouts, match.game.public_view(match.state))
            if match
            else (room.version, None, (), None)
        )

    def view_for(self, key: str | None, on_tv: bool = False) -> RoomView | ClosedDoor:
        """A TV shows what a spectator sees, whoever's browser it is in, and none of the chat but its reactions."""
        around = self._backdrop.seen_by(key, on_tv)
        if view := self._views.get(id(around)):
            return view
        version, clock, timeouts, public = self._common
        if isinstance(around, ClosedDoor):
            view = replace(around, version=version)
        else:
            match, seat = self._match, around.you
            table = match.game.seat_view(public, match.state, seat) if match and seat is not None else public
            legal = around.game.legal(table) if table else ()
            view = RoomView._make((*around[:_LASTING], around, version, clock, timeouts, public, table, legal))
        self._views[id(around)] = view
        return view


def view_for(room: Room, key: str | None, on_tv: bool = False) -> RoomView | ClosedDoor:
    return Scene(room).view_for(key, on_tv)


def _apart_from_moves(room: Room, talk: Talk) -> tuple[object, ...]:
    match = room.match
    of_match = match and (match.setup, match.stand_ins, match.clock.paused, match.result)
    return room.opened, room.gathering, room.farewells, room.news, room.closed, of_match, talk


class _Backdrop:
    """Each viewer's surroundings. It serves one scene after another, for as long as its basis stays the same."""

    def __init__(self, room: Room, talk: Talk) -> None:
        self.basis = _apart_from_moves(room, talk)
        self._room, self._talk = room, talk
        self._seen: dict[tuple[MemberId | Farewell | None, bool], RoomView | ClosedDoor] = {}
        self._by_key: dict[str | None, RoomView | ClosedDoor] = {}
        gathering, match = room.gathering, room.match
        self._common = RoomView(
            code=room.code,
            status=room.status,
            game=match.game if match else GAMES[gathering.game],
            house_rules=match.setup.house_rules if match else gathering.rules,
            turn_seconds=gathering.turn_seconds,
            seats=room.seats,
            roster=roster_of(room, talk.sightings),
            match=room.match_number,
            commitment=commitment(room.seed),
            previous=gathering.previous,
            stand_ins=match.stand_ins if match else frozenset(),
            news=room.news,
            clock=Clock(0, 0, 0, match.clock.paused) if match and not match.result else None,
        )

    def seen_by(self, key: str | None, on_tv: bool) -> RoomView | ClosedDoor:
        if not on_tv and (seen := self._by_key.get(key)):
            return seen
        room = self._room
        member = room.gathering.holder(key)
        farewell = None if member or not room.farewells else dict(room.farewells).get(key or "")
        viewer = (member.id if member else farewell, on_tv)
        if (seen := self._seen.get(viewer)) is None:
            shut = room.closed or not (member or room.gathering.options.spectators)
            seen = self._seen[viewer] = self._door(farewell) if shut else self._view(member, farewell, on_tv)
        # Strangers' keys are not kept, since there is no end to them.
        if not on_tv and (member or key is None):
            self._by_key[key] = seen
        return seen

    def _door(self, farewell: Farewell | None) -> ClosedDoor:
        room, gathering = self._room, self._room.gathering
        may_sit = room.status != "playing" and gathering.has_free_seat and not (gathering.options.locked or room.closed)
        return ClosedDoor(room.code, 0, self._common.game, may_sit, farewell, room.closed)

    def _view(self, member: Member | None, farewell: Farewell | None, on_tv: bool) -> RoomView:
        me = member.occupant if member and not on_tv else None
        you = self._room.seat_of(me.member) if me else None
        chat = readable(self._talk.lines, with_spectators=you is None and not on_tv)
        if on_tv:
            chat, farewell = tuple(line for line in chat if line.reaction), None
        return self._common._replace(me=me, you=you, chat=chat, farewell=farewell)
