"""A view as the JSON that docs/api.md describes."""

from app.domain.games.contract import Json, Result
from app.domain.group.standings import Finished, Standing
from app.domain.match.occupant import Occupant
from app.domain.talk.chat import LINES_SHOWN, Line
from app.domain.views.activity import TableSummary
from app.domain.views.room_view import RoomView


def snapshot(view: RoomView) -> Json:
    room, play, roster = view.room, view.play, view.room.roster
    return {
        "version": view.version,
        "code": room.code,
        "status": room.status,
        "game": room.game.id,
        "settings": {**room.house_rules, "turn_seconds": room.turn_seconds},
        "options": {
            "locked": roster.options.locked,
            "spectators": roster.options.spectators,
            "winner_stays": roster.options.winner_stays,
        },
        "seats": seats_json(room.seats),
        "members": [{"member": member.member, "name": member.name, "face": member.face} for member in roster.members],
        "guests": [{"member": one.member, "brought_by": one.brought_by} for one in roster.members if one.brought_by],
        "host": next((seat for seat, sitter in enumerate(room.seats) if sitter.member == roster.host), None),
        "you": room.you,
        "member": room.me.member if room.me else None,
        "match": room.match,
        "paused": bool(room.paused),
        "restored": room.restored,
        "stand_ins": sorted(room.stand_ins),
        "commitment": room.commitment,
        "chat": [_line_json(line) for line in room.chat[-LINES_SHOWN:]],
        "claims": [{"claim": claim.number, "member": claim.person.member} for claim in room.claims_to_answer],
        "parent": room.parent,
        "tables": [_table_json(table) for table in room.tables],
        "title": room.description.title,
        "call": room.description.call,
        "next_night": room.description.next_night,
        "announcement": room.announcement.text if room.announcement else None,
        "guessable": play.guessable if play else (),
        "guess": play.guess if play else None,
        "audience": [
            {"member": one.member, "right": one.right, "wrong": one.wrong}
            for one in (play.audience.readers if play else ())
        ],
        "turn": view.turn,
        "awaited": play.table.awaited if play else (),
        "legal": view.legal,
        "deadline": play.clock.deadline if play and play.clock else None,
        "view": room.game.to_json(play.table) if play else None,
        "result": result_json(view.result) if view.result else None,
    }


def seats_json(seats: tuple[Occupant, ...]) -> list[Json]:
    return [{"member": seat.member, "name": seat.name, "bot": seat.bot} for seat in seats]


def result_json(result: Result) -> Json:
    resigned = {} if result.resigned is None else {"resigned": result.resigned}
    return {"winners": list(result.winners), "scores": list(result.scores), **resigned}


def finished_json(match: Finished) -> Json:
    facts = {"room": match.room, "match": match.match, "game": match.game, "finished_at": match.finished_at}
    return {**facts, "seats": seats_json(match.seats), "result": result_json(match.result)}


def standing_json(one: Standing) -> Json:
    return {
        "member": one.person.member,
        "name": one.person.name,
        "played": one.played,
        "won": one.won,
        "drawn": one.drawn,
    }


def _table_json(table: TableSummary) -> Json:
    people = [sitter.member for sitter in table.lineup if not sitter.bot]
    return {"code": table.code, "game": table.game, "status": table.status, "members": people}


def _line_json(line: Line) -> Json:
    speaker = {"member": line.speaker.member, "name": line.speaker.name}
    return {"id": line.number, **speaker, "audience": line.audience, "text": line.text, "reaction": line.reaction}
