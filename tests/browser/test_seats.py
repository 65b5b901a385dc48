import asyncio

from playwright.async_api import expect

from scripts.harness.api import TIGER, Table
from scripts.harness.browser import caught_up, forget_last_tap, join, open_as, tap, until_live


async def test_a_reload_keeps_the_seat_the_secrets_and_the_choice(web, browsers):
    table = await Table.open(web)
    page = await open_as(await browsers.page(), table, 1)

    async def reload():
        await page.reload()
        await expect(page.locator("#join")).to_be_hidden()

    await reload()
    await expect(page.locator(".chair.mine")).to_contain_text("علی")
    await table.do(0, "start")
    await table.tip()
    await page.click("#steal")
    await expect(page.locator("#own-choice")).to_be_visible()
    await reload()
    await expect(page.locator("#own-choice .front")).to_contain_text("Steal")
    await table.play()
    await reload()
    await expect(page.locator("#rematch")).to_be_visible()


async def test_seven_fresh_browsers_at_once_get_six_seats_and_are_offered_a_game_for_all(site, web, browsers):
    table = await Table.open(web, players=1)
    await table.do(0, "stand")
    pages = [await browsers.page() for _ in range(7)]
    await asyncio.gather(*(join(page, f"{site.url}/r/{table.code}", f"Guest {n}") for n, page in enumerate(pages)))
    room = await table.see()
    for page in pages:
        await caught_up(page, room["version"])
    assert len({seat["name"] for seat in room["seats"]}) == 6
    for number, page in enumerate(pages):
        await expect(page.locator(".chair.mine bdi")).to_have_text(f"Guest {number}")
        await expect(page.locator("#seating-title")).to_have_text("How about Cheese Party?")
        await expect(page.locator("#prompt")).to_contain_text("Waiting for Sara")


async def test_one_seat_in_two_tabs(web, browsers):
    browsers.expects("409")
    table = await Table.open(web, start=True, informer="blind")
    first = await open_as(await browsers.page(), table, 1)
    second = await first.context.new_page()
    # Its socket never opens, so it still offers the choice after the other tab has made it.
    await second.route_web_socket("**/ws*", lambda socket: None)
    await open_as(second, table, 1)
    other = await open_as(await browsers.page(), table, 0)
    await second.route("**/live*", lambda route: None)
    await first.click("#steal")
    await expect(first.locator("#own-choice")).to_contain_text("Steal")
    await second.unroute("**/live*")
    await second.evaluate("document.getElementById('stay')?.click()")
    await expect(second.locator("#own-choice")).to_contain_text("Steal")
    await second.close()
    assert (await table.see(1))["view"]["choice"] == "steal"
    await expect(other.locator("#seat-1 .away")).to_have_count(0)


async def test_other_links_show_what_they_name_and_the_first_seat_is_kept(site, web, browsers):
    mine, theirs = await Table.open(web), await Table.open(web, TIGER, start=True, names=["Kian", "Leila"])
    await theirs.play()
    page = await open_as(await browsers.page(), mine, 1)
    await join(page, f"{site.url}/r/{theirs.code}", "Visitor")
    await expect(page.locator("#result")).to_contain_text("Kian")
    await page.click("#replay")
    await expect(page).to_have_title("Replay of Lady and the Tiger · Dorehami")
    await page.goto(f"{site.url}/r/{mine.code}")
    await expect(page.locator(".chair.mine")).to_contain_text("علی")


async def test_a_seat_reaches_a_second_browser_by_a_link_that_works_once(web, browsers):
    table = await Table.open(web, start=True)
    old = await open_as(await browsers.page(), table, 1)
    await tap(old, "#open-me", "#my-devices", "#add-device")
    link = await old.text_content("#private-link")
    assert link.rpartition("/")[2] not in old.url
    await old.reload()
    await expect(old.locator("#private-link")).to_have_text(link)
    assert (await web.get(link)).status_code == 200
    await until_live(await open_as(old, table, 1))

    new = await browsers.page()
    await new.goto(link)
    await new.click("#use-link")
    await tap(new, "#your-rooms a")
    await expect(new.locator("#own-place")).to_contain_text("علی")
    assert new.url.endswith(f"/r/{table.code}")
    await expect(old.locator("#device-news")).to_contain_text("A new device can now play as you.")
    await expect(old.locator("#own-place")).to_be_visible()
    assert ((await web.post(link)).status_code, (await table.see(1))["you"]) == (404, 1)


