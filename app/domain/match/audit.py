"""Whether a stored match is one that could have been played."""

from collections.abc import Sequence

from app.domain.errors import Refusal
from app.domain.match.events import MoveMade
from app.domain.match.play import judge
from app.domain.model.events import Entry
from app.domain.model.table import Room, fold

UNREADABLE = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, AssertionError, StopIteration)
"""What a fold raises on a damaged log. It trusts its events, so this is whatever the rules trip over first."""


def audited(code: str, before: Room | None, entries: Sequence[Entry]) -> Room:
    """The fold of the next entries, with each move judged again. Raises one of `UNREADABLE` if they are damaged."""
    room = before or fold(code, None, entries[:1])
    for seq, entry in enumerate(entries, before.version + 1 if before else 1):
        if entry.seq != seq or not isinstance(entry.at, int):
            raise ValueError(f"the log lacks entry {seq}")
        if isinstance(made := entry.event, MoveMade) and not _was_legal(room, made):
            raise ValueError(f"entry {seq} is not a legal move")
        room = fold(code, room, [entry])
    return room


def _was_legal(room: Room, made: MoveMade) -> bool:
    try:
        return room.match is not None and judge(room.match, room.seed, made.seat, made.turn, made.move, made.by) == made
    except Refusal:
        return False
