"""A room as the API shows it to one caller. docs/api.md explains each field."""

from dataclasses import replace
from typing import Any

from app.domain.commands import Reaction
from app.domain.model.group import Options, RsvpAnswer
from app.domain.model.programme import Status as NightStatus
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
    ends_at: int | None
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
    zone: str
    every_weeks: int | None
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
    group, table, me, play, side = view.group, view.table, view.me, view.play, view.side
    return Snapshot.model_validate(
        {
            **{name: getattr(table, name) for name in ("code", "status", "seats", "match", "restored", "commitment")},
            **{name: getattr(view, name) for name in ("version", "turn", "legal", "result", "members")},
            **{name: getattr(group.description, name) for name in ("title", "next_night", "zone", "every_weeks")},
            "call": me.call,
            "parent": group.code if table.number else None,
            "tables": view.hall.tables,
            "game": table.game.id,
            "settings": {**table.house_rules, "turn_seconds": table.pace.turn_seconds},
            "options": replace(group.options, winner_stays=False) if table.number else group.options,
            "guests": [one for one in group.people.values() if one.brought_by],
            "host": next(
                (at for at, one in enumerate(table.seats) if table.runner and one.member == table.runner.member), None
            ),
            "you": me.seat,
            "member": me.member,
            "invitation": invitation_link(f"{site}/r/{group.code}", me.invitation) if me.person else None,
            "night": None if table.number else group.programme,
            "paused": bool(table.paused),
            "stand_ins": sorted(table.stand_ins),
            "chat": me.chat[-LINES_SHOWN:],
            "claims": me.claims_to_answer,
            "rsvps": [{"member": person.member, "answer": answer} for person, answer in group.rsvps],
            "announcement": group.announcement.text if group.announcement else None,
            "guessable": side.guessable if side else (),
            "guess": side.guess if side else None,
            "audience": play.audience.readers if play else (),
            "awaited": play.view.awaited if play else (),
            "deadline": play.clock.deadline if play and play.clock else None,
            "view": table.game.to_json(side.view) if side else None,
        }
    )
