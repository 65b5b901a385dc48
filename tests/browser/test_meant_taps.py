"""A tap that was meant for one screen never acts on the next. The page's clock is faked, to time each tap exactly."""

import pytest
from playwright.async_api import expect

from scripts.harness.api import CHEESE, TIGER, Table
from scripts.harness.browser import caught_up, click_move, open_as, tap, until_htmx_has, until_live
from tests.browser.test_one_phone import SECRETS, press
from tests.browser.test_scenes import names, watching


async def finger_on(page, selector):
    """Taps where that is, whatever lies over it or would make a test wait."""
    box = await page.locator(selector).bounding_box()
    await page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


async def acts(page, selector):
    await page.evaluate("() => { window.acted = false; addEventListener('submit', () => (acted = true), true) }")
    await finger_on(page, selector)
    return await page.evaluate("acted")


async def shared_phone(web, browsers):
    table = await Table.open(web, players=1, informer="blind")
    await table.do(0, "bring_guest", name="Ali")
    await table.do(0, "start")
    page = await watching(browsers, table, size=(360, 640))
    return table, page


@pytest.mark.parametrize("ending", ["runs out", "is skipped"])
async def test_a_tap_just_after_a_reveal_makes_no_move(web, browsers, ending):
    table = await Table.open(web, start=True, informer="blind")
    page = await watching(browsers, table)
    await table.play(lambda room: "stay", moves=2)
    await expect(page.locator(".scene")).to_be_visible()
    if ending == "is skipped":
        await finger_on(page, "#steal")
        await page.clock.run_for(600)
    while await page.locator(".scene").count():
        await page.clock.run_for(500)
    assert not await acts(page, "#steal")
    await page.clock.run_for(700)
    assert await acts(page, "#stay")
    assert (await table.until(lambda room: room["view"]["choice"], 0))["view"]["choice"] == "stay"


async def test_a_second_tap_to_skip_makes_no_move_in_a_lesson(site, browsers):
    page = await browsers.page(cdn="served", reduced_motion="no-preference")
    await page.clock.install()
    await page.goto(f"{site.url}/learn/{CHEESE}?step=1")
    await until_htmx_has(page, "form#move")
    await click_move(page, "steal")
    await expect(page.locator(".scene")).to_be_visible()
    await page.clock.pause_at(await page.evaluate("Date.now()") / 1000 + 0.5)
    await finger_on(page, ".scene .skip")
    await page.clock.run_for(600)
    assert not await acts(page, "[name=move] >> nth=0")


async def test_a_tap_for_a_question_that_has_just_been_replaced_does_not_answer_the_next(web, browsers):
    table, page = await Table.open(web, start=True, informer="blind"), await browsers.page()
    await page.clock.install()
    await table.move(1, "stay")
    await until_live(await open_as(page, table, 0))
    await page.clock.pause_at(await page.evaluate("Date.now()") / 1000 + 1)
    await caught_up(page, (await table.move(0, "stay"))["version"])
    assert not await acts(page, "#steal")


async def test_on_a_shared_phone_a_second_tap_neither_moves_nor_opens_the_next_side(web, browsers):
    table, page = await shared_phone(web, browsers)
    assert await acts(page, "#its-me")
    await expect(page.locator("#turn-away")).to_be_visible()
    await page.clock.run_for(600)
    assert not await acts(page, "#steal")
    await page.clock.run_for(700)
    assert await acts(page, "#stay")
    await expect(page.locator("#its-me")).to_be_visible()
    await page.clock.run_for(600)
    assert not await acts(page, "#its-me")
    await expect(page.locator(SECRETS)).to_have_count(0)
    await page.clock.run_for(700)
    assert await acts(page, "#its-me")
    assert len((await table.see())["awaited"]) == 1


async def test_a_press_that_got_no_quick_answer_is_dropped(web, browsers):
    browsers.expects("ERR_INTERNET_DISCONNECTED")
    table, page = await shared_phone(web, browsers)
    await page.context.set_offline(True)
    await tap(page, "#its-me")
    await page.clock.run_for(3000)
    await expect(page.locator("#notice")).to_contain_text("did not reach the server")
    await page.context.set_offline(False)
    await page.clock.resume()
    await until_live(page)
    await caught_up(page, (await table.do(0, "pause"))["version"])
    await expect(page.locator(SECRETS)).to_have_count(0)
    await press(page)