async def test_a_phone_whose_address_changes_keeps_its_seat(site, web):
    table = await Table.open(web, start=True, informer="blind")
    elsewhere = {"Cookie": f"dorehami={table.cookies[1]}", "X-Forwarded-For": "203.0.113.9", "User-Agent": "another"}
    move = {"type": "move", "match": 1, "turn": 1, "move": "stay"}
    assert (await web.post(f"/r/{table.code}/do", data=move, headers=elsewhere)).status_code == 303
    assert (await table.see(1))["view"]["choice"] == "stay"


async def test_a_frozen_page_is_current_on_waking_with_no_tap(web, browsers):
    table = await Table.open(web, players=3, start=True, informer="blind")
    page = await browsers.page()
    sockets, dead = [], []

    def relay(socket):
        server = socket.connect_to_server()
        sockets.append(socket)
        server.on_message(lambda frame: socket in dead or socket.send(frame))

    await page.route_web_socket("**/ws*", relay)
    await open_as(page, table, 0)
    await until_live(page)
    # A locked phone's socket dies without a word.
    dead.extend(sockets)
    phone = await page.context.new_cdp_session(page)
    await phone.send("Page.setWebLifecycleState", {"state": "frozen"})
    for who in (1, 2):
        version = (await table.move(who, "stay"))["version"]
    await phone.send("Page.setWebLifecycleState", {"state": "active"})
    await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    await caught_up(page, version)
    await expect(page.locator("#prompt")).to_contain_text("Everyone is waiting for you.")


async def test_thats_me_gets_a_seat_back_in_a_new_browser(site, web, browsers):
    browsers.expects("409")
    table = await Table.open(web, start=True)
    old, host = [await open_as(await browsers.page(), table, who) for who in (1, 0)]
    new = await open_as(await browsers.page(), table, None)
    await new.click("#way-in")
    await expect(new.locator("#thats-me")).to_be_hidden()
    await new.fill("#name", "علي")
    await new.click("#come-in")
    await forget_last_tap(new)
    await new.click("#thats-me")
    number = (await table.until(lambda room: room["claims"], 1))["claims"][0]["claim"]
    await expect(new.locator("#own-claim")).to_contain_text(f"number {number}")
    await expect(old.locator(".claim")).to_contain_text(f"number {number}")
    await expect(host.locator(".claim")).to_have_count(0)
    await old.click(".claim .approve")
    await expect(new.locator("#own-place")).to_contain_text("علی")
    await expect(old.locator(".claim")).to_have_count(0)
    await expect(old.locator("#own-place")).to_contain_text("علی")


async def test_a_player_picks_a_face_and_another_name(web, browsers):
    table = await Table.open(web)
    page = await open_as(await browsers.page(), table, 1)
    await tap(page, "#open-me", "#profile > summary", "#face-choice-6")
    await page.fill("#new-name", "Alireza")
    await page.keyboard.press("Enter")
    await expect(page.locator("#me-sheet")).to_be_hidden()
    assert (await table.see())["members"][1] == {"member": 2, "name": "Alireza", "face": 6}


async def test_a_browser_that_blocks_cookies_takes_no_seat_and_is_told_why(web, browsers):
    browsers.expects("422")
    table, page = await Table.open(web), await browsers.page()
    await open_as(page, table, None)
    for number in range(3):
        await page.context.clear_cookies()
        await page.fill("#name", f"Guest {number}")
        async with page.expect_response("**/join"):
            await page.keyboard.press("Enter")
        await expect(page.locator("#notice")).to_contain_text("Allow cookies")
    assert len((await table.see())["members"]) == 2


async def test_leaving_from_a_sheet_closes_it(web, browsers):
    table = await Table.open(web)
    page = await open_as(await browsers.page(), table, 1)
    await tap(page, "#open-me", "#leaving > summary", "#leave-check summary", "#leave")
    await expect(page.locator("#join")).to_be_visible()
    await expect(page.locator("#me-sheet")).to_be_hidden()
