"""Who sits in a seat. It is stored: never rename a field."""

from dataclasses import dataclass

from app.domain.games.contract import Level

MemberId = int


@dataclass(frozen=True, slots=True)
class Occupant:
    """The public side of a member, as a seat shows it."""

    member: MemberId
    name: str
    face: int
    bot: Level | None
    brought_by: MemberId | None = None
