"""Browsers that take something back, or never had it."""

from playwright.async_api import expect

from scripts.harness.api import TIGER, Table
from scripts.harness.browser import open_as, tap, until_live

COUNT_WAKE_LOCKS = "window.locks = 0; WakeLock.prototype.request = async () => (locks++, { release() {} })"


async def test_a_tv_asks_to_stay_awake_again_after_its_tab_was_hidden(web, browsers):
    tv = await browsers.page(size=(1280, 720))
    await tv.add_init_script(COUNT_WAKE_LOCKS)
    await until_live(await open_as(tv, await Table.open(web), None, "/tv"))
    for is_hidden, locks in ((True, 1), (False, 2)):
        await tv.evaluate(
            """(value) => {
              Object.defineProperty(document, "hidden", { value, configurable: true });
              document.dispatchEvent(new Event("visibilitychange"));
            }""",
            is_hidden,
        )
        assert await tv.evaluate("locks") == locks


async def test_a_browser_that_cannot_share_a_file_is_shown_the_podium_to_save_by_hand(web, browsers):
    table, page = await Table.open(web, TIGER, start=True), await browsers.page(size=(360, 640))
    await table.play()
    await table.do(0, "end_night")
    await page.add_init_script("delete Navigator.prototype.share; delete Navigator.prototype.canShare")
    await tap(await open_as(page, table, 1), "#save-podium")
    await expect(page.locator("#picture")).to_have_js_property("naturalWidth", 1080)
    for part in (page.locator("#picture"), page.get_by_text("press and hold the picture")):
        await expect(part).to_be_in_viewport(ratio=1)
    await expect(page.locator("#share-picture")).to_be_hidden()
