"""A group's finished matches, and what they add up to. They can always be worked out again from the logs."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import permutations

from app.domain.games.contract import Award, Habit, Result
from app.domain.games.registry import GAMES
from app.domain.match.events import RoundOfNight
from app.domain.match.occupant import MemberId, Occupant
from app.domain.match.placing import places_of, points_of
from app.domain.match.play import Match

Cursor = tuple[int, str, int]
"""A place in the list of matches: a time, a room and a match."""


@dataclass(frozen=True, slots=True)
class Summary:
    """What the standings need of a finished match. It is stored: never rename a field."""

    game: str
    result: Result
    awards: tuple[Award, ...]
    habits: tuple[Habit, ...]
    places: tuple[int, ...]
    points: tuple[int, ...]
    round: RoundOfNight | None
    is_slow: bool = False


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


@dataclass(frozen=True, slots=True)
class Title:
    """Who has the highest count, over all their awards of one kind."""

    game: str
    kind: str
    person: Occupant
    count: int


@dataclass
class Account:
    """One person's totals."""

    person: Occupant
    played: int = 0
    won: int = 0
    drawn: int = 0
    met: dict[MemberId, int] = field(default_factory=dict)
    beat: dict[MemberId, int] = field(default_factory=dict)
    awards: dict[str, int] = field(default_factory=dict)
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
                for award in (award for award in match.awards if seat in award.seats):
                    kind = f"{match.game} {award.kind}"
                    account.awards[kind] = account.awards.get(kind, 0) + award.count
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

    def titles(self) -> tuple[Title, ...]:
        best: dict[str, Title] = {}
        for account in self.accounts.values():
            for name, count in account.awards.items():
                game, _, kind = name.partition(" ")
                spoiler = GAMES[game].spoilt_by.get(kind) if game in GAMES else None
                is_spoilt = account.habits.get(f"{game} {spoiler}", (0, 0))[0]
                if not is_spoilt and (name not in best or count > best[name].count):
                    best[name] = Title(game, kind, account.person, count)
        return tuple(best[name] for name in sorted(best))


def summary_of(match: Match) -> Summary | None:
    if match.result is None:
        return None
    story = match.game.story(match.public, match.auto_moves)
    told = (match.game.id, match.result, story.awards, story.habits)
    return Summary(*told, places_of(match), points_of(match), match.setup.round, match.clock.pace.is_slow)
