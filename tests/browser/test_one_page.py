"""One page serves a whole evening: changing table, watching and going to the hall load nothing."""

import re

import pytest
from playwright.async_api import expect

from scripts.harness.api import CHEESE, TIGER, Table, client
from scripts.harness.browser import mark, open_as, tap, until_live
from scripts.harness.party import Party
from tests.browser.test_night_screens import play_out
from tests.support.devices import Browser
from tests.support.in_process import with_movable_clock


@pytest.fixture(scope="module")
async def own(tmp_path_factory):
    async with with_movable_clock(f"sqlite:///{tmp_path_factory.mktemp('own')}/site.db") as site:
        yield site


@pytest.fixture
async def api(own):
    async with client(own.url) as http:
        yield http


async def is_at(page, address):
    await expect(page.locator("#whereabouts")).to_have_attribute("data-screen", address)
    assert await page.evaluate("location.pathname + location.search") == address


async def during_a_night(web, browsers, polls=False, **night):
    party, page = await Party.of(web, 2), await browsers.page()
    await party.start_night([CHEESE, CHEESE], **night)
    (table,) = await party.tables()
    if polls:
        await page.route_web_socket("**/ws*", lambda socket: socket.close())
    await open_as(page, party, 1)
    await is_at(page, f"/r/{table.code}")
    await page.wait_for_selector("html[data-ready]")
    return party, table, page


@pytest.mark.parametrize("polls", [False, True], ids=["by socket", "by polling"])
async def test_a_half_typed_line_survives_the_next_deal_and_is_said_at_the_new_table(web, browsers, polls):
    party, table, page = await during_a_night(web, browsers, polls, break_seconds=3)
    was_reloaded = await mark(page)
    await tap(page, "#open-chat")
    await page.fill("#message", "half a")
    await play_out(table)
    await party.until(lambda room: room["night"]["round"] == 2, 0)
    (second,) = await party.tables()
    await is_at(page, f"/r/{second.code}")
    await page.keyboard.type(" line")
    await page.keyboard.press("Enter")
    await expect(page.locator("#chat-lines .said")).to_have_text(["half a line"])
    await page.keyboard.press("Escape")
    await tap(page, "#stay")
    await second.until(lambda room: room["view"]["choice"] == "stay", 1)
    assert not await was_reloaded()


async def test_the_hall_back_forward_and_a_reload_do_what_people_expect(web, browsers):
    party, table, page = await during_a_night(web, browsers)
    hall, own, was_reloaded, sockets = f"/r/{party.code}?hall", f"/r/{table.code}", await mark(page), []
    page.on("websocket", lambda socket: sockets.append(socket))
    await tap(page, "#open-people")
    await page.keyboard.press("Escape")
    await tap(page, "#to-hall")
    await is_at(page, hall)
    await tap(page, "#open-people")
    await page.go_back()
    await expect(page.locator(".sheet.open")).to_have_count(0)
    await is_at(page, hall)
    await page.go_back()
    await is_at(page, own)
    await expect(page.locator("#stay")).to_be_visible()
    await page.go_forward()
    await is_at(page, hall)
    assert (await was_reloaded(), sockets) == (False, [])
    assert await page.get_attribute("#other-language", "href") == f"{hall}&lang=fa"
    await page.reload()
    await until_live(page)
    await is_at(page, hall)


async def test_back_to_a_table_that_is_over_leads_to_ones_own_and_a_new_socket_stays_there(web, browsers):
    party, table, page = await during_a_night(web, browsers, break_seconds=3)
    await tap(page, "#to-hall")
    await is_at(page, f"/r/{party.code}?hall")
    await play_out(table)
    await party.until(lambda room: room["night"]["round"] == 2, 0)
    own = f"/r/{(await party.tables())[0].code}"
    await is_at(page, own)
    await page.go_back()
    await page.wait_for_url(f"**{own}")
    async with page.expect_websocket() as opening:
        await page.evaluate("dispatchEvent(new Event('offline'))")
    assert f"{own}/ws" in (await opening.value).url


async def test_a_closed_sheet_keeps_nothing_of_the_last_screen_and_a_hint_is_asked_at_the_new_table(web, browsers):
    party, table, page = await during_a_night(web, browsers)
    await tap(page, "#open-me")
    await expect(page.locator("#own-seat")).to_be_attached()
    await page.keyboard.press("Escape")
    assert await page.get_attribute("#ask-hint", "hx-post") == f"/r/{table.code}/hint"
    await tap(page, "#to-hall")
    await is_at(page, f"/r/{party.code}?hall")
    await expect(page.locator("#me-body")).to_be_empty()


async def test_a_result_gives_way_to_the_hall_and_back_does_not_return_to_it(web, browsers):
    party, table, page = await during_a_night(web, browsers, break_seconds=600)
    was_reloaded, steps = await mark(page), await page.evaluate("history.length")
    await play_out(table)
    await expect(page.locator("#result")).to_be_visible()
    await page.keyboard.press("Shift")
    await is_at(page, f"/r/{party.code}")
    assert (await was_reloaded(), await page.evaluate("history.length")) == (False, steps)


async def test_going_back_to_a_slow_table_tells_what_was_missed_with_no_page_load(web, browsers):
    party, page = await Party.of(web, 3), await browsers.page()
    opened = await party.do(0, "open_table", game=TIGER, members=[2, 3], settings={"turn_seconds": 86400})
    (table,) = await party.tables()
    await party.do(0, "start_tables")
    await open_as(page, party, 1)
    await is_at(page, own := f"/r/{opened['table']}")
    await page.wait_for_selector("html[data-ready]")
    was_reloaded = await mark(page)
    await tap(page, "#to-hall")
    await is_at(page, f"/r/{party.code}?hall")
    await table.play(moves=2)
    await page.go_back()
    await is_at(page, own)
    await expect(page.locator("#catch-up > li")).to_have_count(1)
    await tap(page, "#caught-up")
    await expect(page.locator(".sheet.open")).to_have_count(0)
    assert not await was_reloaded()
    await page.reload()
    await expect(page.locator("#catch-up")).to_have_count(0)


@pytest.mark.parametrize("where", ["", "/group"], ids=["the room", "the group's page"])
@pytest.mark.parametrize(
    ("deed", "words"),
    [
        ("deleted", "closed|No room"),
        ("closed", "been closed"),
        ("removed", "removed you"),
        ("signed out", "signed out"),
    ],
)
async def test_every_page_of_a_group_follows_it_and_says_why(own, api, browsers, where, deed, words):
    browsers.expects("status of 4")
    table, page = await Table.open(api), await browsers.page()
    await open_as(page, table, 1)
    await page.goto(f"{own.url}/r/{table.code}{where}")
    await until_live(page)
    if deed == "signed out":
        phone = Browser(api, table.cookies[1])
        await (await phone.added()).sign_out(await phone.name())
    elif deed == "closed":
        await own.services.owner.close_room(table.code, "")
    else:
        await (table.do(0, "delete_room") if deed == "deleted" else table.do(0, "kick", member=2))
    await expect(page.locator("main")).to_contain_text(re.compile(words), use_inner_text=True)
    if deed == "signed out":
        await page.wait_for_selector("html[data-ready]")
        await page.mouse.click(5, 300)
        await expect(page.locator("#notice")).to_be_empty()
