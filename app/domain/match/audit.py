"""Whether a stored match is one that could have been played."""

from collections.abc import Iterable

from app.domain.errors import Refusal
from app.domain.match.events import Entry, MoveMade
from app.domain.match.play import Match, after, judge

UNREADABLE = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, AssertionError, StopIteration)
"""What a fold raises on a damaged log. It trusts its events, so this is whatever the rules trip over first."""


def audited(match: Match, log: Iterable[Entry]) -> Match:
    """The fold of a log, with each move judged again. Raises one of `UNREADABLE` if it is damaged."""
    for at, event in log:
        try:
            is_legal = (
                not isinstance(event, MoveMade) or judge(match, event.seat, event.turn, event.move, event.by) == event
            )
        except Refusal:
            is_legal = False
        if not (is_legal and isinstance(at, int)):
            raise ValueError(f"entry {len(match.log) + 1} could not have been played")
        match = after(match, at, event)
    return match
