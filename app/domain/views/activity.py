"""What goes on around a table and changes no version."""

from dataclasses import dataclass

from app.domain.games.contract import Result
from app.domain.match.occupant import MemberId, Occupant
from app.domain.model.access import Prompt
from app.domain.model.party import Party
from app.domain.model.presence import Attendance
from app.domain.model.table import Status, Table
from app.domain.talk.audience import NO_VOTES, Reader, Votes, readers_of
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
    reveals: int = 0
    out: frozenset[int] = frozenset()
    """The seats that have no further part in the match."""
    readers: tuple[Reader, ...] = ()
    """Of a running match of a programme."""

    @property
    def order(self) -> list[tuple[bool, bool, int]]:
        """A key for each seat, by which the best comes first."""
        winners, scores = self.result.winners if self.result else (), self.scores or [0] * len(self.seats)
        return [(seat not in winners, seat in self.out, -score) for seat, score in enumerate(scores)]

    @property
    def people(self) -> list[int]:
        return [one.member for one in self.lineup if not one.bot]


@dataclass(frozen=True, slots=True)
class DailyResult:
    member: MemberId
    game: str
    score: int | None
    """None while it is being worked out."""
    until: int
    """When that member's day ends."""


@dataclass(frozen=True, slots=True)
class Activity:
    chat: tuple[Line, ...] = ()
    presence: Attendance = Attendance()
    tables: tuple[TableSummary, ...] = ()
    as_of: int = 0
    """A time since which time alone has changed nothing that is shown."""
    party_chat: tuple[Line, ...] = ()
    """At a side table, the hall's."""
    prompts: frozenset[tuple[str, Prompt]] = frozenset()
    """Each with its device's key."""
    dailies: tuple[DailyResult, ...] = ()


NO_ACTIVITY = Activity()


def table_summary(party: Party, table: Table, votes: Votes = NO_VOTES) -> TableSummary:
    match, lineup = table.match, party.occupants(table.code)
    head = (table.code, table.number, table.game.id, table.status, table.lobby.match)
    if match is None:
        return TableSummary(*head, lineup, lineup, (), None, table.pace.is_slow)
    game, public, result = match.game, match.public, match.result
    scores, answers = result.scores if result else game.scores(public), game.answers(public)
    out = frozenset(seat for seat in range(len(match.players)) if not game.takes_part(public, seat))
    readers = readers_of(table.lobby.match, answers, votes) if table.round and not result else ()
    return TableSummary(*head, match.players, lineup, scores, result, table.pace.is_slow, len(answers), out, readers)