@pytest.mark.parametrize("who", [0, None], ids=["player", "stranger"])
async def test_a_page_plays_its_ending_out_though_someone_has_tapped_play_again(web, browsers, who):
    table = await Table.open(web, start=True, informer="open", empty_paws="out", deck="even", lost_cheese="aside")

    def is_last_move(room):
        return room["view"]["card"] == "cat" and not room["view"]["players"][1]["cheese"]

    while not is_last_move(room := await table.see()):
        await table.move(0, "stay")
        await table.move(1, "steal" if room["view"]["card"] == "cat" else "stay")
    await table.move(0, "stay")
    page = await watching(browsers, table, who)
    await caught_up(page, (await table.move(1, "steal"))["version"])
    await caught_up(page, (await table.do(1, "rematch", match=1))["version"])
    while await page.locator(".scene").count():
        await page.clock.run_for(1000)
    beats = names(await page.evaluate("beats"))
    assert (beats[:2], beats[-3:]) == (["suspense", "card"], ["out", "win", "ended"])


async def test_back_closes_a_sheet_and_only_then_leaves_the_match(site, web, browsers):
    table, page = await Table.open(web, start=True), await browsers.page()
    await page.goto(site.url)
    await until_live(await open_as(page, table, 0))
    for sheet in ("chat", "people"):
        await tap(page, f"#open-{sheet}")
        await expect(page.locator(f"#{sheet}-sheet")).to_be_visible()
        await page.evaluate("history.back()")
        await expect(page.locator(f"#{sheet}-sheet")).to_be_hidden()
        await expect(page).to_have_url(f"{site.url}/r/{table.code}")
    await tap(page, "#open-rules", "#rules-sheet [data-closes]")
    await page.evaluate("history.back()")
    await expect(page).to_have_url(f"{site.url}/")


async def test_two_quick_lines_on_a_slow_link_are_both_sent_in_their_order(web, browsers):
    table, held = await Table.open(web), []
    page = await open_as(await browsers.page(), table, 0)
    await tap(page, "#open-chat")
    await page.route("**/do", lambda route: held.append(route), times=1)
    for line in ("first", "second"):
        await page.locator("#message").press_sequentially(line)
        await page.keyboard.press("Enter")
    await expect(page.locator("#message")).to_have_value("")
    await held[0].continue_()
    await expect(page.locator("#chat-lines .said")).to_have_text(["first", "second"])


@pytest.mark.parametrize("has_script", [True, False], ids=["with script", "with none"])
async def test_enter_in_a_choice_makes_no_move(web, browsers, has_script):
    table = await Table.open(web, TIGER, start=True)
    before = await table.see()
    page = await open_as(await browsers.page(java_script_enabled=has_script), table, before["awaited"][0])
    for key in ("Space", "Enter"):
        await page.locator("#hand input").first.press(key)
    await page.press("#place-2", "Enter")
    after = await table.until(lambda room: room["turn"] > before["turn"])
    assert [len(row["pieces"]) for row in after["view"]["rows"]] == [0, 1, 0]


async def test_the_key_that_skips_a_reveal_makes_no_move(web, browsers):
    table = await Table.open(web, start=True, informer="blind")
    page = await open_as(await browsers.page(reduced_motion="no-preference"), table, 0)
    await until_live(page)
    await page.wait_for_selector("html[data-ready]")
    await page.clock.install()
    await page.clock.pause_at(await page.evaluate("Date.now()") / 1000 + 1)
    for who in (0, 1):
        await table.move(who, "stay")
    await page.wait_for_selector("html.staging")
    await page.evaluate("() => { window.acted = false; addEventListener('submit', () => (acted = true), true) }")
    await page.focus("#stay")
    await page.keyboard.press("Enter")
    assert await page.evaluate("[acted, document.documentElement.classList.contains('staging')]") == [False, False]
