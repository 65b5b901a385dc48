"""What one caller may know of a room. This and the record of a finished match are the only ways out of the domain."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from app.domain.errors import Code, Refusal
from app.domain.games.contract import AnyGame, HouseRules, Move, Result, Seat, Timeouts
from app.domain.match.clock import Clock
from app.domain.room.chat import Line
from app.domain.room.group import Occupant, Outcome
from app.domain.room.state import Farewell, News, Status
from app.domain.views.roster import Roster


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
    me: Occupant | None = None
    you: Seat | None = None
    chat: tuple[Line, ...] = ()
    farewell: Farewell | None = None
    surroundings: Any = None
    """This view with nothing of the fields below, but whether the clock is paused. It is one and the same object
    for as long as only moves are made in mid-match, so what is made from it alone can be kept until then."""
    version: int = 0
    clock: Clock | None = None
    """None unless a match is running."""
    timeouts: Timeouts = ()
    public_table: Any = None
    """The game's view for a spectator, or None in the lobby."""
    table: Any = None
    """The game's view for this viewer."""
    legal: tuple[Move, ...] = ()

    @property
    def turn(self) -> int:
        return self.table.turn if self.table else 0

    @property
    def result(self) -> Result | None:
        return self.table.result if self.table else None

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

    @property
    def surroundings(self) -> "ClosedDoor":
        return self


def admitted(view: RoomView | ClosedDoor) -> RoomView:
    if isinstance(view, ClosedDoor):
        raise Refusal(Code.NO_SUCH_ROOM, "closed") if view.for_good else Refusal(Code.NO_SPECTATORS)
    return view
