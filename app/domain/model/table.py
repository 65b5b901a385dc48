"""A table: settings, and a match. Its group says who sits at it.

The dataclasses here are stored as JSON: never rename a field, and give a new one a default.
"""

from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

from app.domain.errors import Code, Refusal
from app.domain.games.contract import AnyGame, Result
from app.domain.games.registry import GAMES
from app.domain.match.events import Event, RoundOfNight
from app.domain.match.occupant import Occupant
from app.domain.match.pace import Pace
from app.domain.match.play import Match, after
from app.domain.model.settings import Settings

Status = Literal["lobby", "playing", "finished"]


@dataclass(frozen=True, slots=True)
class News:
    """The last thing that happened, which everyone at the table should hear of."""

    kind: Literal["left", "removed", "host", "acting", "moved", "back", "renamed", "benched", "rules", "clock"]
    person: Occupant | None = None
    other: Occupant | None = None
    """Who approved the move, or who the person was before."""
    changed: tuple[tuple[str, str], ...] = ()
    """Each house rule with its new value."""
    number: int = 0


@dataclass(frozen=True, slots=True)
class Outcome:
    match: int
    game: str
    seats: tuple[Occupant, ...]
    result: Result
    slow_until: int | None = None
    """When it ended, if it was a slow match."""
    wins_against_bots: int = 0
    places: tuple[int, ...] = ()
    """Empty if it was stored before format 4."""


@dataclass(frozen=True, slots=True)
class Lobby:
    """All that a table knows apart from its match."""

    settings: Settings
    seed: str
    match: int = 1
    """The number of the coming match, and then of the one that is being played or was just finished."""
    previous: Outcome | None = None
    news: News | None = None
    asked_at: int | None = None
    """When a player asked for this match, if it is someone else who must start it."""


class Table(NamedTuple):
    code: str
    number: int
    """0 for the main table, which has its group's code."""
    lobby: Lobby
    match: Match | None = None
    version: int = 0
    changed_at: int = 0

    @property
    def is_main(self) -> bool:
        return self.number == 0

    @property
    def status(self) -> Status:
        if self.match is None:
            return "lobby"
        return "finished" if self.match.result else "playing"

    @property
    def running(self) -> Match | None:
        return self.match if self.match and not self.match.result else None

    @property
    def round(self) -> RoundOfNight | None:
        """A table of a programme has one match, and is opened and closed by the night."""
        return self.match.setup.round if self.match else None

    @property
    def game(self) -> AnyGame:
        return self.match.game if self.match else GAMES[self.lobby.settings.game]

    @property
    def pace(self) -> Pace:
        return self.lobby.settings.pace

    @property
    def matches_finished(self) -> int:
        return self.lobby.match - (self.status != "finished")

    def require_running(self) -> Match:
        if self.running is None:
            raise Refusal(Code.STALE, self.status)
        return self.running

    def require_between_matches(self) -> None:
        if self.running:
            raise Refusal(Code.ALREADY_STARTED)

    def require_no_programme(self) -> None:
        if self.round:
            raise Refusal(Code.STILL_PLAYING, "night")

    def with_lobby(self, **changes: Any) -> "Table":
        return self._replace(lobby=replace(self.lobby, **changes))

    def told(self, news: News) -> "Table":
        return self.with_lobby(news=replace(news, number=self.version + 1))

    def after(self, now: int, *events: Event) -> "Table":
        return self._replace(match=after(self.require_running(), now, *events)) if events else self
