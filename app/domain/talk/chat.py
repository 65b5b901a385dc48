"""Who may say what, and who may read it."""

from dataclasses import dataclass
from typing import Literal

from app.domain.commands import Chat, React, Reaction
from app.domain.errors import Code, Refusal
from app.domain.match.occupant import MemberId, Occupant
from app.domain.model.action import Action
from app.domain.model.actor import Actor
from app.domain.model.group import Member
from app.domain.model.party import Party
from app.domain.model.table import Table
from app.domain.talk.audience import is_in_audience
from app.domain.text import text_for_others

MAX_CHAT_LENGTH = 500
LINES_SHOWN = 50

Channel = Literal["table", "spectators"]


@dataclass(frozen=True, slots=True)
class Line:
    number: int
    speaker: Occupant
    audience: Channel
    text: str | None
    reaction: Reaction | None
    kept_from: tuple[MemberId, ...] | None = None
    """For a spectator's line, who was playing when it was said. Lines of format 1 do not know."""
    as_of: int = 0
    """The group's version when it was said, which tells who was a member."""
    at: int = 0


def said(party: Party, table: Table, actor: Actor | None, command: Chat | React) -> Line:
    """The line that this command adds. The store numbers it."""
    if actor is None:
        raise Refusal(Code.NOT_SEATED, "chat")
    party.require_open(table.code)
    if (member := actor.member).muted:
        raise Refusal(Code.MUTED)
    players = _kept_from(party, table, member.id, command)
    audience: Channel = "table" if players is None else "spectators"
    if isinstance(command, React):
        return Line(0, member.occupant, audience, None, command.reaction, players, party.version)
    text = text_for_others(command.text)
    if not text:
        raise Refusal(Code.INVALID, "chat_empty")
    if len(text) > MAX_CHAT_LENGTH:
        raise Refusal(Code.INVALID, "chat_long", limit=MAX_CHAT_LENGTH)
    return Line(0, member.occupant, audience, text, None, players, party.version)


def _kept_from(party: Party, table: Table, speaker: MemberId, command: Chat | React) -> tuple[MemberId, ...] | None:
    """What spectators say during a match could steer it, and so could the reactions of someone who is out."""
    if (match := table.running) is None:
        return None
    seated = tuple(player.member for player in match.players if match.seat_of(player.member) is not None)
    if not (own_seats := party.seats_on_phone_of(table, speaker)):
        return seated
    if isinstance(command, React) and not any(match.game.takes_part(match.public, seat) for seat in own_seats):
        return tuple(member for member in seated if not is_in_audience(match, match.public, member))
    return None


def require_may_delete(action: Action, line: Line) -> None:
    """Anyone may take their own words back, and the host anyone's."""
    action.require_trusted()
    if line.speaker.member not in action.group.on_phone_of(action.actor.id):
        action.require_host()


def readable(lines: tuple[Line, ...], reader: Member, is_seated: bool) -> tuple[Line, ...]:
    """Who may read a line is settled when it is said. Joining later shows nothing, and sitting later hides nothing."""
    return tuple(
        line
        for line in lines
        if reader.was_there_at(line.as_of)
        and (line.audience == "table" or (not is_seated if line.kept_from is None else reader.id not in line.kept_from))
    )
