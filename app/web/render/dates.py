"""Dates as the server writes them. A page's script writes them again in the reader's own time zone."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import jdatetime
from babel.dates import format_date, format_datetime

from app.web.render.languages import Language, language

_TEHRAN = ZoneInfo("Asia/Tehran")


def written(milliseconds: int, reader: Language) -> str:
    moment = datetime.fromtimestamp(milliseconds / 1000, UTC)
    if reader.code != "fa":
        return f"{format_datetime(moment, 'EEE d MMM y, HH:mm', locale=reader.code)} UTC"
    year = jdatetime.date.fromgregorian(date=moment.date()).year
    return reader.digits(f"{day_of(milliseconds, reader)} {year}، {moment:%H:%M} UTC")


def for_anyone(milliseconds: int) -> str:
    """For a link's preview, which a messenger fetches in no reader's language or zone."""
    moment, persian = datetime.fromtimestamp(milliseconds / 1000, _TEHRAN), language("fa")
    day = jdatetime.date.fromgregorian(date=moment.date())
    weekday, month = jdatetime.date.j_weekdays_fa[day.weekday()], jdatetime.date.j_months_fa[day.month - 1]
    time = f"{weekday} {day.day} {month}، {moment:%H:%M}"
    in_tehran = persian.gettext("%(time)s, Tehran time", time=time)
    return f"{persian.digits(in_tehran)} – {written(milliseconds, language('en'))}"


def day_of(milliseconds: int, reader: Language) -> str:
    date = datetime.fromtimestamp(milliseconds / 1000, UTC).date()
    if reader.code != "fa":
        return format_date(date, "d MMM", locale=reader.code)
    day = jdatetime.date.fromgregorian(date=date)
    return reader.digits(f"{day.day} {jdatetime.date.j_months_fa[day.month - 1]}")


def start_of_month(now: int, reader: Language) -> int:
    """The Jalali month in Tehran for a Persian page, and else the Gregorian one in UTC."""
    moment = datetime.fromtimestamp(now / 1000, _TEHRAN if reader.code == "fa" else UTC)
    day = jdatetime.date.fromgregorian(date=moment.date()).day if reader.code == "fa" else moment.day
    return int((moment - timedelta(days=day - 1)).replace(hour=0, minute=0, second=0, microsecond=0).timestamp() * 1000)


def in_fields(milliseconds: int | None, reader: Language) -> tuple[str, str]:
    """The day and the time in UTC, as their fields hold them."""
    if not milliseconds:
        return "", ""
    moment = datetime.fromtimestamp(milliseconds / 1000, UTC)
    jalali = reader.digits(jdatetime.date.fromgregorian(date=moment.date()).strftime("%Y/%m/%d"))
    return jalali if reader.code == "fa" else f"{moment:%Y-%m-%d}", f"{moment:%H:%M}"
