"""A finished match with nothing hidden: its moves, its seed and every draw."""

import hashlib
from dataclasses import dataclass

from app.domain.errors import Code, Refusal
from app.domain.games.contract import Json, Result
from app.domain.match.chance import Draw, commitment
from app.domain.room.events import MatchStarted, MoveMade
from app.domain.room.state import Room
from app.domain.views.snapshot import result_json, seats_json


@dataclass(frozen=True, slots=True)
class Record:
    match: int
    setup: MatchStarted
    moves: tuple[MoveMade, ...]
    result: Result
    seed: str

    @property
    def commitment(self) -> str:
        return commitment(self.seed)

    @property
    def draws(self) -> tuple[Draw, ...]:
        return self.setup.draws + tuple(draw for made in self.moves for draw in made.draws)


def record_of(room: Room) -> Record:
    if room.match is None or room.match.result is None:
        raise Refusal(Code.NOT_FINISHED)
    return Record(room.match_number, room.match.setup, room.match.moves, room.match.result, room.seed)


def checksum(seed: str, made: MoveMade) -> str:
    """Shows up a move that was changed into another legal one. It is no signature: anyone can work it out."""
    return hashlib.sha256(f"{seed}:{made.turn}:{made.seat}:{made.move}:{made.by}".encode()).hexdigest()[:8]


def record_json(record: Record) -> Json:
    setup = record.setup
    return {
        "game": setup.game,
        "rules_version": setup.rules_version,
        "settings": {**setup.house_rules, "turn_seconds": setup.turn_seconds},
        "seats": seats_json(setup.seats),
        "result": result_json(record.result),
        "moves": [{"turn": made.turn, "seat": made.seat, "move": made.move, "by": made.by} for made in record.moves],
        "checksums": [checksum(record.seed, made) for made in record.moves],
        "fairness": {
            "commitment": record.commitment,
            "seed": record.seed,
            "draws": [{"label": draw.label, "items": list(draw.items)} for draw in record.draws],
        },
    }
