import re

import pytest
from playwright.async_api import expect

from scripts.harness.api import CHEESE, TIGER, Table
from scripts.harness.browser import (
    PLAIN_HOST,
    add_bot,
    caught_up,
    create_room,
    forget_last_tap,
    hold_socket_moves,
    open_as,
    tap,
    until_live,
)


async def test_a_tap_while_offline_and_two_after_place_exactly_one_piece(web, browsers):
    browsers.expects("ERR_INTERNET_DISCONNECTED")
    table = await Table.open(web, TIGER, start=True)
    mover = (await table.see())["view"]["to_move"]
    page = await open_as(await browsers.page(), table, mover)
    await until_live(page)
    await page.check("[name=move_end][value=red]")
    await page.context.set_offline(True)
    await page.click("#place-1")
    await expect(page.locator("#connection")).to_contain_text("You are offline")
    await expect(page.locator("#notice")).to_contain_text("did not reach the server")
    await page.context.set_offline(False)
    await until_live(page)
    await forget_last_tap(page)
    await page.dblclick("#place-1")
    await expect(page.locator("#row-1 .piece")).to_have_count(1)
    version = (await table.move(1 - mover, "place 2 red"))["version"]
    await caught_up(page, version)
    await forget_last_tap(page)
    await page.click("#place-1")
    await expect(page.locator("#notice")).to_have_text("Pick one of your pieces first.")
    assert [len(row["pieces"]) for row in (await table.see())["view"]["rows"]] == [1, 1, 0]


@pytest.mark.parametrize("way", ["socket", "post"])
async def test_a_tap_that_arrives_late_does_not_land_in_a_later_turn(web, browsers, way):
    browsers.expects("409")
    table = await Table.open(web, start=True, informer="blind")
    page = await open_as(await browsers.page(), table, 0)
    held = []
    await hold_socket_moves(page)
    await page.route("**/do", lambda route: held.append(route))
    await page.click("#steal")
    await expect(page.locator("#steal")).to_contain_class("pending")
    await expect(page.locator("#own-choice")).to_have_count(0)
    if way == "post":
        async with page.expect_request("**/do"):
            await page.evaluate("dispatchEvent(new Event('offline'))")
    await table.move(0, "stay")
    await table.move(1, "stay")
    await (held[0].continue_() if way == "post" else page.evaluate("heldMoves[0]()"))
    await expect(page.locator("#notice")).to_contain_text("already chosen")
    assert (await table.see())["awaited"] == [0, 1]


@pytest.mark.parametrize("proxy", ["refuses", "swallows"])
async def test_with_no_working_socket_the_page_polls_and_can_be_played(web, browsers, proxy):
    table = await Table.open(web, informer="blind")
    page = await browsers.page()
    await page.clock.install()

    async def intercept(socket):
        if proxy == "refuses":
            await socket.close()

    await page.route_web_socket("**/ws*", intercept)
    await open_as(page, table, 0)
    await page.clock.fast_forward(5000)
    await expect(page.locator("body")).to_have_attribute("data-connection", "polling")
    await table.do(0, "start")
    await page.click("#steal")
    await table.move(1, "stay")
    await expect(page.locator("#recap")).to_contain_text("You stole")


async def test_the_heartbeat_notices_a_socket_that_has_gone_silent(web, browsers):
    table = await Table.open(web)
    page = await browsers.page()
    await page.clock.install()
    swallowing = []

    def relay(socket):
        server, number = socket.connect_to_server(), len(swallowing)
        swallowing.append(False)
        server.on_message(lambda frame: swallowing[number] or socket.send(frame))

    await page.route_web_socket("**/ws*", relay)
    await open_as(page, table, 0)
    await until_live(page)
    swallowing[0] = True
    version = (await table.do(0, "start"))["version"]
    await page.clock.run_for(13_000)
    await caught_up(page, version)


@pytest.mark.parametrize("cdn", ["refused", "hanging"])
async def test_with_every_other_host_blocked_the_table_is_live(site, web, browsers, cdn):
    page = await browsers.page(cdn=cdn)
    hosts = set()
    page.on("request", lambda request: hosts.add(request.url.split("/")[2]))
    table = Table(web, (await create_room(page, site.url, CHEESE, "Sara"))[-9:])
    await table.join("Ali")
    await page.click("#start")
    await expect(page.locator(".ring")).to_be_visible()
    assert hosts == {f"127.0.0.1:{site.port}", "cdn.jsdelivr.net"}


async def test_plain_http_on_home_wifi(site, browsers):
    browsers.expects("Cross-Origin-Opener-Policy")
    page = await browsers.page()
    link = await create_room(page, f"http://{PLAIN_HOST}:{site.port}", CHEESE, "Sara")
    await until_live(page)
    assert await page.evaluate("[isSecureContext, navigator.clipboard]") == [False, None]
    await expect(page.locator("#room-link")).to_have_text(re.compile(rf"^{re.escape(link)}\?key=\w{{32}}$"))
    link = await page.text_content("#room-link")
    await tap(page, "#invite")
    await expect(page.locator("#notice")).to_have_text("The link is copied. Paste it in any messenger.")
    await tap(page, "#open-invite")
    await expect(page.locator("#invite-body .qr svg")).to_be_visible()
    await expect(page.locator("#share-invite-link")).to_be_hidden()
    await tap(page, "#copy-invite-link")
    await expect(page.locator("#notice")).to_have_text("The link is copied.")
    await page.evaluate("document.execCommand = () => false; 0")
    await page.evaluate("window.prompt = (...shown) => (window.shown = shown); 0")
    await tap(page, "#copy-invite-link")
    await page.wait_for_function("(link) => window.shown?.[1] === link", arg=link)
    await page.keyboard.press("Escape")
    await add_bot(page, "easy")
    await tap(page, "#start")
    await expect(page.locator(".ring")).to_be_visible()


async def test_the_share_button_hands_the_link_to_the_phone(web, browsers):
    table = await Table.open(web)
    page = await browsers.page()
    await page.add_init_script("navigator.share = async (what) => { window.shared = what.url }")
    await open_as(page, table, 0)
    await tap(page, "#invite")
    assert await page.evaluate("shared") == (await table.see(0))["invitation"]


async def test_a_move_that_hangs_is_said_to_be_on_its_way_and_is_sent_again_within_three_seconds(web, browsers):
    table, page = await Table.open(web, start=True, informer="blind"), await browsers.page()
    await page.clock.install()
    await hold_socket_moves(await open_as(page, table, 0))
    await page.clock.pause_at(await page.evaluate("Date.now()") / 1000 + 1)
    await page.click("#steal")
    await page.clock.run_for(1000)
    await expect(page.locator("#notice")).to_have_text("Sending your move…")
    await tap(page, "#open-chat", "#react-laugh")
    assert not (await table.until(lambda room: room["chat"], 0))["view"]["choice"]
    await page.clock.run_for(1900)
    await expect(page.locator("#own-choice")).to_contain_text("Steal")
    await expect(page.locator("#notice")).to_be_empty()
