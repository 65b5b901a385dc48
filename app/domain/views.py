"""What one caller may know of a room. This and the record of a finished match are the only ways out of the domain."""

from dataclasses import dataclass
from typing import Any

from app.domain.chance import commitment
from app.domain.clock import Clock
from app.domain.game import AnyGame, HouseRules, Json, Move, Result, Seat, Timeouts
from app.domain.games.registry import GAMES
from app.domain.gathering import MemberId, Occupant, Outcome, Tally, occupant
from app.domain.room import Room, Status


@dataclass(frozen=True, slots=True)
class RoomView:
    code: str
    version: int
    status: Status
    game: AnyGame
    house_rules: HouseRules
    turn_seconds: int
    seats: tuple[Occupant, ...]
    members: tuple[Occupant, ...]
    lineup: tuple[MemberId, ...]
    host: MemberId | None
    me: Occupant | None
    you: Seat | None
    match: int
    turn: int
    awaited: tuple[Seat, ...]
    legal: tuple[Move, ...]
    commitment: str
    table: Any
    """The game's own view, or None in the lobby."""
    result: Result | None
    previous: Outcome | None
    tally: tuple[tuple[Occupant, Tally], ...]
    clock: Clock | None
    """None unless a match is running."""
    stand_ins: frozenset[Seat]
    timeouts: Timeouts
    was_removed: bool

    @property
    def is_host(self) -> bool:
        return self.me is not None and self.me.member == self.host

    @property
    def has_free_seat(self) -> bool:
        return self.status != "playing" and len(self.lineup) < self.game.max_seats

    @property
    def in_lineup(self) -> bool:
        return self.me is not None and self.me.member in self.lineup

    def member(self, member_id: MemberId | None) -> Occupant | None:
        return next((member for member in self.members if member.member == member_id), None)


def view_for(room: Room, key: str | None) -> RoomView:
    gathering, match = room.gathering, room.match
    me = gathering.holder(key)
    you = room.seat_of(me.id) if me else None
    game = match.game if match else GAMES[gathering.game]
    table = game.view(match.state, you) if match else None
    return RoomView(
        code=room.code,
        version=room.version,
        status=room.status,
        game=game,
        house_rules=match.setup.house_rules if match else gathering.rules,
        turn_seconds=gathering.turn_seconds,
        seats=room.seats,
        members=tuple(map(occupant, gathering.members)),
        lineup=gathering.lineup,
        host=gathering.host,
        me=occupant(me) if me else None,
        you=you,
        match=room.match_number,
        turn=table.turn if table else 0,
        awaited=table.awaited if table else (),
        legal=game.legal(table) if table else (),
        commitment=commitment(room.seed),
        table=table,
        result=table.result if table else None,
        previous=gathering.previous,
        tally=tuple((occupant(member), member.tally) for member in gathering.members if member.tally.played),
        clock=match.clock if match and not match.result else None,
        stand_ins=match.stand_ins if match else frozenset(),
        timeouts=match.timeouts if match else (),
        was_removed=me is None and key in room.removed_keys,
    )


def snapshot(view: RoomView) -> Json:
    """The public JSON of a view."""
    return {
        "code": view.code,
        "version": view.version,
        "status": view.status,
        "game": view.game.id,
        "settings": {**view.house_rules, "turn_seconds": view.turn_seconds},
        "seats": seats_json(view.seats),
        "host": next((seat for seat, sitter in enumerate(view.seats) if sitter.member == view.host), None),
        "you": view.you,
        "member": view.me.member if view.me else None,
        "match": view.match,
        "turn": view.turn,
        "awaited": view.awaited,
        "legal": view.legal,
        "deadline": view.clock.deadline if view.clock else None,
        "paused": bool(view.clock and view.clock.paused),
        "stand_ins": sorted(view.stand_ins),
        "commitment": view.commitment,
        "view": view.game.as_json(view.table) if view.table else None,
        "result": result_json(view.result) if view.result else None,
    }


def seats_json(seats: tuple[Occupant, ...]) -> list[Json]:
    return [{"member": seat.member, "name": seat.name, "bot": seat.bot} for seat in seats]


def result_json(result: Result) -> Json:
    return {"winners": list(result.winners), "scores": list(result.scores)}
