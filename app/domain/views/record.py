"""A finished match has no secrets left, so all of it may leave the domain."""

from app.domain.errors import Code, Refusal
from app.domain.games.contract import Json
from app.domain.match.record import Record, checksum
from app.domain.model.table import Room
from app.domain.views.snapshot import result_json, seats_json


def record_of(room: Room) -> Record:
    if room.match is None or room.match.result is None:
        raise Refusal(Code.NOT_FINISHED)
    return Record(room.match_number, room.match.setup, room.match.moves, room.match.result, room.seed)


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
