"""All that lasts in a room from one match to the next."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from app.domain.game import HouseRules, Result
from app.domain.games.registry import GAMES

MemberId = int
Level = Literal["easy", "normal", "hard"]


@dataclass(frozen=True, slots=True)
class Member:
    id: MemberId
    name: str
    face: int
    keys: tuple[str, ...] = ()
    """Hashes of the cookie and the token that name this member."""
    bot: Level | None = None


@dataclass(frozen=True, slots=True)
class Occupant:
    """The public side of a member, as a seat shows it."""

    member: MemberId
    name: str
    face: int
    bot: Level | None


@dataclass(frozen=True, slots=True)
class Outcome:
    match: int
    game: str
    seats: tuple[Occupant, ...]
    result: Result


@dataclass(frozen=True, slots=True)
class Gathering:
    game: str
    members: tuple[Member, ...] = ()
    next_member: MemberId = 1
    host: MemberId | None = None
    lineup: tuple[MemberId, ...] = ()
    """Who sits where in the coming match."""
    house_rules: Mapping[str, HouseRules] = field(default_factory=dict)
    """By game, so that switching games and back loses nothing."""
    turn_seconds: int = 0
    previous: Outcome | None = None

    @property
    def rules(self) -> dict[str, str]:
        return {**GAMES[self.game].defaults, **self.house_rules.get(self.game, {})}

    @property
    def has_free_seat(self) -> bool:
        return len(self.lineup) < GAMES[self.game].max_seats

    def member(self, member_id: MemberId | None) -> Member | None:
        return next((member for member in self.members if member.id == member_id), None)

    def holder(self, key: str | None) -> Member | None:
        return next((member for member in self.members if key in member.keys), None)

    def occupants(self) -> tuple[Occupant, ...]:
        by_id = {member.id: member for member in self.members}
        return tuple(occupant(by_id[member_id]) for member_id in self.lineup)

    def with_member(self, changed: Member) -> "Gathering":
        return replace(self, members=tuple(changed if m.id == changed.id else m for m in self.members))


def occupant(member: Member) -> Occupant:
    return Occupant(member.id, member.name, member.face, member.bot)
