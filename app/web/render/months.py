"""A month as its reader's calendar has it, which for a Persian page is the Jalali one."""

from datetime import date, timedelta
from typing import NamedTuple

import jdatetime
from babel.dates import format_date

from app.web.render.languages import Language

_MONDAY, _SATURDAY = 0, 5


class Day(NamedTuple):
    date: date
    number: int
    name: str


class Month(NamedTuple):
    name: str
    first: date
    after: date
    """The next month's first day."""
    weekdays: tuple[str, ...]
    days: tuple[Day, ...]
    """In whole weeks."""

    @property
    def before(self) -> date:
        return self.first - timedelta(1)


def month_around(day: date, reader: Language) -> Month:
    first = day - timedelta(day_named(day, reader).number - 1)
    after = first + timedelta(32 - day_named(first + timedelta(31), reader).number)
    start = first - timedelta((first.weekday() - (_SATURDAY if reader.code == "fa" else _MONDAY)) % 7)
    days = tuple(day_named(start + timedelta(at), reader) for at in range(7 * -((start - after).days // 7)))
    weekdays = tuple(format_date(one.date, "EEEEE", locale=reader.code) for one in days[:7])
    if reader.code != "fa":
        return Month(format_date(first, "MMMM y", locale=reader.code), first, after, weekdays, days)
    own = jdatetime.date.fromgregorian(date=first)
    return Month(reader.digits(f"{own.j_months_fa[own.month - 1]} {own.year}"), first, after, weekdays, days)


def day_named(day: date, reader: Language) -> Day:
    if reader.code != "fa":
        return Day(day, day.day, format_date(day, "EEEE d MMMM", locale=reader.code))
    own = jdatetime.date.fromgregorian(date=day)
    return Day(
        day, own.day, reader.digits(f"{own.j_weekdays_fa[own.weekday()]} {own.day} {own.j_months_fa[own.month - 1]}")
    )
