"""What one caller may know of a room: its group, its table, and what is theirs alone."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from app.domain.errors import Code, Refusal
from app.domain.games.contract import AnyGame, Move, Progress, Result, Seat
from app.domain.match.occupant import Occupant
from app.domain.model.actor import Farewell
from app.domain.model.presence import Presence
from app.domain.talk.audience import Reader
from app.domain.views.activity import TableSummary
from app.domain.views.doorstep import ClaimView
from app.domain.views.group_view import GroupView
from app.domain.views.own_view import OwnView
from app.domain.views.table_view import Play, TableView


class Side(NamedTuple):
    """The reader's own side of the play."""

    view: Progress
    """The game's own, with their secrets."""
    legal: tuple[Move, ...] = ()
    guessable: tuple[str, ...] = ()
    guess: str | None = None
    pass_to: Seat | None = None
    """On a shared phone that faces nobody, whose turn it is to take it."""
    keeps_phone: bool = False


class Hall(NamedTuple):
    """What the main table's readers know of the side tables."""

    tables: tuple[TableSummary, ...] = ()
    readers: tuple[Reader, ...] = ()
    """The guesses of the whole night, the best first."""


class RoomView(NamedTuple):
    """`group`, `table` and `me` stay the same objects over moves, so what is made from them can be kept."""

    version: int
    group: GroupView
    table: TableView
    me: OwnView
    hall: Hall
    play: Play | None
    side: Side | None
    """Both are None in the lobby."""
    chances: tuple[float, ...] = ()
    """On a TV, each seat's of winning, once they have been worked out."""

    @property
    def turn(self) -> int:
        return self.play.view.turn if self.play else 0

    @property
    def legal(self) -> tuple[Move, ...]:
        return self.side.legal if self.side else ()

    @property
    def result(self) -> Result | None:
        return self.play.view.result if self.play else None

    @property
    def members(self) -> tuple[Occupant, ...]:
        """The group's, but for the bots of other tables."""
        return tuple(one for one in self.group.people.values() if not one.bot or one.member in self.table.lineup)

    @property
    def listed(self) -> tuple[Occupant, ...]:
        """A side table lists only those who sit there. The rest are in the hall."""
        here = self.table.members
        return tuple(one for one in self.members if not self.table.number or one.member in here)

    @property
    def spectators(self) -> int:
        group = self.group
        online = {member for member, presence in group.presence.items() if presence is Presence.ONLINE}
        return group.strangers + len(online - group.seated - self.table.members)

    @property
    def offers_hints(self) -> bool:
        me, game = self.me, self.table.game
        if not me.plays_only_bots or me.seat is None or self.play is None or self.result or self.group.day:
            return False
        return game.coach is not None and game.takes_part(self.play.view, me.seat)

    @property
    def summaries(self) -> tuple[TableSummary, ...]:
        """The side tables, after the main one if anyone sits there."""
        table, result = self.table, self.result
        scores = result.scores if result else table.game.scores(self.play.view) if self.play else ()
        head = (table.code, 0, table.game.id, table.status, table.match, table.seats, table.seats)
        main = TableSummary(*head, scores, result, table.pace.is_slow)
        return (main, *self.hall.tables) if table.lineup else self.hall.tables

    @property
    def waits_for_viewer(self) -> bool:
        is_due = self.side is not None and (bool(self.side.legal) or self.side.pass_to is not None)
        return is_due or any(claim.person == self.me.person for claim in self.me.claims_to_answer)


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
