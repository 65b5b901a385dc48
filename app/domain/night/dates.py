"""A planned night's date: which play belongs to it, and the next one after it."""

from dataclasses import replace
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from app.domain.group.description import with_answers_afresh
from app.domain.model.group import Group
from app.domain.model.programme import NIGHT_ENDS_AFTER_MS

_HOUR_MS = 3_600_000
_COUNTS_FROM_MS, _COUNTS_UNTIL_MS, _MISSED_AFTER_MS = -3 * _HOUR_MS, 12 * _HOUR_MS, 24 * _HOUR_MS
# People come early and late, and should find the table and not the date.
_DOORS_OPEN_MS, _DOORS_CLOSE_MS = -_HOUR_MS, 3 * _HOUR_MS
_CALL_LASTS_MS = _HOUR_MS
_MOST_MISSED = 3


def is_due(date: int | None, now: int) -> bool:
    """Whether play at this time is the night that was planned for that date."""
    return date is not None and _COUNTS_FROM_MS <= now - date <= _COUNTS_UNTIL_MS


def coming_date(group: Group, now: int) -> int | None:
    date = group.description.next_night
    return date if date and now < date + _DOORS_CLOSE_MS and not group.planned_night else None


def is_night_ahead(group: Group, now: int) -> bool:
    """People are then asked whether they will come."""
    date = coming_date(group, now)
    return date is not None and now < date + _DOORS_OPEN_MS and not group.running_programme


def are_doors_open(group: Group, now: int) -> bool:
    is_called = now < (group.doors_opened_at or -_CALL_LASTS_MS) + _CALL_LASTS_MS
    return is_called or (coming_date(group, now) is not None and not is_night_ahead(group, now))


def turning_points(group: Group) -> list[int]:
    """The times at which any answer of this module may change."""
    date, called = group.description.next_night, group.doors_opened_at
    around = [date + gap for gap in (_DOORS_OPEN_MS, _DOORS_CLOSE_MS, _MISSED_AFTER_MS)] if date else []
    return [*around, called + _CALL_LASTS_MS] if called else around


def weeks_later(moment: int, weeks: int, zone: str) -> int:
    """The same time on that zone's clock, which may have been changed in between."""
    later = datetime.fromtimestamp(moment // 1000, ZoneInfo(zone)) + timedelta(weeks=weeks)
    return 1000 * int(later.timestamp()) + moment % 1000


def repeats_at(group: Group) -> int | None:
    """When the next date is set, unless something is played meanwhile."""
    date, night = group.description.next_night, group.planned_night
    if not (date and group.description.every_weeks):
        return None
    if night is None:
        return date + _MISSED_AFTER_MS
    return night.ended_at or (None if group.running_programme else night.last_at + NIGHT_ENDS_AFTER_MS)


def repeated(group: Group, now: int) -> Group:
    while (due := repeats_at(group)) and due <= now:
        before = group.description
        assert before.next_night
        assert before.every_weeks
        missed = 0 if group.planned_night else before.dates_missed + 1
        if missed < _MOST_MISSED:
            date = weeks_later(before.next_night, before.every_weeks, before.zone)
            after = replace(before, next_night=date, dates_missed=missed)
        else:
            after = replace(before, next_night=None, every_weeks=None, dates_missed=0)
        group = with_answers_afresh(replace(group, description=after))
    return group
