import sqlite3
from contextlib import closing

from playwright.async_api import expect

from app.service.people.callers import Caller
from scripts.harness.api import TIGER, Table, eventually
from scripts.harness.browser import choose_rules, forget_last_tap, open_as, tap, until_live


async def gone_for(site, table, who, seconds):
    """Ages what the server has seen of someone whose pages are closed, so that the test need not wait."""
    key = Caller(cookie=table.cookies[who]).key, Caller(token=table.tokens[who]).key

    async def aged():
        with closing(sqlite3.connect(site.database_url.removeprefix("sqlite:///"), timeout=10)) as database, database:
            rows = database.execute(
                "SELECT left_at FROM presence WHERE room = ? AND viewer IN (?, ?)", (table.code, *key)
            )
            if not (left := [left_at for (left_at,) in rows]) or None in left:
                return False
            older = "UPDATE presence SET left_at = left_at - ? WHERE room = ? AND viewer IN (?, ?)"
            database.execute(older, (1000 * seconds, table.code, *key))
            return database.execute("UPDATE stirs SET count = count + 1 WHERE room = ?", (table.code,))

    await eventually(aged)


async def test_when_the_host_closes_the_browser_all_see_it_and_after_a_minute_another_takes_the_role(
    site, web, browsers
):
    table = await Table.open(web)
    host, guest = [await open_as(await browsers.page(), table, who) for who in (0, 1)]
    await host.reload()
    await until_live(host)
    await expect(guest.locator("#prompt")).to_have_text("Waiting for Sara to start.")
    await host.context.close()
    await gone_for(site, table, 0, seconds=10)
    await expect(guest.locator("#prompt")).to_have_text("Waiting for Sara, the host, who is offline.")
    await expect(guest.locator("#become-host")).to_have_count(0)
    await gone_for(site, table, 0, seconds=60)
    await guest.click("#become-host")
    await expect(guest.locator("#start")).to_be_enabled()


async def test_a_removed_players_tab_is_told_and_loses_its_secrets(web, browsers):
    table = await Table.open(web, players=3, start=True, informer="blind")
    host, removed = [await open_as(await browsers.page(), table, who) for who in (0, 2)]
    await tap(host, "#open-people")
    await host.click("#member-3 > summary")
    await forget_last_tap(host)
    await host.dblclick("#remove-3 summary")
    await expect(host.locator("#remove-3 p")).to_contain_text("a bot takes their seat")
    assert len((await table.see())["members"]) == 3
    await forget_last_tap(host)
    await host.click("#remove-3 button")
    await expect(removed.locator("#farewell")).to_have_text(
        "The host has removed you from this room. Only they can let you back in."
    )
    await expect(removed.locator("#own-place, [name=move]")).to_have_count(0)
    await table.until(lambda room: room["awaited"] == [0, 1])


async def test_muting_asks_first(web, browsers):
    table = await Table.open(web)
    await table.do(1, "chat", text="hello")
    host = await open_as(await browsers.page(), table, 0)
    await tap(host, "#open-people")
    await host.click("#member-2 > summary")
    await forget_last_tap(host)
    await host.dblclick("#mute-2 summary")
    await expect(host.locator("#mute-2 p")).to_contain_text("is deleted")
    assert len((await table.see(0))["chat"]) == 1
    await forget_last_tap(host)
    await host.click("#mute-2 button")
    await table.until(lambda room: not room["chat"], 0)


async def test_a_bot_stands_in_for_a_silent_informer_who_takes_the_seat_back_on_return(site, web, browsers):
    table = await Table.open(web, start=True)
    informer = (await table.see())["view"]["informer"]
    other = await open_as(await browsers.page(), table, 1 - informer)
    await gone_for(site, table, informer, seconds=10)
    await other.click("#stand-in")
    await expect(other.locator("#stand-ins")).to_contain_text("A bot is standing in for")
    await expect(other.locator(f"#seat-{informer} .name")).to_contain_text("bot")
    await expect(other.locator("#steal")).to_be_visible()
    await open_as(await browsers.page(), table, informer)
    await table.until(lambda room: room["stand_ins"] == [])


