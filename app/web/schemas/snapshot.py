"""A room as the API shows it to one caller. docs/api.md explains each field."""

from typing import Any

from app.domain.commands import Reaction
from app.domain.model.group import Options, RsvpAnswer
from app.domain.model.night import NightStatus
from app.domain.model.table import Status
from app.domain.talk.audience import Reader
from app.domain.talk.chat import LINES_SHOWN, Channel
from app.domain.views.room_view import RoomView
from app.web.render.links import invitation_link
from app.web.schemas.answers import Answer, Result, Seat, read_from


class Member(Answer):
    member: int
    name: str
    face: int


class Guest(Answer):
    member: int
    brought_by: int


class ChatLine(Answer):
    id: int = read_from("number")
    member: int = read_from("speaker", "member")
    name: str = read_from("speaker", "name")
    audience: Channel
    text: str | None
    reaction: Reaction | None


class Claim(Answer):
    claim: int = read_from("number")
    member: int = read_from("person", "member")


class Rsvp(Answer):
    member: int
    answer: RsvpAnswer


class SideTable(Answer):
    code: str
    game: str
    status: Status
    members: list[int] = read_from("people")


class Placed(Answer):
    member: int = read_from("person", "member")
    points: int
    place: int


class Night(Answer):
    round: int
    rounds: int
    status: NightStatus
    next_at: int | None
    standings: list[Placed]


class Snapshot(Answer):
    version: int
    code: str
    status: Status
    game: str
    settings: dict[str, str | int]
    options: Options
    seats: list[Seat]
    members: list[Member]
    guests: list[Guest]
    host: int | None
    you: int | None
    member: int | None
    match: int
    paused: bool
    restored: bool
    stand_ins: list[int]
    commitment: str
    chat: list[ChatLine]
    claims: list[Claim]
    parent: str | None
    tables: list[SideTable]
    night: Night | None
    invitation: str | None
    title: str | None
    call: str | None
    next_night: int | None
    rsvps: list[Rsvp]
    announcement: str | None
    guessable: list[str]
    guess: str | None
    audience: list[Reader]
    turn: int
    awaited: list[int]
    legal: list[str]
    deadline: int | None
    view: dict[str, Any] | None
    result: Result | None


def snapshot(view: RoomView, site: str) -> Snapshot:
    room, play, roster = view.room, view.play, view.room.roster
    as_they_are = ("code", "status", "seats", "you", "match", "restored", "commitment", "parent", "tables")
    return Snapshot.model_validate(
        {
            **{name: getattr(room, name) for name in as_they_are},
            **{name: getattr(view, name) for name in ("version", "turn", "legal", "result")},
            **{name: getattr(room.description, name) for name in ("title", "call", "next_night")},
            "game": room.game.id,
            "settings": {**room.house_rules, "turn_seconds": room.pace.turn_seconds},
            "options": roster.options,
            "members": roster.members,
            "guests": [one for one in roster.members if one.brought_by],
            "host": next((seat for seat, sitter in enumerate(room.seats) if sitter.member == roster.host), None),
            "member": room.me.member if room.me else None,
            "invitation": invitation_link(f"{site}/r/{room.party_code}", room.invitation) if room.me else None,
            "night": None if room.parent else room.night,
            "paused": bool(room.paused),
            "stand_ins": sorted(room.stand_ins),
            "chat": room.chat[-LINES_SHOWN:],
            "claims": room.claims_to_answer,
            "rsvps": [{"member": person.member, "answer": answer} for person, answer in room.rsvps],
            "announcement": room.announcement.text if room.announcement else None,
            "guessable": play.guessable if play else (),
            "guess": play.guess if play else None,
            "audience": play.audience.readers if play else (),
            "awaited": play.table.awaited if play else (),
            "deadline": play.clock.deadline if play and play.clock else None,
            "view": room.game.to_json(play.table) if play else None,
        }
    )
