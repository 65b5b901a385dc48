"""The daily deal turns at the player's own midnight."""

from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from scripts.harness.api import CHEESE, TIGER, Table, refusal, with_cookie
from tests.support.follow_ups import whole_page
from tests.support.in_process import CLOCK
from tests.web.api.test_daily import SARA, begin, finish, page

LA, AUCKLAND = "America/Los_Angeles", "Pacific/Auckland"
FIRST = date.today() + timedelta(3)


async def go_to(site, zone, day, hour, minute=0):
    on = FIRST + timedelta(day)
    moment = datetime(on.year, on.month, on.day, hour, minute, tzinfo=ZoneInfo(zone))
    await site.later(int(moment.timestamp() - CLOCK.time_ns() / 10**9))


async def streak_in(api, zone):
    return [line.text() for line in (await page(api, f"{SARA}; dorehami_zone={zone}", "/alone")).css("#streak")]


async def test_three_days_in_los_angeles_are_a_streak_and_an_old_days_line_is_of_that_day(own, api):
    for day, hour in enumerate((11, 11, 13)):
        await go_to(own, LA, day, hour)
        table = await begin(api, SARA, zone=LA)
        assert table.day == FIRST + timedelta(day)
        await finish(table)
    assert await streak_in(api, LA) == ["🔥 3 days in a row"]
    second = await whole_page(api, f"/daily/{CHEESE}?day={FIRST.toordinal() + 1}", SARA)
    line = second.css_first("#share-text").text()
    assert "2 days in a row" in line
    assert f"{(FIRST + timedelta(1)).day} " in line


async def test_a_match_that_was_begun_before_midnight_waits(own, api):
    await go_to(own, LA, 0, 23, 58)
    table = await begin(api, SARA, zone=LA)
    await go_to(own, LA, 1, 0, 2)
    assert (await page(api, SARA, "/alone")).css_first(f"#unfinished-{CHEESE}").attributes["href"] == f"/r/{table.code}"


@pytest.mark.parametrize(("zone", "hour"), [(AUCKLAND, 6), (LA, 15)])
async def test_no_streak_is_lost_when_the_day_stops_going_by_tehran_and_no_day_goes_backwards(own, api, zone, hour):
    days = []
    for day in range(5):
        await go_to(own, zone, day, hour)
        assert day < 2 or await streak_in(api, zone)
        table = await begin(api, SARA, **({"zone": zone} if day >= 2 else {}))
        await finish(table)
        days.append(table.day)
    assert days == sorted(days)
    assert await streak_in(api, zone) == [f"🔥 {len(set(days))} days in a row"]
    await go_to(own, zone, 6, hour)
    assert await streak_in(api, zone) == []


async def test_a_zone_or_a_day_that_cannot_be_is_refused(api):
    asked = await api.post("/api/daily", json={"game": TIGER, "name": "S", "zone": "LA"}, headers=with_cookie(SARA))
    group = await Table.open(api)
    scores = await api.get(f"{group.path}/daily?game={TIGER}&day=soon", headers=group.headers(0))
    assert refusal(asked) == refusal(scores) == (422, "invalid")


async def test_the_groups_home_shows_its_members_how_each_did_today(own, api):
    await go_to(own, LA, 0, 20)
    group = await Table.open(api, cookie=SARA)
    await group.do(0, "describe", next_night=CLOCK.time_ns() // 10**6 + 10**9)
    await finish(await begin(api, group.cookies[1], zone=LA))

    async def scores(**day):
        return (await api.get(f"{group.path}/daily", params={"game": CHEESE, **day}, headers=group.headers(0))).json()

    async def on_home(cookie):
        return [one.text() for one in (await page(api, cookie, f"/r/{group.code}")).css("#dailies li :is(bdi, .score)")]

    assert await on_home(SARA) == ["علی", "…"]
    assert await scores() == {"day": str(FIRST + timedelta(1)), "scores": []}
    (told,) = (await scores(day=str(FIRST)))["scores"]
    assert (await on_home(SARA), await on_home("x" * 43)) == (["علی", str(told["score"])], [])
    await go_to(own, LA, 1, 0, 1)
    assert await on_home(SARA) == []
