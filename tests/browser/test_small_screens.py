"""What matters stays in sight on a short phone, with animations on."""

import pytest
from playwright.async_api import expect

from scripts.harness.api import CHEESE, TIGER, Table
from scripts.harness.browser import open_as, until_live
from tests.browser.test_everyone import OUT_OF_REACH
from tests.support.devices import Device

WIDTH, HEIGHT = 360, 740


async def small_phone(browsers, table, who, language="en"):
    page = await browsers.page(language, size=(WIDTH, HEIGHT), reduced_motion="no-preference")
    await until_live(await open_as(page, table, who))
    return page


async def test_a_bubble_at_the_screens_edge_can_be_read_whole(web, browsers):
    table = await Table.open(web, TIGER, start=True)
    page = await small_phone(browsers, table, 0, "fa")
    await table.do(1, "chat", text="I think you are bluffing on row one")
    cut_off = await page.locator(".pop-up").evaluate(
        "(it) => [it.scrollHeight - it.clientHeight, Math.max(0, it.offsetLeft + it.offsetWidth - innerWidth)]"
    )
    assert cut_off == [0, 0]


async def test_what_revealing_means_is_in_sight_before_it_is_confirmed(web, browsers):
    table = await Table.open(web, TIGER, start=True, turn_seconds=60)
    page = await small_phone(browsers, table, (await table.see())["view"]["to_move"])
    await page.locator("#reveal-check summary").dispatch_event("click")
    for part in ("#reveal-meaning", "#reveal"):
        await expect(page.locator(part)).to_be_in_viewport(ratio=1)


async def test_a_new_line_of_chat_moves_only_a_reader_who_is_at_the_end(web, browsers):
    table = await Table.open(web)
    for number in range(16):
        await table.do(1, "chat", text=f"old {number}")
    page = await small_phone(browsers, table, 0)
    lines = page.locator("#chat-lines > li")
    await page.click("#open-chat")
    await table.do(1, "chat", text="followed")
    await expect(lines.nth(16)).to_be_in_viewport()
    await page.locator("#chat-lines").evaluate(
        "(it) => new Promise((done) => { it.onscroll = done; it.scrollTo(0, 0) })"
    )
    await table.do(1, "chat", text="left below")
    await expect(page.locator(".pop-up")).to_contain_text("left below")
    await expect(lines.first).to_be_in_viewport()


@pytest.mark.parametrize("language", ["en", "fa"])
@pytest.mark.parametrize(("game", "players"), [(CHEESE, 6), (TIGER, 2)])
async def test_news_of_another_device_leaves_every_seat_and_move_in_reach(web, browsers, game, players, language):
    table = await Table.open(web, game, players, start=True)
    mover = (await table.see())["awaited"][0]
    page = await open_as(await browsers.page(language, size=(WIDTH, 640)), table, mover)
    await until_live(page)
    await Device(web, table.cookies[mover]).added()
    await expect(page.locator("#device-news")).to_be_in_viewport(ratio=1)
    assert await page.evaluate(OUT_OF_REACH) == []
