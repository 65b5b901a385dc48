"""What one caller may know of a room."""

from dataclasses import dataclass

from app.domain.errors import Code, Refusal
from app.domain.games.contract import AnyGame, HouseRules, Move, Progress, Result, Seat, Timeouts
from app.domain.match.clock import Clock, PausedBy
from app.domain.match.occupant import Occupant
from app.domain.room.chat import Line
from app.domain.room.group import Outcome
from app.domain.room.state import Farewell, News, Status
from app.domain.views.roster import Roster


@dataclass(frozen=True, slots=True)
class RoomFacts:
    """All that moves leave alone. It stays the same object over them, so what is made from it can be kept."""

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
    paused: PausedBy | None
    news: News | None
    me: Occupant | None = None
    you: Seat | None = None
    chat: tuple[Line, ...] = ()
    farewell: Farewell | None = None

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
class Play:
    """What a move changes."""

    table: Progress
    """The game's own view, for this viewer."""
    public_table: Progress
    legal: tuple[Move, ...]
    clock: Clock | None
    """None once the match is over."""
    timeouts: Timeouts


@dataclass(frozen=True, slots=True)
class RoomView:
    version: int
    room: RoomFacts
    play: Play | None
    """None in the lobby."""

    @property
    def turn(self) -> int:
        return self.play.table.turn if self.play else 0

    @property
    def legal(self) -> tuple[Move, ...]:
        return self.play.legal if self.play else ()

    @property
    def result(self) -> Result | None:
        return self.play.table.result if self.play else None


@dataclass(frozen=True, slots=True)
class ClosedDoor:
    """All that a stranger learns of a room that bars spectators, and anyone of a room that has been closed."""

    code: str
    version: int
    game: AnyGame
    may_sit: bool
    farewell: Farewell | None
    for_good: bool


def admitted(view: RoomView | ClosedDoor) -> RoomView:
    if isinstance(view, ClosedDoor):
        raise Refusal(Code.NO_SUCH_ROOM, "closed") if view.for_good else Refusal(Code.NO_SPECTATORS)
    return view
