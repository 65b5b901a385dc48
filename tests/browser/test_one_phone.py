"""Three people and one phone."""

import pytest
from playwright.async_api import expect

from scripts.harness.api import Table
from scripts.harness.browser import click_move, forget_last_tap, open_as, tap, until_live, until_ready
from scripts.harness.party import Party

SECRETS = ".secret, [name=move]"


async def press(page):
    await forget_last_tap(page)
    await page.click("#its-me")
    await expect(page.locator("#turn-away")).to_be_visible()


@pytest.mark.parametrize("language", ["fa", "en"])
async def test_from_the_home_page_through_each_others_turns(site, web, browsers, language):
    page, names = await browsers.page(language, size=(360, 640)), ["Sara", "مامان‌بزرگ", "Nima"]
    await page.goto(site.url)
    await tap(page, "#with-friends", "#one-phone")
    await page.wait_for_url("**/one-phone")
    await until_ready(page)
    for number, name in enumerate(names, 1):
        await page.fill(f"#name-{number}", name)
    await page.click("#start")
    await page.wait_for_url("**/r/*")
    await until_live(page)
    table, entries = Table(web, page.url[-9:]), await page.evaluate("history.length")
    informer = (await table.see())["view"]["informer"]
    for seat, move in ((0, "tip cat"), (2, "stay"), (1, "stay"), (1, "tip cheese")):
        await expect(page.locator("#pass-to")).to_contain_text(names[(informer + seat) % 3])
        await expect(page.locator("#its-me")).to_be_in_viewport(ratio=1)
        await expect(page.locator(SECRETS)).to_have_count(0)
        await press(page)
        await expect(page.locator("#top-card .front")).to_have_count(int("tip" in move))
        await click_move(page, move)
        if "tip" in move:
            # The informer keeps the phone for their own choice.
            await expect(page.locator("#steal")).to_be_visible()
            await expect(page.locator("#top-card .front")).to_be_visible()
            await click_move(page, "stay")
    await table.until(lambda room: room["turn"] == 4 and len(room["awaited"]) == 2)
    assert await page.evaluate("[history.length, location.search]") == [entries, ""]


async def test_reloading_waking_and_losing_the_network_all_face_nobody(web, browsers):
    browsers.expects("ERR_INTERNET_DISCONNECTED")
    table = await Table.open(web, players=1)
    page = await open_as(await browsers.page(), table, 0)
    await until_live(page)
    await page.click("#free-seat")
    await page.fill("#companion-name", "Nana")
    await tap(page, "#add-companion")
    await expect(page.locator("#seating")).to_contain_text("Nana")
    await table.do(0, "start")
    await page.keyboard.press("Escape")

    async def sleep():
        await page.evaluate("""Object.defineProperty(document, "hidden", { value: true, configurable: true });
            document.dispatchEvent(new Event("visibilitychange")); delete document.hidden""")

    async def hide_while_offline():
        await page.context.set_offline(True)
        await forget_last_tap(page)
        await page.click("#turn-away")

    for leave in (page.reload, sleep, hide_while_offline):
        await press(page)
        await expect(page.locator("#top-card .front")).to_be_visible()
        await leave()
        await expect(page.locator("#its-me")).to_be_visible()
        await expect(page.locator(SECRETS)).to_have_count(0)


@pytest.mark.parametrize("is_at_a_side_table", [False, True])
@pytest.mark.parametrize("is_closed_by_back", [False, True])
async def test_a_guests_link_stays_until_it_is_closed(web, browsers, is_at_a_side_table, is_closed_by_back):
    party = await Party.of(web, 4)
    await party.do(1, "bring_guest", name="Nana")
    table = await party.open_table([2, 3, 5]) if is_at_a_side_table else party
    page = await open_as(await browsers.page(), table, 1)
    await tap(page, "#open-me", "#guests > summary", "#own-guests summary", "#own-guests .pass")
    link = page.locator("#pass-link")
    await expect(link).to_contain_text(f"/r/{party.code}/pass/")
    await until_live(page)
    shown = await link.text_content()
    await page.reload()
    await until_live(page)
    await expect(link).to_be_visible()
    await expect(link).to_have_text(shown)
    await (page.go_back() if is_closed_by_back else page.keyboard.press("Escape"))
    await expect(link).to_be_hidden()
    await expect(page).to_have_url(f"{web.base_url}/r/{table.code}")
