"""A day and a time, as people type them."""

import re
from datetime import date, datetime, time
from zoneinfo import ZoneInfo

import jdatetime

from app.domain.errors import Code, Refusal

# The Jalali year is 621 behind.
_JALALI_YEARS = range(1300, 1700)


def moment_in(day: str, hour: str, zone: str) -> int | None:
    """In UTC milliseconds. The year comes first or last, and tells the calendar. With no script, the zone is UTC."""
    if not day.strip():
        return None
    numbers = [int(number) for number in re.findall(r"\d{1,5}", day)]
    try:
        year, month, of_month = numbers if numbers[:1] > [31] else reversed(numbers)
        if year < _JALALI_YEARS.start:
            raise ValueError(year)
        is_jalali = year in _JALALI_YEARS
        on = jdatetime.date(year, month, of_month).togregorian() if is_jalali else date(year, month, of_month)
        hours, minutes, *_ = map(int, re.findall(r"\d{1,2}", hour))
        return int(datetime.combine(on, time(hours, minutes), ZoneInfo(zone or "UTC")).timestamp() * 1000)
    except (ValueError, LookupError, OSError):
        raise Refusal(Code.INVALID, "date") from None
