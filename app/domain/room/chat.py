"""Who may say what, and who may read it. Chat is no part of the log, since it must be deletable."""

from dataclasses import dataclass
from typing import Literal

from app.domain.errors import Code, Refusal
from app.domain.match.occupant import MemberId, Occupant
from app.domain.room.commands import Chat, React, Reaction
from app.domain.room.names import clean_text
from app.domain.room.state import Room

MAX_CHAT_LENGTH = 500
LINES_SHOWN = 50

Audience = Literal["table", "spectators"]


@dataclass(frozen=True, slots=True)
class Line:
    number: int
    speaker: Occupant
    audience: Audience
    text: str | None
    reaction: Reaction | None
    kept_from: tuple[MemberId, ...] | None = None
    """For a spectator's line, who was playing when it was said. Lines of format 1 do not know."""


def said(room: Room, key: str | None, command: Chat | React) -> Line:
    """The line that this command adds. The store numbers it."""
    member = room.group.holder(key)
    if member is None:
        raise Refusal(Code.NOT_SEATED, "chat")
    if member.muted:
        raise Refusal(Code.MUTED)
    # What spectators say during a match could steer it, so the players never get it.
    watching = room.status == "playing" and room.seat_of(member.id) is None
    audience: Audience = "spectators" if watching else "table"
    players = tuple(sitter.member for sitter in room.seats) if watching else None
    if isinstance(command, React):
        return Line(0, member.occupant, audience, None, command.reaction, players)
    text = clean_text(command.text)
    if not text:
        raise Refusal(Code.INVALID, "chat_empty")
    if len(text) > MAX_CHAT_LENGTH:
        raise Refusal(Code.INVALID, "chat_long", limit=MAX_CHAT_LENGTH)
    return Line(0, member.occupant, audience, text, None, players)


def readable(lines: tuple[Line, ...], reader: MemberId | None, is_seated: bool) -> tuple[Line, ...]:
    """Who may read a line is settled when it is said, so taking a seat later hides nothing."""
    return tuple(
        line
        for line in lines
        if line.audience == "table" or (not is_seated if line.kept_from is None else reader not in line.kept_from)
    )
