"""A table, as everyone who may look at it knows it: what moves leave alone, and the play that they change."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from app.domain.games.contract import AnyGame, HouseRules, Progress, Seat, Sitting
from app.domain.games.parts import Parts
from app.domain.match.chance import commitment
from app.domain.match.clock import Clock, PausedBy
from app.domain.match.occupant import MemberId, Occupant
from app.domain.match.pace import Pace
from app.domain.match.placing import points_of
from app.domain.model.party import Party
from app.domain.model.presence import Attendance, Presence
from app.domain.model.table import News, Outcome, Status, Table
from app.domain.talk.audience import Votes
from app.domain.views.audience import NO_AUDIENCE, Audience, audience_of


class TableView(NamedTuple):
    code: str
    number: int
    """0 for the main table."""
    is_closed: bool
    status: Status
    game: AnyGame
    house_rules: HouseRules
    pace: Pace
    match: int
    commitment: str
    seats: tuple[Occupant, ...]
    lineup: tuple[MemberId, ...]
    has_free_seat: bool
    runner: Occupant | None
    runner_presence: Presence
    previous: Outcome | None
    news: News | None
    stand_ins: frozenset[Seat]
    paused: PausedBy | None
    hurried: bool
    restored: bool
    round: int | None
    """For a table of a programme."""
    points: tuple[int, ...]
    """What that match was worth to each seat."""

    @property
    def members(self) -> set[MemberId]:
        """Those of its match, and those who are seated for the next."""
        return {*self.lineup, *(one.member for one in self.seats)}


@dataclass(frozen=True)
class Play:
    game: AnyGame
    view: Progress
    """The game's own, as a spectator has it."""
    sitting: Sitting
    clock: Clock | None
    """None once the match is over."""
    overdue: tuple[Seat, ...]
    only_bots_are_left: bool
    audience: Audience
    opened_at: int
    """When this turn opened."""

    @cached_property
    def parts(self) -> Parts:
        """All who look at this play are sent these, so nothing but it goes into them."""
        return self.game.public_parts(self.view, self.sitting)

    @cached_property
    def last_position(self) -> Parts:
        """The board as the match left it, face up."""
        sitting = self.sitting._replace(missed=(None,) * len(self.sitting.people), is_live=False)
        return self.game.public_parts(self.view, sitting) | self.game.own_parts(self.view, sitting, ())

    def open_to_stand_in(self, seat: Seat) -> int | None:
        """From when the others may let a bot stand in there, if ever as things are."""
        if self.clock is None or self.clock.pace.is_slow:
            return None
        if self.sitting.missed[seat] or seat in self.overdue:
            return 0
        is_held_up = seat in self.view.awaited and not self.clock.paused
        return self.clock.since + 1000 * self.game.patience_seconds if is_held_up else None


def table_view(party: Party, table: Table, presence: Attendance) -> TableView:
    lobby, match, running = table.lobby, table.match, table.running
    runner = party.group.members.get(party.runner_of(table) or 0)
    return TableView(
        code=table.code,
        number=table.number,
        is_closed=table.code not in party.group.lineups,
        status=table.status,
        game=table.game,
        house_rules=match.setup.house_rules if match else lobby.settings.rules,
        pace=table.pace,
        match=lobby.match,
        commitment=commitment(lobby.seed),
        seats=party.seats(table),
        lineup=party.lineup(table.code),
        has_free_seat=party.has_free_seat(table),
        runner=runner.occupant if runner else None,
        runner_presence=presence.of(runner, table.pace) if runner else Presence.GONE,
        previous=lobby.previous,
        news=lobby.news,
        stand_ins=match.stand_ins if match else frozenset(),
        paused=running.clock.paused if running else None,
        hurried=bool(match and match.hurried),
        restored=bool(running and running.setup.restored),
        round=table.round.number if table.round else None,
        points=points_of(match) if match and match.result and table.round else (),
    )


def play_of(table: Table, missed: tuple[bool | None, ...], votes: Votes) -> Play | None:
    if (match := table.match) is None:
        return None
    game, public = match.game, match.public
    return Play(
        game=game,
        view=public,
        sitting=Sitting(match.seats, missed, match.auto_moves),
        clock=None if match.result else match.clock,
        overdue=match.overdue,
        only_bots_are_left=match.only_bots_are_left(public),
        audience=audience_of(table.lobby.match, game.answers(public), votes) if votes.cast else NO_AUDIENCE,
        opened_at=match.opened_at,
    )
