"""Being here on any page of a group, looking at a match, and being called back to it."""

import json
import sqlite3
from contextlib import closing

import pytest
from playwright.async_api import expect

from scripts.harness.api import TIGER, eventually
from scripts.harness.browser import click_move, open_as, tap, until_live
from scripts.harness.party import Party
from tests.browser.test_at_the_door import movable_site, with_and_without_script
from tests.browser.test_slow_matches import waiting_for_its_host


@pytest.mark.parametrize("path", ["/m/1", "/group"], ids=["replay", "standings"])
async def test_someone_on_another_page_of_the_group_is_dealt_in_and_called_to_their_table(browsers, tmp_path, path):
    async with movable_site(tmp_path) as (site, web):
        party = await Party.of(web, 5, TIGER)
        await party.do(0, "start")
        await party.do(0, "resign", match=1)
        await party.do(0, "rematch", match=1)
        reader = await open_as(await browsers.page(), party, 1, path)
        await until_live(reader)
        await site.later(120)
        for who in (0, 2, 3):
            await party.see(who)
        host = await open_as(await browsers.page(), party, 0)
        await tap(host, "#plan-night")
        await expect(host.locator("#left-out")).to_have_text("Away, and dealt in once they come: Leila")
        await expect(reader.locator("#to-own-table")).to_have_count(0)
        await tap(host, "#more summary", "#split")
        tables = (await party.until(lambda room: room["tables"], 0))["tables"]
        assert sorted(member for table in tables for member in table["members"]) == [1, 2, 3, 4]
        await tap(reader, "#to-own-table")
        await expect(reader.locator(".chair.mine")).to_contain_text("Ali")
        assert reader.url.endswith(next(table["code"] for table in tables if 2 in table["members"]))


async def test_a_hidden_tab_is_here_but_not_looking(site, web, browsers):
    table = await waiting_for_its_host(web)
    page = await open_as(await browsers.page(), table, 0)
    await until_live(page)

    async def until_open_stays_are(*looking_at):
        async def check():
            with closing(sqlite3.connect(site.database_url.removeprefix("sqlite:///"), timeout=10)) as database:
                rows = database.execute(
                    "SELECT looks_at FROM presence WHERE room = ? AND left_at IS NULL", [table.code]
                )
                return sorted(at for (at,) in rows) == list(looking_at)

        # Less than a heartbeat, which would tell the server too.
        await eventually(check, seconds=5)

    await until_open_stays_are("", table.code)
    for is_hidden, stays in ((True, [""]), (False, ["", table.code])):
        await page.evaluate(f"""
            Object.defineProperty(document, "hidden", {{ value: {json.dumps(is_hidden)}, configurable: true }});
            document.dispatchEvent(new Event("visibilitychange"))""")
        await until_open_stays_are(*stays)


@with_and_without_script
async def test_since_you_last_looked_stays_until_dismissed_counts_lines_and_tells_of_an_ending(web, browsers, script):
    table, page = await waiting_for_its_host(web), await browsers.page(java_script_enabled=script)
    sheet, unread = page.locator("#catch-up-sheet"), page.locator("#unread-lines")
    await table.play(moves=2)
    for who, text in ((1, "your turn"), (0, "soon"), (1, "hello?")):
        await table.do(who, "chat", text=text)
    for _ in range(2):
        await open_as(page, table, 0)
        await page.wait_for_load_state()
        await expect(sheet).to_be_visible()
        await expect(sheet).to_contain_text("علی put a piece on row")
        await expect(unread).to_have_text("2 new messages")
    await page.click("#caught-up")
    await expect(sheet).to_be_hidden()
    await open_as(page, table, 0)
    await expect(sheet).to_have_count(0)

    await page.goto("about:blank")
    await table.play()
    await open_as(page, table, 0)
    await expect(sheet).to_be_visible()
    await expect(sheet).to_contain_text("علی put a piece on row")
    await expect(page.locator("#caught-up")).to_have_text("To the table")
    await expect(unread).to_have_count(0)

    await page.goto("about:blank")
    await table.do(1, "chat", text="well played")
    await open_as(page, table, 0)
    await page.wait_for_load_state()
    await expect(unread).to_have_text("One new message")
    await unread.click()
    await expect(page.locator("#chat-lines li").last).to_be_in_viewport()
    await expect(sheet).to_be_hidden()
    await open_as(page, table, 0)
    await expect(sheet).to_have_count(0)


@pytest.mark.parametrize("other_match", ["has just become yours", "is paused on your turn"])
async def test_after_a_move_the_next_waiting_match_is_offered(web, browsers, other_match):
    table = await waiting_for_its_host(web)
    other = await waiting_for_its_host(web, table.cookies[0])
    await other.play(moves=1)
    page = await open_as(await browsers.page(), table, 0)
    await until_live(page)
    await page.keyboard.press("Escape")
    await other.play(moves=1)
    if other_match == "is paused on your turn":
        await other.do(0, "pause")
    await expect(page.locator("#next-match")).to_be_hidden()
    await click_move(page, (await table.see(0))["legal"][0])
    await expect(page.locator("#next-match")).to_have_text("Another match is waiting for you")
    await tap(page, "#next-match")
    await page.wait_for_url(f"**/r/{other.code}")
