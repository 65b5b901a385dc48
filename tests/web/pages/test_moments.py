from datetime import UTC, date, datetime, timedelta
from itertools import pairwise

import pytest

from app.domain.errors import Refusal
from app.web.render.languages import CODES, language
from app.web.render.months import month_around
from app.web.schemas.moments import moment_in

NOWRUZ_EVENING = int(datetime(2026, 3, 21, 20, 30, tzinfo=UTC).timestamp() * 1000)


@pytest.mark.parametrize("hour", ["20:30", "۲۰:۳۰", "٢٠٫٣٠", "20.30", "20:30:00", "\u200f20 : 30"])
def test_any_digits_and_separators_give_the_same_moment(hour):
    assert moment_in("2026-03-21", hour, "UTC") == NOWRUZ_EVENING


def test_the_zone_counts_and_is_tehran_unless_given():
    assert moment_in("2026-03-21", "20:30", None) == NOWRUZ_EVENING - 3.5 * 3_600_000


@pytest.mark.parametrize(
    ("day", "hour", "zone", "cause"),
    [
        *((day, "20:30", "UTC", "date") for day in ("", "soon", "2026-02-30", "99999-01-01")),
        *(("2026-03-21", hour, "UTC", "date") for hour in ("", "20", "24:00", "20:60")),
        *(("2026-03-21", "20:30", zone, "zone") for zone in ("Nowhere/Town", "Asia", "../UTC", "\0", "x" * 300)),
    ],
)
def test_what_is_no_moment_is_refused(day, hour, zone, cause):
    with pytest.raises(Refusal) as refusal:
        moment_in(day, hour, zone)
    assert refusal.value.cause == cause


@pytest.mark.parametrize("code", CODES)
def test_months_follow_each_other_in_whole_weeks(code):
    month, lengths = month_around(date(2024, 3, 25), language(code)), []
    for _ in range(24):
        own = [day.number for day in month.days if month.first <= day.date < month.after]
        assert own == list(range(1, len(own) + 1))
        assert all(later.date - day.date == timedelta(1) for day, later in pairwise(month.days))
        assert (len(month.days) % 7, month.days[0].date.strftime("%a")) == (0, "Sat" if code == "fa" else "Mon")
        lengths.append(len(own))
        assert month_around(month.after - timedelta(1), language(code)) == month
        month = month_around(month.after, language(code))
    assert (lengths[11], lengths[23]) == ((30, 29) if code == "fa" else (28, 28))
