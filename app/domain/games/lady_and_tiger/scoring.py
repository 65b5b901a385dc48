"""What a full row is worth."""

from itertools import groupby

from app.domain.games.lady_and_tiger.view import Piece, Run, ScoredRow

SEATS = (0, 1)


def score_row(turn: int, row: int, card: str, pieces: tuple[Piece, ...], patterns_rule: str) -> ScoredRow:
    runs = _runs(pieces, patterns_rule)
    patterns = tuple(sum(run.points for run in runs if seat in run.scorers) for seat in SEATS)
    bluffs = tuple(sum(piece.seat == seat and piece.colour != card for piece in pieces) for seat in SEATS)
    return ScoredRow(turn, row, card, pieces, runs, patterns, bluffs)


def _runs(pieces: tuple[Piece, ...], patterns_rule: str) -> tuple[Run, ...]:
    runs = []
    start = 0
    for colour, group in groupby(pieces, key=lambda piece: piece.colour):
        owners = [piece.seat for piece in group]
        if len(owners) >= 2:
            needed = 1 if patterns_rule == "shared" else len(owners) / 2
            scorers = tuple(seat for seat in SEATS if owners.count(seat) >= needed)
            runs.append(Run(colour, start, len(owners), 3 if len(owners) >= 3 else 1, scorers))
        start += len(owners)
    return tuple(runs)
