"""A page's modules come in waves, and any of them may be late or lost."""

from playwright.async_api import expect

from scripts.harness.api import Table
from scripts.harness.browser import RECORD_SOUNDS, join, open_as, until_live


async def test_the_socket_is_live_before_the_other_modules_come_and_a_sheet_tapped_meanwhile_opens(web, browsers):
    table, page, held = await Table.open(web), await browsers.page(), []
    await page.route("**/js/pages/*", lambda route: held.append(route))
    await page.context.add_cookies([{"name": "dorehami", "value": table.cookies[1], "url": str(web.base_url)}])
    await page.goto(f"{web.base_url}/r/{table.code}", wait_until="commit")
    await expect(page.locator("body")).to_have_attribute("data-connection", "live")
    await table.join("Kian")
    await expect(page.locator("#seating")).to_contain_text("Kian")
    await page.click("#open-chat")
    for route in held:
        await route.continue_()
    await expect(page.locator("#message")).to_be_visible()
    await expect(page).to_have_url(f"{web.base_url}/r/{table.code}")


async def test_a_sheet_is_left_behind_at_a_table_that_was_left_before_the_other_modules_came(web, browsers):
    table, page, held = await Table.open(web, players=3), await browsers.page(), []
    await page.route("**/js/pages/*", lambda route: held.append(route))
    await page.context.add_cookies([{"name": "dorehami", "value": table.cookies[1], "url": str(web.base_url)}])
    await page.goto(f"{web.base_url}/r/{table.code}?sheet=me", wait_until="commit")
    await expect(page.locator("body")).to_have_attribute("data-connection", "live")
    side = (await table.do(0, "open_table", game="cheese-thief", members=[2, 3]))["table"]
    await expect(page.locator("#stage")).to_have_attribute("data-of", side)
    for route in held:
        await route.continue_()
    await expect(page.locator(".sheet.open")).to_have_count(0)
    await expect(page).to_have_url(f"{web.base_url}/r/{side}")


async def test_a_page_that_lost_a_module_is_a_plain_page_and_can_be_played(web, browsers):
    browsers.expects("ERR_FAILED")
    table, page = await Table.open(web, start=True, informer="blind"), await browsers.page()
    await page.route("**/sender.js", lambda route: route.abort())
    await open_as(page, table, 0)
    await expect(page.locator("#refresh")).to_be_visible()
    await page.click("#steal")
    await expect(page.locator("#own-choice")).to_contain_text("Steal")


async def test_someone_who_joins_gets_the_tables_modules_even_if_one_is_lost_on_the_way(web, browsers):
    browsers.expects("ERR_FAILED")
    table, page = await Table.open(web, informer="blind"), await browsers.page(reduced_motion="no-preference")
    await page.clock.install()
    await page.route("**/staging.js", lambda route: route.abort(), times=1)
    async with page.expect_event("requestfailed", lambda request: request.url.endswith("staging.js")):
        await join(page, f"{web.base_url}/r/{table.code}", "Kian")
    async with page.expect_event("domcontentloaded"):
        await page.clock.fast_forward(8000)
    await until_live(page)
    await table.do(0, "start")
    await table.play(lambda room: "stay", moves=2)
    await page.click("#stay")
    await expect(page.locator(".scene")).to_be_visible()


async def test_the_tap_that_takes_a_seat_lets_the_first_turn_be_heard(web, browsers):
    table, page = await Table.open(web, informer="blind"), await browsers.page()
    await page.add_init_script(RECORD_SOUNDS)
    await join(page, f"{web.base_url}/r/{table.code}", "Kian")
    await page.wait_for_function("() => window.canSound")
    await table.do(0, "start")
    await expect(page.locator("#stay")).to_be_visible()
    assert await page.evaluate("notes") != []


async def test_a_stranger_in_a_lobby_sees_the_first_reveal_staged(web, browsers):
    table = await Table.open(web, informer="blind")
    page = await open_as(await browsers.page(reduced_motion="no-preference"), table, None)
    await until_live(page)
    await table.do(0, "start")
    await expect(page.locator("html")).to_contain_class("stages")
    await table.play(lambda room: "stay", moves=2)
    await expect(page.locator(".scene")).to_be_visible()
