"""A day that was picked and a time that was typed, as one moment."""

import re
from datetime import date, datetime, time
from zoneinfo import ZoneInfo

from app.domain.errors import Code, Refusal
from app.domain.zones import zone_named


def moment_in(day: str, hour: str, zone: str | None) -> int:
    """In UTC milliseconds. An old browser has no field for a time, and lets people type any digits and separators."""
    clock = ZoneInfo(zone_named(zone))
    try:
        hours, minutes, *_ = map(int, re.findall(r"\d{1,2}", hour))
        return int(datetime.combine(date.fromisoformat(day), time(hours, minutes), clock).timestamp() * 1000)
    except (ValueError, OverflowError):
        raise Refusal(Code.INVALID, "date") from None
