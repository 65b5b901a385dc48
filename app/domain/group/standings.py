"""A group's finished matches, and what they add up to. They can always be worked out again from the logs."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from itertools import permutations

from app.domain.games.contract import Habit, Highlight, Result, Seat
from app.domain.games.registry import GAMES
from app.domain.group.honours import Honour, honours_among
from app.domain.match.events import RoundOfNight
from app.domain.match.occupant import MemberId, Occupant
from app.domain.match.placing import AVERAGE_POINTS, places_of, points_of
from app.domain.match.play import Match

Cursor = tuple[int, str, int]
"""A place in the list of matches: a time, a room and a match."""


@dataclass(frozen=True, slots=True)
class Summary:
    """What the standings need of a finished match. It is stored: never rename a field."""

    game: str
    result: Result
    counts: Mapping[str, tuple[int, ...]]
    """For each kind of award, every seat's."""
    habits: tuple[Habit, ...]
    places: tuple[int, ...]
    points: tuple[int, ...]
    round: RoundOfNight | None
    is_slow: bool = False
    highlight: Highlight | None = None

    def counts_of(self, seat: Seat) -> dict[str, int]:
        """Those above 0, as `honours_among` takes them: with any habit that spoils an honour."""
        spoilers = GAMES[self.game].spoilt_by.values() if self.game in GAMES else ()
        own = {habit.kind: habit.times for habit in self.habits if habit.seat == seat and habit.kind in spoilers}
        own |= {kind: by_seat[seat] for kind, by_seat in self.counts.items()}
        return {f"{self.game} {kind}": count for kind, count in own.items() if count}


@dataclass(frozen=True, slots=True, kw_only=True)
class Finished(Summary):
    room: str
    match: int
    finished_at: int
    seats: tuple[Occupant, ...]


@dataclass(frozen=True, slots=True)
class Rivalry:
    rival: Occupant
    met: int
    won: int
    lost: int


@dataclass
class Account:
    """One person's totals."""

    person: Occupant
    played: int = 0
    won: int = 0
    drawn: int = 0
    above_average: int = 0
    met: dict[MemberId, int] = field(default_factory=dict)
    beat: dict[MemberId, int] = field(default_factory=dict)
    counts: dict[str, int] = field(default_factory=dict)
    """By game and kind, with a space between."""
    habits: dict[str, tuple[int, int]] = field(default_factory=dict)
    """The times and the chances, by the same."""


@dataclass
class Totals:
    accounts: dict[MemberId, Account] = field(default_factory=dict)

    def add(self, matches: Iterable[Finished]) -> "Totals":
        """Oldest first, so that everyone ends up with the name that they last played under."""
        for match in matches:
            winners = match.result.winners
            # Two members who were merged may have met. Their better seat counts.
            seats = {sitter.member: seat for seat, sitter in enumerate(match.seats) if not sitter.bot}
            seats |= {match.seats[seat].member: seat for seat in winners if not match.seats[seat].bot}
            people = {seat: match.seats[seat] for seat in seats.values()}
            for seat, sitter in people.items():
                account = self.accounts.setdefault(sitter.member, Account(sitter))
                account.person = sitter
                account.played += 1
                account.won += winners == (seat,)
                account.drawn += seat in winners and len(winners) > 1
                own = [at for at, one in enumerate(match.seats) if one.member == sitter.member and not one.bot]
                account.above_average += max(match.points[at] for at in own) - AVERAGE_POINTS
                for kind, count in (counted for at in own for counted in match.counts_of(at).items()):
                    account.counts[kind] = account.counts.get(kind, 0) + count
                for habit in (habit for habit in match.habits if habit.seat == seat and habit.chances):
                    times, chances = account.habits.get(kind := f"{match.game} {habit.kind}", (0, 0))
                    account.habits[kind] = times + habit.times, chances + habit.chances
            for seat, other in permutations(people, 2):
                account, rival = self.accounts[people[seat].member], people[other].member
                account.met[rival] = account.met.get(rival, 0) + 1
                account.beat[rival] = account.beat.get(rival, 0) + (seat in winners and other not in winners)
        return self

    def renamed(self, members: Mapping[MemberId, Occupant]) -> "Totals":
        for member, account in self.accounts.items():
            account.person = members.get(member, account.person)
        return self

    def standings(self) -> tuple[Account, ...]:
        oldest_first = (account for _, account in sorted(self.accounts.items()))
        return tuple(sorted(oldest_first, key=lambda one: (one.won, one.drawn, -one.played), reverse=True))

    def rivalries(self, member: MemberId) -> tuple[Rivalry, ...]:
        own = self.accounts[member]
        return tuple(
            Rivalry(self.accounts[rival].person, met, own.beat[rival], self.accounts[rival].beat[member])
            for rival, met in sorted(own.met.items(), key=lambda pair: -pair[1])
        )

    def honours(self) -> tuple[Honour, ...]:
        return honours_among({account.person: account.counts for account in self.accounts.values()})


def summary_of(match: Match) -> Summary | None:
    if match.result is None:
        return None
    story = match.game.story(match.public, match.auto_moves)
    told = (match.game.id, match.result, {kind: tuple(own) for kind, own in story.counts.items()}, story.habits)
    placed = (places_of(match), points_of(match))
    return Summary(*told, *placed, match.setup.round, match.clock.pace.is_slow, story.highlight)


def finished(summary: Summary, room: str, number: int, at: int, seats: tuple[Occupant, ...]) -> Finished:
    told = (getattr(summary, one.name) for one in fields(Summary))
    return Finished(*told, room=room, match=number, finished_at=at, seats=seats)
