"""Works out each viewer's view of a room."""

from dataclasses import replace

from app.domain.games.registry import GAMES
from app.domain.match.chance import commitment
from app.domain.match.occupant import MemberId
from app.domain.room.activity import NO_ACTIVITY, Activity
from app.domain.room.chat import readable
from app.domain.room.group import Member
from app.domain.room.state import Farewell, Room
from app.domain.views.room_view import ClosedDoor, Play, RoomFacts, RoomView
from app.domain.views.roster import roster_of

Viewer = tuple[MemberId | Farewell | None, bool]
"""A member or a kind of stranger, and whether they are looking at the TV."""


class ViewBuilder:
    """A room at one moment. Each viewer's view of it is worked out once, and strangers all share one."""

    def __init__(self, room: Room, activity: Activity = NO_ACTIVITY, earlier: "ViewBuilder | None" = None) -> None:
        self.room, self.activity = room, activity
        self._views: dict[Viewer, RoomView | ClosedDoor] = {}
        self.facts: dict[Viewer, RoomFacts] = {}
        if earlier and _apart_from_moves(earlier.room, earlier.activity) == _apart_from_moves(room, activity):
            self.public_facts: RoomFacts = earlier.public_facts
            self.facts = earlier.facts
        else:
            self.public_facts = _public_facts(room, activity)
        self._public_table = room.match.game.public_view(room.match.state) if room.match else None

    def view_for(self, key: str | None, on_tv: bool = False) -> RoomView | ClosedDoor:
        """A TV shows what a spectator sees, whoever's browser it is in, and none of the chat but its reactions."""
        room = self.room
        member = room.group.holder(key)
        farewell = None if member else dict(room.farewells).get(key or "")
        viewer = (member.id if member else farewell, on_tv)
        if viewer not in self._views:
            if room.closed or not (member or room.group.options.spectators):
                self._views[viewer] = self._closed_door(farewell)
            else:
                if viewer not in self.facts:
                    self.facts[viewer] = self._facts_for(member, farewell, on_tv)
                self._views[viewer] = RoomView(room.version, self.facts[viewer], self._play(self.facts[viewer]))
        return self._views[viewer]

    def _play(self, facts: RoomFacts) -> Play | None:
        match, public = self.room.match, self._public_table
        if match is None or public is None:
            return None
        table = public if facts.you is None else match.game.seat_view(public, match.state, facts.you)
        return Play(table, public, match.game.legal(table), None if match.result else match.clock, match.timeouts)

    def _facts_for(self, member: Member | None, farewell: Farewell | None, on_tv: bool) -> RoomFacts:
        me = member.occupant if member and not on_tv else None
        you = self.room.seat_of(me.member) if me else None
        chat = readable(self.activity.chat, with_spectators=you is None and not on_tv)
        if on_tv:
            chat, farewell = tuple(line for line in chat if line.reaction), None
        return replace(self.public_facts, me=me, you=you, chat=chat, farewell=farewell)

    def _closed_door(self, farewell: Farewell | None) -> ClosedDoor:
        room, facts = self.room, self.public_facts
        may_sit = facts.has_free_seat and not (room.group.options.locked or room.closed)
        return ClosedDoor(room.code, room.version, facts.game, may_sit, farewell, room.closed)


def view_for(room: Room, key: str | None, on_tv: bool = False) -> RoomView | ClosedDoor:
    return ViewBuilder(room).view_for(key, on_tv)


def _apart_from_moves(room: Room, activity: Activity) -> tuple[object, ...]:
    """All that `RoomFacts` are made from."""
    match = room.match
    of_match = match and (match.setup, match.stand_ins, match.clock.paused, match.result)
    return room.opened, room.group, room.farewells, room.news, room.closed, of_match, activity


def _public_facts(room: Room, activity: Activity) -> RoomFacts:
    group, match = room.group, room.match
    return RoomFacts(
        code=room.code,
        status=room.status,
        game=match.game if match else GAMES[group.game],
        house_rules=match.setup.house_rules if match else group.rules,
        turn_seconds=group.turn_seconds,
        seats=room.seats,
        roster=roster_of(room, activity.presence),
        match=room.match_number,
        commitment=commitment(room.seed),
        previous=group.previous,
        stand_ins=match.stand_ins if match else frozenset(),
        paused=match.clock.paused if match and not match.result else None,
        news=room.news,
    )
