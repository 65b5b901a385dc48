"""What goes on around a table and changes no version."""

from dataclasses import dataclass

from app.domain.games.contract import Result
from app.domain.group.standings import Night
from app.domain.match.occupant import Occupant
from app.domain.model.party import Party
from app.domain.model.presence import Presence
from app.domain.model.table import Status, Table
from app.domain.talk.chat import Line


@dataclass(frozen=True, slots=True)
class TableSummary:
    """An open table, as the hall shows it. It changes at a reveal, and not with each move."""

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
    is_slow: bool = False

    @property
    def people(self) -> list[int]:
        return [one.member for one in self.lineup if not one.bot]


@dataclass(frozen=True, slots=True)
class Activity:
    chat: tuple[Line, ...] = ()
    presence: Presence = Presence()
    tonight: Night = Night()
    tables: tuple[TableSummary, ...] = ()
    is_night_ahead: bool = False


NO_ACTIVITY = Activity()


def table_summary(party: Party, table: Table) -> TableSummary:
    match, lineup = table.match, party.occupants(table.code)
    result = match.result if match else None
    scores = result.scores if result else match.game.scores(match.public) if match else ()
    seats = match.players if match else lineup
    return TableSummary(
        table.code,
        table.number,
        table.game.id,
        table.status,
        table.lobby.match,
        seats,
        lineup,
        scores,
        result,
        table.pace.is_slow,
    )
