"""A night with a programme, as everyone may know it."""

from collections.abc import Sequence
from dataclasses import dataclass

from app.domain.match.occupant import MemberId, Occupant
from app.domain.model.night import NightStatus
from app.domain.model.party import Party
from app.domain.night import taking_part
from app.domain.night.ranking import Placed, standings_of
from app.domain.talk.audience import Reader, added_up
from app.domain.views.activity import TableSummary


@dataclass(frozen=True, slots=True)
class NightView:
    round: int
    games: tuple[str, ...]
    """Of each round, and last of the final."""
    finalists: int
    """0 if there is no final."""
    bound_for_final: tuple[Occupant, ...]
    """In the break before it."""
    status: NightStatus
    is_between_rounds: bool
    next_at: int | None
    standings: tuple[Placed, ...]
    players: frozenset[MemberId]
    """Those who will be dealt into the next round."""

    @property
    def rounds(self) -> int:
        return len(self.games)

    def is_final(self, number: int) -> bool:
        return bool(self.finalists) and number == self.rounds

    def standing(self, member: MemberId) -> Placed | None:
        return next((one for one in self.standings if one.person.member == member), None)


def night_of(party: Party) -> NightView | None:
    group = party.group
    if (night := group.night) is None:
        return None
    is_final_next = night.round == len(night.rounds) and not (night.running or night.is_over)
    return NightView(
        round=night.round,
        games=tuple(settings.game for settings in night.programme),
        finalists=night.finalists,
        bound_for_final=tuple(one.occupant for one in taking_part.finalists(party, night)) if is_final_next else (),
        status=night.status,
        is_between_rounds=not night.running,
        next_at=None if night.is_over else night.next_at,
        standings=standings_of(group, night),
        players=frozenset(member for member in group.members if taking_part.is_in(group, night, member)),
    )


def readers_of_night(party: Party, tables: Sequence[TableSummary]) -> tuple[Reader, ...]:
    """The guesses at `tables` are added to those of the finished matches."""
    if (night := party.group.night) is None:
        return ()
    running = ((one.member, one.right, one.wrong) for table in tables for one in table.readers)
    return added_up([*((member, *own) for member, own in night.guesses.items()), *running])
