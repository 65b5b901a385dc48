"""A match over days, as its players' browsers show it."""

import json
import re
import time

import pytest
from playwright.async_api import expect

from scripts.harness.api import TIGER, Table, client, eventually
from scripts.harness.browser import (
    PLAIN_HOST,
    caught_up,
    choose_rules,
    click_move,
    forget_last_tap,
    mark,
    open_as,
    tap,
    until_live,
)
from scripts.harness.push import PushService
from scripts.harness.server import Server

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) AppleWebKit/605.1.15 Version/17.0 Mobile Safari/604.1"


async def waiting_for_its_host(web, cookie=None, **settings):
    table = await Table.open(
        web, TIGER, cookie=cookie, start=True, reveal="after_row", **{"turn_seconds": 86400, **settings}
    )
    await table.play(moves=(await table.see())["awaited"][0])
    return table


async def test_coming_back_shows_what_happened_then_the_decision_and_then_the_next_match(web, browsers):
    table = await waiting_for_its_host(web)
    later = await waiting_for_its_host(web, table.cookies[0], turn_seconds=604800)
    await Table.open(web, cookie=table.cookies[0])
    page = await open_as(await browsers.page(size=(360, 640), timezone_id="Asia/Tehran"), table, 0)
    await until_live(page)
    await page.keyboard.press("Escape")
    await table.play(moves=2)
    await caught_up(page, (await table.see())["version"])
    await page.goto("about:blank")
    await table.play(moves=2)

    await page.goto(str(web.base_url))
    links = page.locator("#your-rooms a")
    assert [await link.get_attribute("class") for link in await links.all()] == ["entry waits", "entry waits", "entry"]
    await expect(links.first).to_contain_text(re.compile(r"Until tomorrow at \d+:\d\d"))
    await links.first.click()
    await expect(page.locator("#catch-up > li")).to_have_count(1)
    await expect(page.locator("#catch-up")).to_contain_text("علی put a piece on row")
    await page.click("#caught-up")
    await until_live(page)
    await expect(page.locator("#holdup, .dot").locator("visible=true")).to_have_count(0)
    await click_move(page, (await table.see(0))["legal"][0])
    await expect(page.locator("#nudge-text")).to_contain_text(f"/r/{table.code}")
    await tap(page, "#next-match")
    await page.wait_for_url(f"**/r/{later.code}")


async def test_a_tab_that_was_long_out_of_sight_tells_what_was_missed_with_no_page_load(web, browsers):
    table, page = await waiting_for_its_host(web), await browsers.page()
    await until_live(await open_as(page, table, 1))
    await page.wait_for_selector("html[data-ready]")
    await page.keyboard.press("Escape")
    was_reloaded, look = await mark(page), 'document.dispatchEvent(new Event("visibilitychange"))'
    await page.evaluate(f'Object.defineProperty(document, "hidden", {{ value: true, configurable: true }}); {look}')
    await table.do(0, "chat", text="Tea, anyone?")
    await expect(page.locator("#chat-lines li")).to_have_count(1)
    await page.evaluate(f"const now = Date.now; Date.now = () => now() + 3600000; delete document.hidden; {look}")
    await expect(page.locator("#catch-up-sheet.open #unread-lines")).to_have_text("One new message")
    assert not await was_reloaded()


async def test_the_host_picks_over_days_and_a_player_resigns_after_a_question(web, browsers):
    table = await Table.open(web)
    page = await open_as(await browsers.page("fa"), table, 0)
    await until_live(page)
    await choose_rules(page, "#over-days summary", "#set-turn_seconds-259200")
    await tap(page, "#start", "#open-me", "#resign-check summary")
    assert ((room := await table.see())["status"], room["settings"]["turn_seconds"]) == ("playing", 259200)
    await forget_last_tap(page)
    await page.click("#resign")
    await expect(page.locator("#outcome")).to_contain_text("Sara تسلیم شد.")
    await open_as(page, table, 0, "/m/1?step=1")
    for part in ("#caption", "#resignation"):
        await expect(page.locator(part)).to_contain_text("Sara تسلیم شد.")
    assert [one["won"] for one in (await web.get(f"{table.path}/standings")).json()["standings"]] == [1, 0]


@pytest.mark.parametrize(
    ("host", "words"), [("127.0.0.1", "Add to Home Screen"), (PLAIN_HOST, "cannot reach this browser")]
)
async def test_where_a_push_cannot_come_the_page_says_so(site, browsers, host, words):
    browsers.expects("Cross-Origin-Opener-Policy")
    async with client(site.url) as web:
        table, page = await waiting_for_its_host(web), await browsers.page(user_agent=IPHONE)
    address = f"http://{host}:{site.port}"
    await page.add_init_script("delete window.PushManager")
    await page.context.add_cookies([{"name": "dorehami", "value": table.cookies[0], "url": address}])
    await page.goto(f"{address}/r/{table.code}")
    await expect(page.locator("#push-offer p:visible")).to_contain_text(words)


async def test_a_tap_subscribes_and_the_service_worker_shows_what_the_server_sent(browsers, tmp_path):
    """Chromium's own push service cannot be reached, so `subscribe` is the stand-in's, and the push is handed over."""
    with PushService() as service, Server(f"sqlite:///{tmp_path}/site.db", push_origins=service.origin) as server:
        async with client(server.url) as web:
            table, phone, page = await waiting_for_its_host(web), service.phone(), await browsers.page("fa")
            await page.add_init_script(f"""
                let permission = "default";
                Object.defineProperty(Notification, "permission", {{ get: () => permission }});
                Notification.requestPermission = async () =>
                    (permission = navigator.userActivation.isActive ? "granted" : "denied");
                PushManager.prototype.subscribe = async (options) =>
                    (window.asked = options, {json.dumps(phone.subscription)});""")
            await open_as(page, table, 0)
            await until_live(page)
            await page.keyboard.press("Escape")
            assert await page.evaluate("Notification.permission") == "default"
            await page.click("#allow-push")
            await expect(page.locator("#push-offer")).to_be_hidden()
            await table.do(0, "describe", next_night=int(time.time() + 7200) * 1000)
            while "دور هم" not in (push := await phone.next())["body"]:
                pass
            assert await page.evaluate("asked.applicationServerKey") == push["signed by"]

            (worker,) = page.context.service_workers
            # Subscriptions belong to a scope, and earlier releases made theirs in this one.
            assert await worker.evaluate("registration.scope") == f"{server.url}/static/"
            await worker.evaluate("registration.showNotification = async (...shown) => (self.shown = shown)")
            devtools, registrations = await page.context.new_cdp_session(page), []
            devtools.on(
                "ServiceWorker.workerRegistrationUpdated", lambda told: registrations.extend(told["registrations"])
            )
            await devtools.send("ServiceWorker.enable")

            async def is_registered():
                return registrations

            which = {"origin": server.url, "registrationId": (await eventually(is_registered))[0]["registrationId"]}
            await devtools.send("ServiceWorker.deliverPushMessage", {**which, "data": json.dumps(push)})
            title, options = await eventually(lambda: worker.evaluate("self.shown"))
            assert (title, options["body"], options["data"]) == ("دورهمی", push["body"], f"{server.url}/r/{table.code}")
