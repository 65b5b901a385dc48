"""A finished match has no secrets left, so all of it may leave the domain."""

from app.domain.errors import Code, Refusal
from app.domain.match.play import Match
from app.domain.match.record import Record


def record_of(number: int, match: Match | None) -> Record:
    if match is None or match.result is None:
        raise Refusal(Code.NOT_FINISHED)
    return Record(number, match.setup, match.players, match.moves, match.result)
