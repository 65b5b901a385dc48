"""From a lesson through three days of deals."""

import pytest
from playwright.async_api import expect

from app.domain.games.registry import GAMES
from scripts.harness.api import CHEESE, TIGER, Table, client, with_cookie
from scripts.harness.browser import caught_up, click_move, tap, until_live, until_ready
from tests.support.in_process import with_movable_clock


async def play_out(page, http):
    """The page makes every move. The API only says what may be played."""
    await until_live(page)
    (cookie,) = (one["value"] for one in await page.context.cookies() if one["name"] == "dorehami")
    code = page.url.rpartition("/")[2]
    joined = await http.post(f"/api/rooms/{code}/join", json={"name": "-"}, headers=with_cookie(cookie))
    table = Table(http, code, [joined.json()["token"]])

    def waits_only_for_me(room):
        return room["result"] or room["awaited"] == [0]

    while not (room := await table.until(waits_only_for_me, 0))["result"]:
        await caught_up(page, room["version"])
        await click_move(page, room["legal"][-1])
        await table.until(lambda later: later["turn"] > room["turn"] or later["result"], 0)


@pytest.mark.parametrize(("language", "streak"), [("en", "3 days in a row"), ("fa", "۳ روز پشت هم")])
async def test_a_lesson_and_then_three_days_of_deals_with_their_reviews(browsers, tmp_path, language, streak):
    page = await browsers.page(language, size=(360, 640))
    async with with_movable_clock(f"sqlite:///{tmp_path}/site.db") as site, client(site.url) as http:
        await page.goto(f"{site.url}/learn/{CHEESE}?step={len(GAMES[CHEESE].lesson.steps)}")
        await tap(page, "#go-play")
        await expect(page.locator("#hint")).to_be_visible()
        for game in (TIGER, CHEESE, TIGER):
            await page.goto(site.url)
            await expect(page.locator("#your-rooms")).to_have_count(0)
            await tap(page, "#alone")
            await tap(page, f"#daily-{game}")
            await page.wait_for_url("**/r/*")
            await expect(page.locator("#hint")).to_be_hidden()
            await play_out(page, http)
            await tap(page, "#to-score")
            await expect(page.locator("#share-text")).to_contain_text(await page.inner_text("#score"))
            streaks = await page.locator("#streak").all_inner_texts()
            await tap(page, "#review")
            await expect(page.locator(".reviewed[open] .verdict")).to_be_visible()
            await site.later(86_400)
        assert streaks == [f"🔥 {streak}"]
        await tap(page, "#to-chances")
        await page.wait_for_url("**/m/1#chances")
        await until_ready(page)
        await tap(page, "#chances-graph")
        await expect(page.locator("#stage")).not_to_have_attribute("data-step", "0")
        await page.goto("about:blank")
