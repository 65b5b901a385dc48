"""What the host writes for the whole group: its name, its voice call, its next night, and an announcement."""

from dataclasses import replace
from urllib.parse import urlsplit

from app.domain.commands import LEFT_OUT, Announce, Describe
from app.domain.errors import Code, Refusal
from app.domain.model.action import Action
from app.domain.model.group import Announcement
from app.domain.model.party import Party
from app.domain.text import clean_text

MAX_TITLE_LENGTH = 60
MAX_CALL_LENGTH = 500
MAX_ANNOUNCEMENT_LENGTH = 200
# From 2020 to 2100. A count of seconds, given by mistake, falls far below.
_NIGHTS = range(1_577_836_800_000, 4_102_444_800_000)


def describe(action: Action, command: Describe) -> Party:
    changed = action.group.description
    if command.title is not LEFT_OUT:
        changed = replace(changed, title=_text(command.title or "", MAX_TITLE_LENGTH, "name_long") or None)
    if command.call is not LEFT_OUT:
        changed = replace(changed, call=_call(command.call or ""))
    if command.next_night is not LEFT_OUT:
        if command.next_night is not None and command.next_night not in _NIGHTS:
            raise Refusal(Code.INVALID, "next_night")
        changed = replace(changed, next_night=command.next_night)
    return action.party.with_group(description=changed)


def announce(action: Action, command: Announce) -> Party:
    if not (text := _text(command.text, MAX_ANNOUNCEMENT_LENGTH, "chat_long")):
        raise Refusal(Code.INVALID, "chat_empty")
    return action.party.with_group(announcement=Announcement(action.party.main.version + 1, text))


def _text(typed: str, limit: int, too_long: str) -> str:
    if len(text := clean_text(typed)) > limit:
        raise Refusal(Code.INVALID, too_long, limit=limit)
    return text


def _call(typed: str) -> str | None:
    if not (link := clean_text(typed)):
        return None
    try:
        parts = urlsplit(link)
        # With a name before its host, or a backslash, a link can pass for another site's.
        is_plain = parts.scheme == "https" and parts.hostname and not set("@\\") & set(parts.netloc)
    except ValueError:
        is_plain = False
    if not is_plain or " " in link or len(link) > MAX_CALL_LENGTH:
        raise Refusal(Code.INVALID, "call", limit=MAX_CALL_LENGTH)
    return link
