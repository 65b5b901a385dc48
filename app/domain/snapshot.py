"""A view as the JSON that docs/api.md describes."""

from app.domain.game import Json, Result
from app.domain.gathering import Occupant
from app.domain.talk import Line
from app.domain.views import RoomView


def snapshot(view: RoomView) -> Json:
    """The public JSON of a view."""
    common, own = common_json(view), own_json(view)
    return common | own | {"view": view.table and common["view"] | own["view"]}


def common_json(view: RoomView) -> Json:
    """The part of a snapshot that is the same for every viewer. It ends with its share of "view"."""
    table, clock, roster = view.public_table, view.clock, view.roster
    return {
        "code": view.code,
        "version": view.version,
        "status": view.status,
        "game": view.game.id,
        "settings": {**view.house_rules, "turn_seconds": view.turn_seconds},
        "options": {
            "locked": roster.options.locked,
            "spectators": roster.options.spectators,
            "winner_stays": roster.options.winner_stays,
        },
        "seats": seats_json(view.seats),
        "members": [{"member": member.member, "name": member.name} for member in roster.members],
        "host": next((seat for seat, sitter in enumerate(view.seats) if sitter.member == roster.host), None),
        "match": view.match,
        "turn": table.turn if table else 0,
        "awaited": table.awaited if table else (),
        "deadline": clock.deadline if clock else None,
        "paused": bool(clock and clock.paused),
        "stand_ins": sorted(view.stand_ins),
        "commitment": view.commitment,
        "result": result_json(table.result) if table and table.result else None,
        "view": view.game.common_json(table) if table else None,
    }


def own_json(view: RoomView) -> Json:
    """It begins with its share of "view"."""
    return {
        "view": view.game.own_json(view.table) if view.table else None,
        "you": view.you,
        "member": view.me.member if view.me else None,
        "legal": view.legal,
        "chat": [_line_json(line) for line in view.chat] if view.chat else [],
    }


def seats_json(seats: tuple[Occupant, ...]) -> list[Json]:
    return [{"member": seat.member, "name": seat.name, "bot": seat.bot} for seat in seats]


def result_json(result: Result) -> Json:
    return {"winners": list(result.winners), "scores": list(result.scores)}


def _line_json(line: Line) -> Json:
    speaker = {"member": line.speaker.member, "name": line.speaker.name}
    return {"id": line.number, **speaker, "audience": line.audience, "text": line.text, "reaction": line.reaction}
