import pytest
from playwright.async_api import expect

from scripts.harness.api import TIGER, Table
from scripts.harness.browser import RECORD_SOUNDS, caught_up, forget_last_tap, open_as, tap, until_live


async def test_typing_is_never_disturbed_and_chat_survives_a_reload(web, browsers):
    table = await Table.open(web)
    page, other = (
        await open_as(await browsers.page(), table, 0),
        await open_as(await browsers.page("fa"), table, 1),
    )
    await page.click("#open-chat")
    await page.locator("#message").press_sequentially("<i>hel")
    await table.do(0, "start")
    await table.do(1, "chat", text="سلام")
    await expect(page.locator("#chat-lines")).to_contain_text("سلام")
    await page.keyboard.type("lo")
    await page.keyboard.press("Enter")
    await expect(page.locator("#message")).to_have_value("")
    await expect(other.locator("#unread")).to_have_text("۱")
    await other.reload()
    assert await other.locator("#chat-lines .said").all_text_contents() == ["سلام", "<i>hello"]


async def test_a_reaction_pops_up_at_its_seat_in_each_readers_language(web, browsers):
    table = await Table.open(web, players=4, start=True)
    page, other = await open_as(await browsers.page(), table, 1), await open_as(await browsers.page("fa"), table, 0)
    await until_live(other)
    await tap(page, "#open-chat", "#react-liar")
    await expect(other.locator(".pop-up")).to_have_text("🤥 دروغ‌گو!")
    bubble, seat = (
        await other.locator(".pop-up").bounding_box(),
        await other.locator("#seat-1 .portrait").bounding_box(),
    )
    assert bubble["x"] < seat["x"] + seat["width"] / 2 < bubble["x"] + bubble["width"]
    assert seat["y"] < bubble["y"] < seat["y"] + seat["height"]


async def test_secrets_stay_covered_until_pressed_the_sealed_choice_too(web, browsers):
    table = await Table.open(web, start=True)
    page = await open_as(await browsers.page(), table, (await table.see())["view"]["informer"])
    await tap(page, "#open-me")
    await page.click("#prefer-covered")
    await page.reload()
    secrets = page.locator(".secret > .front:visible")
    await tap(page, "#tip-cat", "#stay")
    await expect(page.locator("#own-choice .back")).to_be_visible()
    await expect(secrets).to_have_count(0)
    await page.hover("#top-card .card")
    await page.mouse.down()
    await expect(secrets).to_have_count(2)
    await page.mouse.up()
    await expect(secrets).to_have_count(0)

    tiger = await Table.open(web, TIGER, start=True)
    await tiger.play(lambda room: room["legal"][0], moves=2)
    await open_as(page, tiger, 0)
    await expect(page.locator(".secret")).to_have_count(7)
    await expect(secrets).to_have_count(0)


@pytest.mark.parametrize(("system", "chosen"), [("light", "dark"), ("dark", "light")])
async def test_the_theme_switch_overrules_the_system_and_outlasts_a_reload(web, browsers, system, chosen):
    table, ink = await Table.open(web), "getComputedStyle(document.body).color"
    page, model = [await open_as(await browsers.page(color_scheme=theme), table, 0) for theme in (system, chosen)]
    assert await page.evaluate(ink) != await model.evaluate(ink)
    await tap(page, "#open-me")
    await page.click("#prefer-dark")
    await page.reload()
    assert await page.evaluate(ink) == await model.evaluate(ink)
    await expect(page.locator("#prefer-dark")).to_have_attribute("aria-checked", str(chosen == "dark").lower())


async def test_the_informer_hears_the_same_on_a_cat_as_on_a_cheese_and_nothing_when_muted(web, browsers):
    page = await browsers.page()
    await page.add_init_script(RECORD_SOUNDS)
    heard = {}
    while len(heard) < 2:
        table = await Table.open(web, deck="even")
        await open_as(page, table, 0)
        await until_live(page)
        await page.click("#seating-title")
        await page.wait_for_function("() => window.canSound")
        await page.click("#start")
        room = await table.until(lambda room: room["view"], who=0)
        await caught_up(page, room["version"])
        if room["view"]["card"]:
            heard[room["view"]["card"]] = await page.evaluate("notes")
    assert heard["cat"] == heard["cheese"] != []
    await tap(page, "#open-me", "#mute", "#me-sheet [data-closes]")
    await table.play(moves=3)
    await expect(page.locator("#recap-1")).to_be_visible()
    assert await page.evaluate("notes") == heard["cat"]


async def test_a_first_use_tip_shows_until_its_decision_has_once_been_made(web, browsers):
    table = await Table.open(web, start=True, informer="blind")
    page = await open_as(await browsers.page(), table, 0)
    await expect(page.locator(".first-use")).to_be_visible()
    await page.click("#stay")
    await table.move(1, "stay")
    await expect(page.locator("#recap")).to_contain_text("Nobody stole")
    await expect(page.locator(".first-use")).to_be_hidden()
    await tap(page, "#open-rules")
    await expect(page.locator("#rules-in-force")).to_contain_text("Nobody sees the card")


