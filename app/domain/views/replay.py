"""A finished match, at any of its moves and from any side of the table."""

from dataclasses import dataclass, replace
from typing import Literal

from app.domain.games.contract import Move, Progress, Seat
from app.domain.match.events import By
from app.domain.match.play import advance, begin
from app.domain.match.record import Record
from app.domain.views.alone import view_of_match
from app.domain.views.room_view import RoomView, Side

Viewpoint = Seat | Literal["open", "spectator"]


@dataclass(frozen=True, slots=True)
class Played:
    seat: Seat
    move: Move
    by: By
    seen: bool
    """Whether the viewpoint saw all of this move. If not, a page tells only its public side."""


@dataclass(frozen=True, slots=True)
class Step:
    number: int
    viewpoint: Viewpoint
    seen: Progress
    view: RoomView
    """Its play is the viewpoint's."""
    played: Played | None


def step_of(code: str, record: Record, number: int, viewpoint: Viewpoint) -> Step:
    """It is built from the record alone, so nothing that came later in the room can show through it."""
    moves = record.moves[: max(0, number)]
    match = begin(record.setup, record.players)
    for made in moves:
        match = advance(match, made)
    seat = viewpoint if isinstance(viewpoint, int) else None
    seen = match.game.open_view(match.state) if viewpoint == "open" else match.game.view(match.state, seat)
    last = moves[-1] if moves else None
    played = Played(last.seat, last.move, last.by, viewpoint in ("open", last.seat)) if last else None
    public = view_of_match(code, record.match, len(moves), match)
    assert public.play
    sitting = public.play.sitting._replace(missed=(None,) * len(match.players), is_live=False)
    play, me = replace(public.play, view=seen, sitting=sitting), replace(public.me, seat=seat)
    return Step(len(moves), viewpoint, seen, public._replace(me=me, play=play, side=Side(seen)), played)
