"""A night's programme, as everyone may know it."""

from collections.abc import Sequence
from dataclasses import dataclass

from app.domain.games.registry import GAMES
from app.domain.match.occupant import MemberId, Occupant
from app.domain.model.party import Party
from app.domain.model.programme import Status
from app.domain.night import taking_part
from app.domain.night.ranking import Placed, Qualifier, standings_of
from app.domain.talk.audience import Reader, added_up
from app.domain.views.activity import TableSummary


@dataclass(frozen=True, slots=True)
class ProgrammeView:
    round: int
    """0 in a break before the first."""
    rounds: int
    """With the final. With `ends_at` it is an estimate."""
    ends_at: int | None
    is_cut_short: bool
    next_game: str
    final_seats: int
    """0 if there is no final."""
    finalists: tuple[tuple[Occupant, Qualifier], ...]
    """In the break before it."""
    status: Status
    is_between_rounds: bool
    next_at: int | None
    standings: tuple[Placed, ...]
    players: frozenset[MemberId]
    """Those who have not stepped out."""
    dealt_next: frozenset[MemberId]
    """In a break."""
    first_game: str
    is_brisk: bool
    is_encore: bool

    def is_final(self, number: int) -> bool:
        return bool(self.final_seats) and number == self.rounds

    def standing(self, member: MemberId) -> Placed | None:
        return next((one for one in self.standings if one.person.member == member), None)


def programme_of(party: Party) -> ProgrammeView | None:
    group, night = party.group, party.group.night
    if night is None or (programme := group.programme) is None:
        return None
    is_break, seats = not (programme.running or programme.is_over), taking_part.final_seats(party, programme)
    finalists = taking_part.finalists(party, programme) if is_break and programme.round == programme.last_round else ()
    first = programme.rounds[0]
    return ProgrammeView(
        round=programme.round,
        rounds=programme.last_round + bool(seats),
        ends_at=programme.ends_at,
        is_cut_short=programme.is_cut_short,
        next_game=programme.settings_of(programme.round + 1).game,
        final_seats=seats,
        finalists=tuple((group.occupant_of(one.member), one) for one in finalists),
        status=programme.status,
        is_between_rounds=not programme.running,
        next_at=None if programme.is_over else programme.next_at,
        standings=standings_of(group, night.latest if night.latest.programme else night),
        players=frozenset(member for member in group.members if taking_part.is_in(group, programme, member)),
        dealt_next=frozenset(one.id for one in (taking_part.dealt_next(party, programme) if is_break else ())),
        first_game=first.game,
        is_brisk=first.pace.turn_seconds <= GAMES[first.game].night_turn_seconds,
        is_encore=bool(night.encore and night.encore.programme),
    )


def readers_of_night(party: Party, tables: Sequence[TableSummary]) -> tuple[Reader, ...]:
    """The guesses at `tables` are added to those of the finished matches."""
    if (programme := party.group.programme) is None:
        return ()
    running = ((one.member, one.right, one.wrong) for table in tables for one in table.readers)
    return added_up([*((member, *own) for member, own in programme.guesses.items()), *running])
