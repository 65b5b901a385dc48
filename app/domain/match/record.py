"""A finished match with nothing hidden: its moves, its seed and every draw."""

import hashlib
from dataclasses import dataclass

from app.domain.games.contract import Result
from app.domain.match.chance import Draw, commitment
from app.domain.match.events import MoveMade, Setup
from app.domain.match.occupant import Occupant


@dataclass(frozen=True, slots=True)
class Record:
    match: int
    setup: Setup
    players: tuple[Occupant, ...]
    moves: tuple[MoveMade, ...]
    result: Result

    @property
    def commitment(self) -> str:
        return commitment(self.setup.seed)

    @property
    def draws(self) -> tuple[Draw, ...]:
        return self.setup.draws + tuple(draw for made in self.moves for draw in made.draws)


def checksum(seed: str, made: MoveMade) -> str:
    """Shows up a move that was changed into another legal one. It is no signature: anyone can work it out."""
    return hashlib.sha256(f"{seed}:{made.turn}:{made.seat}:{made.move}:{made.by}".encode()).hexdigest()[:8]
