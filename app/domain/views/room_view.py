"""What one caller may know of a room."""

from dataclasses import dataclass
from typing import Literal

from app.domain.errors import Code, Refusal
from app.domain.games.contract import AnyGame, HouseRules, Move, Progress, Proxies, Result, Seat
from app.domain.match.clock import Clock, PausedBy
from app.domain.match.occupant import Occupant
from app.domain.room.chat import LINES_SHOWN, Line
from app.domain.room.group import Farewell, Outcome
from app.domain.room.state import News, RulesNews, Status
from app.domain.views.roster import Roster

_REACTIONS_SHOWN = 6


@dataclass(frozen=True, slots=True)
class ClaimView:
    """A browser's request to be this person."""

    number: int
    person: Occupant
    refused: bool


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
    news: News | RulesNews | None
    hurried: bool
    me: Occupant | None = None
    you: Seat | None = None
    chat: tuple[Line, ...] = ()
    farewell: Farewell | None = None
    own_claim: ClaimView | None = None
    claims_to_answer: tuple[ClaimView, ...] = ()

    @property
    def words(self) -> tuple[Line, ...]:
        return tuple([line for line in self.chat if line.text])[-LINES_SHOWN:]

    @property
    def reactions(self) -> tuple[Line, ...]:
        return tuple([line for line in self.chat if line.reaction])[-_REACTIONS_SHOWN:]

    @property
    def chosen_rules(self) -> tuple[tuple[str, str], ...]:
        return tuple(self.house_rules.items())

    @property
    def barred_watchers(self) -> tuple[Occupant, ...]:
        """Barring spectators keeps out only those who have not joined. These had."""
        roster = self.roster
        playing = {roster.host, *roster.lineup, *(sitter.member for sitter in self.seats)}
        return () if roster.options.spectators else tuple(one for one in roster.members if one.member not in playing)

    @property
    def is_alone_with_bots(self) -> bool:
        return (
            self.in_lineup
            and len(self.roster.lineup) >= self.game.min_seats
            and all(member.bot or member == self.me for member in self.roster.members)
        )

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
    proxies: Proxies
    overdue: tuple[Seat, ...]
    only_bots_are_left: bool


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
    no_entry: Literal["closed", "locked", "playing", "full"] | None
    """Why they cannot take a seat either."""
    farewell: Farewell | None
    own_claim: ClaimView | None


def admitted(view: RoomView | ClosedDoor) -> RoomView:
    if isinstance(view, ClosedDoor):
        raise Refusal(Code.NO_SUCH_ROOM, "closed") if view.no_entry == "closed" else Refusal(Code.NO_SPECTATORS)
    return view