async def test_the_last_piece_brings_a_warning_and_a_reveal_that_ends_the_match_asks_first(web, browsers):
    table = await Table.open(web, TIGER, start=True)
    second = 1 - (await table.see())["view"]["to_move"]
    await table.play(lambda room: next(m for m in room["legal"] if f"place {1 + room['turn'] % 3}" in m), moves=14)
    await table.move(1 - second, "reveal")
    page = await open_as(await browsers.page(), table, second)
    await expect(page.locator("#prompt .warning")).to_contain_text("your goal is still hidden")
    await expect(page.locator("#reveal")).to_be_hidden()
    await page.dblclick("#reveal-check summary")
    await expect(page.get_by_text("Revealing now ends the match. Sure?")).to_be_visible()
    assert (await table.see())["status"] == "playing"
    await forget_last_tap(page)
    await page.click("#reveal")
    await expect(page.locator("#result")).to_contain_text("Both goals were revealed.")


async def test_the_second_tap_of_a_double_tap_does_not_answer_the_next_round(web, browsers):
    table = await Table.open(web, start=True, informer="blind")
    await table.move(1, "stay")
    page = await browsers.page(has_touch=True)
    await page.clock.install()
    await until_live(await open_as(page, table, 0))
    await page.clock.pause_at((await page.evaluate("Date.now()")) / 1000 + 1)
    for _ in range(2):
        box = await page.locator("#steal").bounding_box()
        await page.touchscreen.tap(box["x"] + 30, box["y"] + box["height"] - 10)
        await caught_up(page, (await table.until(lambda room: room["turn"] == 2))["version"])
    await page.clock.run_for(800)
    await page.tap("#stay")
    assert (await table.until(lambda room: room["view"]["choice"], 0))["view"]["choice"] == "stay"


async def test_an_informer_has_one_decision_at_a_time_and_their_record_is_a_tap_on_their_face(web, browsers):
    table = await Table.open(web, start=True)
    informer = (await table.see())["view"]["informer"]
    card, page = (await table.see(informer))["view"]["card"], await open_as(await browsers.page(), table, informer)
    controls = page.locator(".dock :is(button, input:not([type=hidden]))")
    await expect(controls).to_have_text(["It's cheese!", "It's a cat!"])
    await tap(page, "#tip-cat")
    await expect(controls).to_have_text(["Steal", "Stay"])
    await table.play(lambda room: "stay", moves=2)
    await tap(page, f"#seat-{informer} .to-record")
    await expect(page.locator(f"#record-{informer} small")).to_have_text(
        "True tips: 1. Lies: 0." if card == "cat" else "True tips: 0. Lies: 1."
    )
    await expect(page.locator(".mouse-card")).to_have_text(
        str((await table.see(informer))["view"]["players"][informer]["mouse"])
    )
    await table.tip()
    await table.play(lambda room: "stay", moves=2)
    await expect(page.locator("#history li")).to_have_count(2)


async def test_where_bluffing_is_forced_only_the_rows_that_fit_are_offered(web, browsers):
    table = await Table.open(web, TIGER, start=True, bluffing="forced")
    mover = (await table.see())["view"]["to_move"]
    page, legal = await open_as(await browsers.page(), table, mover), (await table.see(mover))["legal"]
    for colour in {move.split()[2] for move in legal if move != "reveal"}:
        await page.check(f"#choose-{colour}")
        offered = await page.locator(".row-button:visible:enabled").evaluate_all("all => all.map(row => row.value)")
        assert [f"{row} {colour}" for row in offered] == [move for move in legal if move.endswith(colour)]


async def test_a_double_tap_makes_one_room_one_bot_and_one_line(site, web, browsers):
    page, posts = await browsers.page(cdn="served"), []
    page.on("request", lambda request: request.method == "POST" and posts.append(request.url.rpartition("/")[2]))
    await page.goto(f"{site.url}/new", wait_until="networkidle")
    await page.fill("#name", "Sara")
    await page.dblclick("#create", delay=40)
    await until_live(page)
    await tap(page, "#free-seat")
    await forget_last_tap(page)
    await page.dblclick("#add-easy", delay=60)
    await expect(page.locator("#chair-2")).to_be_visible()
    await tap(page, "#open-chat")
    await page.fill("#message", "hello")
    await page.dblclick("#send")
    await expect(page.locator("#chat-lines li")).to_have_count(1)
    assert posts == ["rooms", "do", "do"]


async def test_preferences_are_set_by_the_server_so_that_safari_keeps_them(web, browsers):
    page = await open_as(await browsers.page(), await Table.open(web), 0)
    await tap(page, "#open-me")
    async with page.expect_response("**/preferences") as saving:
        await page.click("#prefer-covered")
    assert "dorehami_prefs=covered; Max-Age=34560000" in await (await saving.value).header_value("set-cookie")
