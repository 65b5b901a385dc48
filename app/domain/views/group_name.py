"""A group as a line in a list of one person's, such as what an erasure takes and what it leaves."""

from typing import NamedTuple

from app.domain.model.party import Party


class GroupName(NamedTuple):
    code: str
    title: str | None = None
    game: str | None = None
    """None for a group that cannot be read."""


def name_of(party: Party) -> GroupName:
    """Only for someone whom it has given a grant."""
    return GroupName(party.group.code, party.group.description.title, party.main.game.id)
