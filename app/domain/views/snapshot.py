"""A view as the JSON that docs/api.md describes."""

from app.domain.games.contract import Json, Result
from app.domain.room.chat import Line
from app.domain.room.group import Occupant
from app.domain.views.room_view import RoomView


def snapshot(view: RoomView) -> Json:
    """The public JSON of a view. A socket makes the same text from the same three parts."""
    common, own = common_json(view), own_json(view)
    return common | own | {"view": view.table and common["view"] | own["view"]} | lasting_json(view.surroundings)


def common_json(view: RoomView) -> Json:
    """What moves change, as far as it is the same for every viewer. It ends with its share of "view"."""
    table = view.public_table
    return {
        "version": view.version,
        "turn": table.turn if table else 0,
        "awaited": table.awaited if table else (),
        "deadline": view.clock.deadline if view.clock else None,
        "result": result_json(table.result) if table and table.result else None,
        "view": view.game.common_json(table) if table else None,
    }


def own_json(view: RoomView) -> Json:
    """The rest of what moves change. It begins with its share of "view"."""
    return {"view": view.game.own_json(view.table) if view.table else None, "legal": view.legal}


def lasting_json(around: RoomView) -> Json:
    roster = around.roster
    return {
        "code": around.code,
        "status": around.status,
        "game": around.game.id,
        "settings": {**around.house_rules, "turn_seconds": around.turn_seconds},
        "options": {
            "locked": roster.options.locked,
            "spectators": roster.options.spectators,
            "winner_stays": roster.options.winner_stays,
        },
        "seats": seats_json(around.seats),
        "members": [{"member": member.member, "name": member.name} for member in roster.members],
        "host": next((seat for seat, sitter in enumerate(around.seats) if sitter.member == roster.host), None),
        "you": around.you,
        "member": around.me.member if around.me else None,
        "match": around.match,
        "paused": bool(around.clock and around.clock.paused),
        "stand_ins": sorted(around.stand_ins),
        "commitment": around.commitment,
        "chat": [_line_json(line) for line in around.chat],
    }


def seats_json(seats: tuple[Occupant, ...]) -> list[Json]:
    return [{"member": seat.member, "name": seat.name, "bot": seat.bot} for seat in seats]


def result_json(result: Result) -> Json:
    return {"winners": list(result.winners), "scores": list(result.scores)}


def _line_json(line: Line) -> Json:
    speaker = {"member": line.speaker.member, "name": line.speaker.name}
    return {"id": line.number, **speaker, "audience": line.audience, "text": line.text, "reaction": line.reaction}
