"""What goes on around the table and is no part of its log."""

from dataclasses import dataclass

from app.domain.games.contract import Result
from app.domain.group.standings import Night
from app.domain.match.occupant import Occupant
from app.domain.model.presence import Presence
from app.domain.model.table import Room, Status
from app.domain.talk.chat import Line


@dataclass(frozen=True, slots=True)
class TableSummary:
    """An open side table, as the hall shows it. It changes at a reveal, and not with each move."""

    code: str
    number: int
    game: str
    status: Status
    match: int
    seats: tuple[Occupant, ...]
    lineup: tuple[Occupant, ...]
    """Who has a seat for the match in play or the coming one."""
    scores: tuple[int, ...]
    result: Result | None


@dataclass(frozen=True, slots=True)
class Activity:
    chat: tuple[Line, ...] = ()
    presence: Presence = Presence()
    tonight: Night = Night()
    tables: tuple[TableSummary, ...] = ()


NO_ACTIVITY = Activity()


def summary_of(table: Room) -> TableSummary:
    match, group = table.match, table.group
    result = match.result if match else None
    scores = result.scores if result else match.game.scores(match.game.public_view(match.state)) if match else ()
    seats = match.setup.seats if match else group.occupants()
    return TableSummary(
        table.code,
        group.table_number,
        group.game,
        table.status,
        table.match_number,
        seats,
        group.occupants(),
        scores,
        result,
    )
