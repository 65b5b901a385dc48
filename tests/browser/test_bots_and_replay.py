import asyncio
import random
import re

import pytest
from playwright.async_api import expect

from scripts.harness.api import CHEESE, TIGER, Table, eventually
from scripts.harness.browser import caught_up, click_move, mark, open_as, tap, until_htmx_has, until_ready
from scripts.harness.server import dorehami
from tests.browser.test_whole_games import offered_moves


@pytest.mark.parametrize(("game", "language", "cdn"), [(CHEESE, "fa", "served"), (TIGER, "en", "refused")])
async def test_from_the_home_page_to_a_checked_replay(site, web, browsers, tmp_path, game, language, cdn):
    page, rng = await browsers.page(language, cdn), random.Random(1)
    await page.goto(site.url)
    await page.click("#alone")
    await page.click(f"[name=game][value={game}]")
    await page.click("#practise")
    await page.wait_for_url("**/r/*")
    table = Table(web, page.url[-9:])
    while (now := await table.until(lambda s: s["awaited"] == [0] or s["result"], seconds=60))["status"] == "playing":
        await caught_up(page, now["version"])
        offered = await offered_moves(page)
        await click_move(page, "steal" if "steal" in offered else rng.choice(offered))
        await table.until(lambda room, before=now["version"]: room["version"] > before)
    await expect(page.locator("#result")).to_be_visible()
    await page.goto(f"{site.url}/r/{table.code}/group/standings?span=all")
    await expect(page.locator("#standings tbody tr")).to_have_count(1)
    await page.go_back()

    await page.click("#replay")
    await expect(page.locator("#story .chart polyline").first).to_be_attached()
    stage, last = page.locator("#stage"), int(await page.get_attribute("#step", "max"))
    await page.wait_for_load_state()
    if cdn == "served":
        await until_htmx_has(page, "#replay-controls")
    was_reloaded = await mark(page)
    for action, step in [
        (lambda: page.click("#go-next"), 1),
        (lambda: page.keyboard.press("ArrowRight"), 2),
        (lambda: page.click("#go-back"), 1),
        (lambda: page.keyboard.press("End"), last),
        (lambda: page.fill("#step", "0"), 0),
    ]:
        await action()
        await expect(stage).to_have_attribute("data-step", str(step))
        await until_ready(page)
    secrets = page.locator("#top-card .front, .goal .card .front")
    await expect(secrets).to_have_count({CHEESE: 1, TIGER: 2}[game])
    await page.select_option("#viewpoint", "spectator")
    await expect(page).to_have_url(re.compile(r"\?step=0&seat=spectator$"))
    await until_ready(page)
    await expect(secrets).to_have_count(0)
    await page.click("#autoplay")
    await expect(stage).to_have_attribute("data-step", "2")
    await until_ready(page)
    await page.keyboard.press("Home")
    await expect(stage).to_have_attribute("data-step", "0")
    await expect(page.locator("#autoplay")).to_have_attribute("aria-pressed", "false")
    assert await was_reloaded() == (cdn == "refused")

    async with page.expect_download() as download:
        await page.click("#download")
    await (await download.value).save_as(tmp_path / "match.json")
    verified = await asyncio.to_thread(dorehami, "verify", tmp_path / "match.json")
    assert (verified.returncode, now["commitment"] in verified.stdout) == (0, True)


async def test_the_clock_counts_down_on_a_phone_whose_own_clock_is_wrong_and_the_host_can_pause(web, browsers):
    table = await Table.open(web, turn_seconds=45)
    page = await browsers.page("fa")
    await page.add_init_script("const now = Date.now; Date.now = () => now() + 600000")
    await open_as(page, table, 0)
    await table.do(0, "start")
    shown = set()

    async def counted_down():
        shown.add(await page.text_content("#time-left"))
        return len(shown) > 1

    await eventually(counted_down)
    assert all(text[:3] in ("۰:۴", "۰:۳") for text in shown)
    await tap(page, "#pause")
    await expect(page.locator("#holdup")).to_contain_text("نگه داشته")
    await page.click("#resume")
    await expect(page.locator("#holdup")).to_be_hidden()


async def test_autoplay_goes_on_over_a_slow_link_and_keeps_its_place_in_the_other_language(web, browsers):
    table, page = await Table.open(web, start=True), await browsers.page(cdn="served")
    await table.play(lambda room: room["legal"][-1])
    await page.clock.install()
    await open_as(page, table, None, "/m/1?step=4&seat=1")
    await until_htmx_has(page, "#replay-controls")

    async def slowly(route):
        await page.clock.run_for(2000)
        await route.continue_()

    await page.route("**/m/1?*lang=en", slowly, times=2)
    await page.click("#autoplay")
    await expect(page.locator("#stage")).to_have_attribute("data-step", "6")
    await page.click("#other-language")
    await expect(page.locator("html")).to_have_attribute("lang", "fa")
    await expect(page.locator("#autoplay")).to_have_attribute("aria-pressed", "true")
    assert (int(await page.input_value("#step")) >= 6, await page.input_value("#viewpoint")) == (True, "1")
