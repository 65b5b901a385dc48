"""Who may say what, and who may read it. Chat is no part of the log, since it must be deletable."""

from dataclasses import dataclass
from typing import Literal

from app.domain.commands import Chat, React, Reaction
from app.domain.errors import Code, Refusal
from app.domain.match.occupant import MemberId, Occupant
from app.domain.model.party import require_open
from app.domain.model.table import Room
from app.domain.talk.audience import is_in_audience
from app.domain.text import clean_text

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
    require_open(room)
    if member.muted:
        raise Refusal(Code.MUTED)
    players = _kept_from(room, member.id, command)
    audience: Audience = "table" if players is None else "spectators"
    if isinstance(command, React):
        return Line(0, member.occupant, audience, None, command.reaction, players)
    text = clean_text(command.text)
    if not text:
        raise Refusal(Code.INVALID, "chat_empty")
    if len(text) > MAX_CHAT_LENGTH:
        raise Refusal(Code.INVALID, "chat_long", limit=MAX_CHAT_LENGTH)
    return Line(0, member.occupant, audience, text, None, players)


def _kept_from(room: Room, speaker: MemberId, command: Chat | React) -> tuple[MemberId, ...] | None:
    """What spectators say during a match could steer it, and so could the reactions of someone who is out."""
    if (match := room.match) is None or match.result:
        return None
    seated = tuple(sitter.member for sitter in match.setup.seats if match.seat_of(sitter.member) is not None)
    if not room.seats_on_phone_of(speaker):
        return seated
    public = match.game.public_view(match.state)
    if isinstance(command, React) and not any(
        match.game.takes_part(public, seat) for seat in room.seats_on_phone_of(speaker)
    ):
        return tuple(member for member in seated if not is_in_audience(match, public, member))
    return None


def readable(lines: tuple[Line, ...], reader: MemberId | None, is_seated: bool) -> tuple[Line, ...]:
    """Who may read a line is settled when it is said, so taking a seat later hides nothing."""
    return tuple(
        line
        for line in lines
        if line.audience == "table" or (not is_seated if line.kept_from is None else reader not in line.kept_from)
    )
