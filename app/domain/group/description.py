"""What the host writes for the whole group: its name, its voice call, its next night, and an announcement."""

from collections import OrderedDict
from dataclasses import replace
from urllib.parse import urlsplit

from app.domain.commands import LEFT_OUT, Announce, Describe, Rsvp
from app.domain.errors import Code, Refusal
from app.domain.model.action import Action
from app.domain.model.group import Announcement, Group
from app.domain.model.party import Party
from app.domain.seating import line, seats
from app.domain.text import text_for_others
from app.domain.zones import zone_named

MAX_TITLE_LENGTH = 60
MAX_CALL_LENGTH = 500
MAX_ANNOUNCEMENT_LENGTH = 200
REPEATS = (1, 2, 4)
_LATE_START_MS, _WEEK_MS = 3_600_000, 7 * 86_400_000
# A little under a week, so that the same hour next week is another night even across a change of the clocks.
_ANOTHER_NIGHT_MS = 6 * 86_400_000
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
        if command.next_night not in (None, changed.next_night) and (command.next_night or 0) < action.context.now:
            raise Refusal(Code.INVALID, "past_night")
        changed = replace(changed, next_night=command.next_night)
    if command.zone is not LEFT_OUT:
        changed = replace(changed, zone=zone_named(command.zone))
    if command.every_weeks is not LEFT_OUT:
        if command.every_weeks not in (None, *REPEATS):
            raise Refusal(Code.INVALID, "value", field="every_weeks", allowed=", ".join(map(str, REPEATS)))
        weeks, date = command.every_weeks, changed.next_night
        # Its next dates would count as missed, and could end the repeating at once.
        if weeks and date and date + weeks * _WEEK_MS < action.context.now:
            raise Refusal(Code.INVALID, "past_night")
        changed = replace(changed, every_weeks=weeks)
    group, before = action.group, action.group.description
    has_moved = changed.next_night != before.next_night
    was_played = group.planned_night and group.planned_night.is_over
    if has_moved and (was_played or not _is_same_night(before.next_night, changed.next_night, action.context.now)):
        return action.party.with_group(
            with_answers_afresh(replace(group, description=replace(changed, dates_missed=0)))
        )
    if changed != before and changed.next_night:
        first_set_for = before.first_set_for or before.next_night
        changed = replace(changed, first_set_for=first_set_for, revision=before.revision + 1)
    return action.party.with_group(description=changed)


def with_answers_afresh(group: Group) -> Group:
    """For another date."""
    return replace(group, description=replace(group.description, first_set_for=None, revision=0), rsvps=OrderedDict())


def rsvp(action: Action, command: Rsvp) -> Party:
    """Whoever cannot come gives up their place, and their guests', until they answer otherwise."""
    group, now, own = action.group, action.context.now, action.group.on_phone_of(action.actor.id)
    if group.description.next_night is None:
        raise Refusal(Code.INVALID, "no_night")
    kept = {who: answer for who, answer in group.rsvps.items() if who in group.members and who != action.actor.id}
    party = action.party.with_group(rsvps=OrderedDict({**kept, action.actor.id: command.answer}))
    for member in own:
        table, has_place = party.table_of(member), member in group.places or member in group.queue
        is_in_play = group.tonight or (table and (table.running or table.round))
        if command.answer == "no" and has_place and not is_in_play:
            party = seats.stand_up(party, member, now).with_group(stood_down=party.group.stood_down | {member})
        elif command.answer != "no" and member in group.stood_down:
            party = party.with_group(stood_down=party.group.stood_down - {member})
            if not has_place:
                has_seat = party.has_free_seat(party.main) and not group.running_programme
                party = seats.seat(party, group.code, member, now) if has_seat else line.wait(party, member, now)
    return party


def _is_same_night(before: int | None, after: int | None, now: int) -> bool:
    """A night that has yet to end and is moved by a few days is the same one, and keeps its answers."""
    if before is None or after is None:
        return False
    return now < before + _LATE_START_MS and abs(after - before) < _ANOTHER_NIGHT_MS


def announce(action: Action, command: Announce) -> Party:
    if not (text := _text(command.text, MAX_ANNOUNCEMENT_LENGTH, "chat_long")):
        raise Refusal(Code.INVALID, "chat_empty")
    return action.party.with_group(announcement=Announcement(action.party.main.version + 1, text))


def _text(typed: str, limit: int, too_long: str) -> str:
    if len(text := text_for_others(typed)) > limit:
        raise Refusal(Code.INVALID, too_long, limit=limit)
    return text


def _call(typed: str) -> str | None:
    if not (link := text_for_others(typed)):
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
