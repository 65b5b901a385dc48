from datetime import UTC, datetime

import pytest

from app.domain.errors import Refusal
from app.web.render.dates import in_fields
from app.web.render.languages import CODES, language
from app.web.schemas.moments import moment_in

NOWRUZ_EVENING = int(datetime(2026, 3, 21, 20, 30, tzinfo=UTC).timestamp() * 1000)


@pytest.mark.parametrize(
    "day",
    ["2026-03-21", "21.3.2026", "1405/1/1", "۱۴۰۵/۰۱/۰۱", "١٤٠٥-١-١", " ۱ ، ۱ ، ۱۴۰۵ ", "\u200f۱۴۰۵٫۱٫۱", "۲۰۲۶ ۳ ۲۱"],
)
@pytest.mark.parametrize("hour", ["20:30", "۲۰:۳۰", "20.30", "20:30:00"])
def test_any_digits_separators_and_calendar_give_the_same_moment(day, hour):
    assert moment_in(day, hour, "") == NOWRUZ_EVENING


def test_the_zone_counts_and_a_leap_year_has_its_last_day():
    assert moment_in("1405/1/1", "20:30", "Asia/Tehran") == NOWRUZ_EVENING - 3.5 * 3_600_000
    assert moment_in("1403/12/30", "0:00", "UTC") == moment_in("2025-03-20", "0:00", "UTC")
    assert moment_in(" ", "20:30", "") is None


@pytest.mark.parametrize("code", CODES)
def test_what_the_fields_hold_is_read_back(code):
    assert moment_in(*in_fields(NOWRUZ_EVENING, language(code)), "") == NOWRUZ_EVENING


@pytest.mark.parametrize(
    ("day", "hour", "zone"),
    [
        *((day, "20:30", "") for day in ("soon", "1405", "1405/1", "1405/1/1/1", "05/1/1", "784-1-1", "99999-1-1")),
        *((day, "20:30", "") for day in ("1405/13/1", "1405/7/31", "1404/12/30", "1405/0/0", "2026-02-30", "²/²/²")),
        *(("1405/1/1", hour, "") for hour in ("", "20", "24:00", "20:60")),
        *(("1405/1/1", "20:30", zone) for zone in ("Nowhere/Town", "Asia", "../UTC", "\0", "x" * 300)),
    ],
)
def test_what_is_no_moment_is_refused(day, hour, zone):
    with pytest.raises(Refusal) as refusal:
        moment_in(day, hour, zone)
    assert refusal.value.cause == "date"
