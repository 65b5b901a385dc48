"""What htmx loads in place, and the same links and forms where its CDN cannot be reached."""

import pytest
from playwright.async_api import expect

from scripts.harness.api import CHEESE, TIGER, Table, client
from scripts.harness.browser import click_move, mark, open_as, until_htmx_has, until_live, until_ready
from scripts.harness.server import Server

with_and_without_htmx = pytest.mark.parametrize("cdn", ["served", "refused"])


async def ready_for(page, cdn, selector):
    await (until_htmx_has(page, selector) if cdn == "served" else until_ready(page))
    return await mark(page)


@with_and_without_htmx
@pytest.mark.parametrize(("game", "step", "move"), [(CHEESE, 1, "steal"), (TIGER, 3, "place 1 yellow")])
async def test_a_lessons_reveal_is_staged_once_and_a_reload_keeps_the_step(site, browsers, cdn, game, step, move):
    page = await browsers.page(cdn=cdn, reduced_motion="no-preference")
    await page.goto(f"{site.url}/learn/{game}?step={step}")
    was_reloaded = await ready_for(page, cdn, "form#move")
    await expect(page.locator(".scene")).to_have_count(0)
    await click_move(page, move)
    await expect(page.locator(".scene")).to_be_visible()
    assert await was_reloaded() == (cdn == "refused")
    await page.reload()
    await expect(page.locator("#stage")).to_have_attribute("data-step", str(step + 1))
    await expect(page.locator(".scene")).to_have_count(0)


async def test_older_matches_join_the_list_or_are_a_page_of_their_own(web, browsers):
    table = await Table.open(web, TIGER, start=True)
    for match in range(1, 13):
        await table.do(1, "resign", match=match)
        await table.do(0, "rematch", match=match, start=True)
    for cdn, listed in (("served", 12), ("refused", 2)):
        page = await open_as(await browsers.page(cdn=cdn), table, 0, "/group/matches")
        await ready_for(page, cdn, "#older")
        await page.click("#older")
        await expect(page.locator("#matches > a")).to_have_count(listed)
        await expect(page.locator("#matches > a").last).to_have_attribute("href", f"/r/{table.code}/m/1")
        await expect(page.locator("#matches time").last).not_to_contain_text("UTC")
        await expect(page.locator("#older")).to_have_count(0)


async def test_the_owner_finds_a_room_and_closes_it(browsers, tmp_path):
    browsers.expects("404")
    with Server(f"sqlite:///{tmp_path}/site.db", admin_password="a long password") as server:
        async with client(server.url) as http:
            await Table.open(http)
            for cdn in ("served", "refused"):
                table, page = await Table.open(http), await browsers.page(cdn=cdn)
                await page.goto(f"{server.url}/admin")
                await page.fill("[name=password]", "a long password")
                await page.keyboard.press("Enter")
                await page.wait_for_selector("#find")
                was_reloaded = await ready_for(page, cdn, "#rooms > form")
                for code, found in (("000000000", 0), (table.code, 1)):
                    await page.fill("#code", code)
                    await page.keyboard.press("Enter")
                    await expect(page.locator("#rooms .listed[open]")).to_have_count(found)
                    await expect(page.locator("#notice p")).to_have_count(1 - found)
                assert await was_reloaded() == (cdn == "refused")
                for control in ("summary", "button"):
                    await page.press(f"#close-{table.code} {control}", "Enter")
                await expect(page.locator("#done")).to_have_text("The room is closed.")


async def test_a_hint_comes_in_place_and_so_does_its_refusal(web, browsers):
    browsers.expects("409")
    table = await Table.open(web, players=1, informer="blind")
    await table.do(0, "add_bot", level="easy")
    await table.do(0, "start")
    page = await open_as(await browsers.page(cdn="served"), table, 0)
    await until_live(page)
    was_reloaded = await ready_for(page, "served", "#ask-hint")
    await page.press("#hint", "Enter")
    await expect(page.locator("#advice b")).to_be_visible()
    await table.move(0, "stay")
    await expect(page.locator("#advice")).to_be_hidden()
    await table.do(0, "resign", match=1)
    await page.evaluate("document.getElementById('ask-hint').requestSubmit()")
    await expect(page.locator("#notice[data-code] p")).to_be_visible()
    assert not await was_reloaded()


@pytest.mark.parametrize("fault", ["no answer", "a proxy's page"])
async def test_a_step_that_fails_to_load_is_said_and_leaves_the_table_as_it_was(site, browsers, fault):
    browsers.expects("ERR_FAILED", "Failed to fetch", "502")
    page = await browsers.page(cdn="served")
    await page.goto(f"{site.url}/learn/{CHEESE}")
    await until_htmx_has(page, "form#move")

    async def fail(route):
        await (route.abort() if fault == "no answer" else route.fulfill(status=502, body="<h1>Bad Gateway</h1>"))

    await page.route("**/learn/*", fail, times=1)
    await click_move(page, "steal")
    await expect(page.locator("#notice")).to_contain_text("did not reach the server")
    await click_move(page, "steal")
    await expect(page.locator("#stage")).to_have_attribute("data-step", "1")


async def test_autoplay_stops_at_a_step_that_fails_to_load(web, browsers):
    browsers.expects("502")
    table = await Table.open(web, TIGER, start=True)
    await table.do(1, "resign", match=1)
    page = await open_as(await browsers.page(cdn="served"), table, 0, "/m/1")
    await until_htmx_has(page, "#replay-controls")
    await page.route("**/m/1?*", lambda route: route.fulfill(status=502, body="<h1>Bad Gateway</h1>"))
    await page.click("#autoplay")
    await expect(page.locator("#notice")).to_contain_text("did not reach the server")
    await expect(page.locator("#autoplay")).to_have_attribute("aria-pressed", "false")


async def test_a_browser_of_2022_is_not_left_to_htmx(site, browsers):
    page = await browsers.page(cdn="served")
    await page.add_init_script("delete SubmitEvent.prototype.submitter; delete HTMLElement.prototype.popover")
    await page.goto(f"{site.url}/learn/{CHEESE}")
    await page.wait_for_function("() => window.htmx")
    was_reloaded = await mark(page)
    await click_move(page, "steal")
    await expect(page.locator("#stage")).to_have_attribute("data-step", "1")
    assert await was_reloaded()