async def test_the_last_to_choose_is_told_and_the_others_read_whom_they_wait_for(web, browsers):
    table = await Table.open(web, players=3, start=True, informer="blind")
    first, last = [await open_as(await browsers.page(), table, who) for who in (0, 2)]
    await first.click("#stay")
    await expect(first.locator("#prompt")).to_contain_text("Waiting for علی and Maryam.")
    await expect(first).to_have_title("Cheese Thief · Dorehami")
    await table.move(1, "stay")
    await expect(last.locator("#prompt")).to_contain_text("Everyone is waiting for you.")
    await expect(last).to_have_title("Your turn! · Cheese Thief · Dorehami")


async def test_every_screen_follows_a_switch_from_five_at_cheese_to_tiger(web, browsers):
    table = await Table.open(web, players=5, start=True, deck="single")
    host, fifth, spectator = [await open_as(await browsers.page(), table, who) for who in (0, 4, None)]
    tv = await open_as(await browsers.page(size=(1280, 720)), table, 0, "/tv")
    await expect(host.locator("#head-count")).to_contain_text("1")
    await table.play()
    await host.click("#rematch")
    await expect(tv.locator("#tv-invitation .qr svg")).to_be_visible()
    await choose_rules(host, f"#game-{TIGER}")
    await tap(host, "#open-host", "#option-winner-stays", "#host-sheet [data-closes]")
    await expect(fifth.locator("#in-line bdi")).to_have_text(["Maryam", "نیما", "Kian"])
    await tap(host, "#start")
    for page in (host, fifth, spectator, tv):
        await expect(page.locator(".lane")).to_have_count(3)
        await expect(page.locator("#hand")).to_have_count(1 if page is host else 0)
    await expect(fifth.locator("#join")).to_be_hidden()


async def test_a_hidden_tab_that_asked_is_called_on_its_turn(web, browsers):
    browsers.expects("Push API in incognito")
    table = await Table.open(web, informer="blind")
    page = await browsers.page()
    await page.add_init_script("""window.calls = [];
        window.Notification = class { static permission = "granted"; static requestPermission = async () => "granted";
            constructor(title, { renotify }) { calls.push(renotify && title); } };""")
    await open_as(page, table, 1)
    await tap(page, "#open-me", "#prefer-push")
    await expect(page.locator("#prefer-push")).to_have_attribute("aria-checked", "true")
    await page.evaluate("Object.defineProperty(document, 'hidden', { value: true })")
    await table.do(0, "start")
    await table.move(0, "stay")
    await expect(page.locator("#prompt")).to_contain_text("Everyone is waiting")
    assert await page.evaluate("calls") == ["Your turn! · Cheese Thief · Dorehami"]


async def test_where_alerts_cannot_work_their_switch_stays_off_and_says_why(web, browsers):
    table, page = await Table.open(web), await browsers.page()
    await page.add_init_script("delete window.Notification")
    await open_as(page, table, 0)
    await tap(page, "#open-me", "#prefer-push")
    await expect(page.locator("#push-offer p:visible")).to_contain_text("cannot reach this browser")
    await expect(page.locator("#push-offer")).to_be_in_viewport(ratio=1)
    await expect(page.locator("#prefer-push")).to_have_attribute("aria-checked", "false")


async def test_those_whom_a_host_leaves_paused_are_offered_a_way_on(site, web, browsers):
    table = await Table.open(web, start=True)
    guest = await open_as(await browsers.page(), table, 1)
    await until_live(guest)
    await table.do(0, "pause")
    await gone_for(site, table, 0, seconds=10)
    await expect(guest.locator("#holdup")).to_contain_text("not back in a minute")
    await gone_for(site, table, 0, seconds=60)
    await guest.click("#resume")
    await table.until(lambda room: not room["paused"])


async def test_a_tv_in_the_hosts_browser_is_nobody(site, web, browsers):
    table = await Table.open(web)
    guest = await open_as(await browsers.page(), table, 1)
    tv = await open_as(await browsers.page(size=(1280, 720)), table, 0, "/tv")
    await until_live(tv)
    await gone_for(site, table, 0, seconds=10)
    assert (await tv.request.get(f"{tv.url}/live")).ok
    await guest.reload()
    await expect(guest.locator("#prompt")).to_contain_text("who is offline")
    await expect(guest.locator("#head-count")).to_have_count(0)


async def test_with_no_script_someone_who_is_thinking_stays_online(web, browsers):
    table, page = await Table.open(web, start=True, informer="blind"), await browsers.page(java_script_enabled=False)
    await open_as(page, table, 0)
    await page.wait_for_load_state()
    async with page.expect_response("**/here") as beat:
        pass
    assert (await beat.value).ok
