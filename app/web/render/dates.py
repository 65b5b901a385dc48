"""Dates as the server writes them. A page's script writes them again in the reader's own time zone."""

from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import jdatetime
from babel.dates import format_date, format_datetime, get_timezone_location

from app.domain.zones import TEHRAN
from app.web.render.languages import Language, language
from app.web.render.months import day_named


def written(milliseconds: int, reader: Language) -> str:
    moment = datetime.fromtimestamp(milliseconds / 1000, UTC)
    if reader.code != "fa":
        return f"{format_datetime(moment, 'EEE d MMM y, HH:mm', locale=reader.code)} UTC"
    year = jdatetime.date.fromgregorian(date=moment.date()).year
    return reader.digits(f"{day_of(milliseconds, reader)} {year}، {moment:%H:%M} UTC")


def for_anyone(milliseconds: int) -> str:
    """For a link's preview, which a messenger fetches in no reader's language or zone."""
    return f"{_by_the_clock_of(TEHRAN, milliseconds, language('fa'))} – {written(milliseconds, language('en'))}"


def for_the_family(milliseconds: int, zone: str, reader: Language) -> str:
    """For a message that is read in several zones: by the host's clock, and by Tehran's."""
    return " – ".join(_by_the_clock_of(one, milliseconds, reader) for one in dict.fromkeys((zone, TEHRAN)))


def _by_the_clock_of(zone: str, milliseconds: int, reader: Language) -> str:
    moment, city = local(milliseconds, zone), get_timezone_location(zone, reader.code, return_city=True)
    time = f"{day_named(moment.date(), reader).name}{'،' if reader.code == 'fa' else ','} {moment:%H:%M}"
    return reader.digits(reader.gettext("%(time)s, %(city)s time", time=time, city="UTC" if zone == "UTC" else city))


def day_of(milliseconds: int, reader: Language) -> str:
    return day_and_month(local(milliseconds, "UTC").date(), reader)


def day_and_month(on: date, reader: Language) -> str:
    if reader.code != "fa":
        return format_date(on, "d MMM", locale=reader.code)
    day = jdatetime.date.fromgregorian(date=on)
    return reader.digits(f"{day.day} {jdatetime.date.j_months_fa[day.month - 1]}")


def start_of_month(now: int, reader: Language) -> int:
    """The Jalali month in Tehran for a Persian page, and else the Gregorian one in UTC."""
    moment = local(now, TEHRAN if reader.code == "fa" else "UTC")
    day = jdatetime.date.fromgregorian(date=moment.date()).day if reader.code == "fa" else moment.day
    return int((moment - timedelta(days=day - 1)).replace(hour=0, minute=0, second=0, microsecond=0).timestamp() * 1000)


def local(milliseconds: int, zone: str) -> datetime:
    return datetime.fromtimestamp(milliseconds / 1000, ZoneInfo(zone))
