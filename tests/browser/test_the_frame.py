"""What the explorer cannot judge of a table's frame: time, the keyboard, and what a browser refuses."""

import pytest
from playwright.async_api import expect

from scripts.harness.api import CHEESE, TIGER, Table
from scripts.harness.browser import PLAIN_HOST, caught_up, click_move, forget_last_tap, open_as, tap, until_live
from scripts.harness.party import Party
from tests.browser.test_meant_taps import acts
from tests.browser.test_scenes import watching

NOTE_LOCKS = """window.locks = [];
WakeLock.prototype.request = async () => {
  if (window.refuses) throw new DOMException("", "NotAllowedError");
  const lock = { released: false, release: () => (lock.released = true) };
  locks.push(lock);
  return lock;
};"""


async def ready(page):
    await until_live(page)
    await page.wait_for_selector("html[data-ready]")
    return page


@pytest.mark.parametrize("size", [(360, 640), (375, 667), (390, 664)])
async def test_the_newest_line_and_the_field_stay_in_view_when_the_keyboard_comes_up(web, browsers, size):
    table = await Table.open(web, start=True)
    for number in range(12):
        await table.do(number % 2, "chat", text=f"line {number}")
    page = await ready(await open_as(await browsers.page("fa", size=size), table, 0))
    await tap(page, "#open-chat")
    for height in (size[1], size[1] - 330):
        await page.set_viewport_size({"width": size[0], "height": height})
        for part in (page.locator("#chat-lines .said").last, page.locator("#message"), page.locator("#send")):
            await expect(part).to_be_in_viewport(ratio=1)


async def test_notices_come_one_at_a_time_and_the_moves_stay_where_they_are(web, browsers):
    table = await Table.open(web, players=4, start=True, informer="blind")
    page = await watching(browsers, table, size=(360, 640))
    place, shown = await page.locator("#steal").bounding_box(), page.locator("#notices > :visible")
    await table.do(3, "leave")
    await table.do(0, "announce", text="Dinner in five minutes")
    await table.do(0, "pause")
    await expect(shown).to_contain_text(["paused"])
    await table.do(0, "resume")
    for words in ("Dinner in five minutes", "has left the room", "A bot is standing in"):
        async with table.socket(1), table.socket(2):
            await expect(shown).to_contain_text([words])
            assert await page.locator("#steal").bounding_box() == place
            await page.clock.run_for(1000)
            await page.evaluate("document.getElementById('holdup').hidden = true")
            await page.clock.run_for(10_500)
    await expect(shown).to_have_count(0)


async def test_a_notice_that_moves_the_board_does_not_put_a_piece_on_another_row(web, browsers):
    table = await Table.open(web, TIGER, start=True)
    page = await watching(browsers, table, (await table.see())["awaited"][0], size=(360, 640))
    await page.check("#choose-red")
    await table.do(0, "announce", text="Tea!")
    await expect(page.locator("#announcement")).to_be_visible()
    assert not await acts(page, "#place-2")
    await page.clock.run_for(800)
    assert await acts(page, "#place-2")


async def test_a_slow_double_tap_on_a_tip_does_not_also_steal(web, browsers):
    table = await Table.open(web, start=True)
    page = await watching(browsers, table, (await table.see())["view"]["informer"])
    assert await acts(page, "#tip-cheese")
    await expect(page.locator("#steal")).to_be_visible()
    await page.clock.run_for(600)
    assert not await acts(page, "#steal")


async def test_a_tap_made_before_the_question_came_does_not_count_though_it_is_handed_over_late(web, browsers):
    table = await Table.open(web, start=True, informer="blind")
    await table.move(1, "stay")
    page = await ready(await open_as(await browsers.page(), table, 0))
    await page.evaluate("""window.early = new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 });
      addEventListener("submit", () => (window.acted = true), true)""")
    await caught_up(page, (await table.move(0, "stay"))["version"])
    await expect(page.locator("html.settling")).to_have_count(0)
    assert not await page.evaluate("document.getElementById('steal').dispatchEvent(early), window.acted")


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
async def test_tab_goes_from_a_piece_to_the_rows_and_the_focus_lands_on_the_result(web, browsers, motion):
    table = await Table.open(web, TIGER, start=True)
    mover = (await table.see())["awaited"][0]
    page = await ready(await open_as(await browsers.page(reduced_motion=motion), table, mover))
    await page.press("#choose-red", "Space")
    await page.keyboard.press("Tab")
    await expect(page.locator("#place-1")).to_be_focused()
    await page.keyboard.press("Enter")
    await table.until(lambda room: room["turn"] == 2)
    await table.do(1 - mover, "resign", match=1)
    await expect(page.locator("#result #prompt")).to_be_focused()


@pytest.mark.parametrize("options", [{}, {"java_script_enabled": False}], ids=["reduced motion", "no script"])
async def test_a_result_shows_the_last_position_face_up_above_the_places(web, browsers, options):
    tiger, page = await Table.open(web, TIGER, start=True), await browsers.page(**options)
    await tiger.play(lambda room: room["legal"][0], moves=3)
    rows = (await tiger.play(lambda room: "reveal"))["view"]["rows"]
    await open_as(page, tiger, 0)
    shown = [await use.get_attribute("href") for use in await page.locator("#last-position .cell use").all()]
    assert shown == [f"#{piece['colour']}" for row in rows for piece in row["pieces"]] != []

    cheese = await Table.open(web, CHEESE, 3, start=True)
    last = (await cheese.play(lambda room: room["legal"][0]))["view"]["last"]
    await open_as(page, cheese, 0)
    await expect(page.locator("#top-card use")).to_have_attribute("href", f"#{last['card']}")
    await expect(page.locator("#seats .opened.steal")).to_have_count(len(last["thieves"]))
    await expect(page.locator("#seats .mouse-number")).to_have_count(3)
    position, places = [await page.locator(part).bounding_box() for part in ("#last-position", ".ranking")]
    assert position["y"] + position["height"] <= places["y"]


@pytest.mark.parametrize("turn_seconds", [0, 86400], ids=["live", "slow"])
async def test_the_places_of_a_match_that_one_missed_stay_until_they_are_dismissed(web, browsers, turn_seconds):
    table, page = await Table.open(web, TIGER, start=True, turn_seconds=turn_seconds), await browsers.page()
    if not turn_seconds:
        await ready(await open_as(page, table, 1))
    await table.do(0, "resign", match=1)
    await table.do(0, "rematch", match=1, start=True)
    for _ in range(2):
        async with table.socket(0):
            await expect((await open_as(page, table, 1)).locator("#last-match")).to_be_visible()
    await expect(page.locator("#last-match span")).to_have_text(["1. علی", "2. Sara"])
    await ready(page)
    async with table.socket(0):
        await tap(page, "#last-match [data-dismisses]")
        await page.reload()
        await ready(page)
        await expect(page.locator("#last-match")).to_have_attribute("hidden", "")


async def test_whoever_taps_play_again_is_not_told_the_result_a_second_time(web, browsers):
    table = await Table.open(web, TIGER, start=True)
    await table.do(0, "resign", match=1)
    page = await ready(await open_as(await browsers.page(), table, 1))
    await tap(page, "#rematch")
    await expect(page.locator("#seating")).to_be_visible()
    await expect(page.locator("#last-match")).to_be_hidden()


async def test_five_at_a_table_for_two_see_who_plays_who_is_next_and_how_it_stands(web, browsers):
    party = await Party.of(web, 5, TIGER)
    host = await ready(await open_as(await browsers.page(size=(360, 640)), party, 0))
    await expect(host.locator("#chairs bdi")).to_have_text(["Sara", "Ali"])
    await expect(host.locator("#in-line bdi")).to_have_text(["Maryam", "Nima", "Leila"])
    await expect(host.locator(".primary:visible")).to_have_text(["Start the game"])
    await tap(host, "#plan-night", "#more summary", "#take-turns")
    await expect(host.locator("#line-title")).to_contain_text("The winner stays")
    await tap(host, "#start")
    await party.until(lambda room: room["status"] == "playing")
    await party.play(lambda room: "reveal")
    await expect(host.locator("#in-line")).to_contain_text(
        "whoever sat down later stays: Ali. Maryam is first in line."
    )
    await party.do(0, "rematch", match=1, start=True)
    await party.do(2, "resign", match=2)
    await expect(host.locator("#wins")).to_have_text("Wins tonight: Ali 1")
    await party.do(0, "rematch", match=2)
    await expect(host.locator("#chairs bdi")).to_have_text(["Ali", "Nima"])


async def test_a_phone_stays_awake_at_a_live_table_and_may_sleep_afterwards(web, browsers):
    table, page = await Table.open(web), await browsers.page()
    await page.add_init_script(NOTE_LOCKS)
    await ready(await open_as(page, table, 0))
    assert await page.evaluate("locks") == []
    await table.do(0, "start")
    await page.wait_for_function("() => locks.length === 1 && !locks[0].released")
    await table.do(0, "resign", match=1)
    await page.wait_for_function("() => locks.length === 1 && locks[0].released")


async def test_a_tv_that_cannot_stay_awake_says_what_to_do(site, web, browsers):
    browsers.expects("Cross-Origin-Opener-Policy")
    table, tv = await Table.open(web), await browsers.page(size=(1280, 720))
    await tv.goto(f"http://{PLAIN_HOST}:{site.port}/r/{table.code}/tv")
    await expect(tv.locator("#sleepy p:visible")).to_contain_text("sleep time")
    await tv.add_init_script(f"window.refuses = true; {NOTE_LOCKS}")
    await open_as(tv, table, None, "/tv")
    await expect(tv.locator("#sleepy p:visible")).to_contain_text("Tap or click")
    await tv.evaluate("window.refuses = false")
    await tv.click("#seating")
    await expect(tv.locator("#sleepy")).to_be_hidden()


@pytest.mark.parametrize(("error", "told"), [("NotAllowedError", "The link is copied"), ("AbortError", "")])
async def test_a_share_that_the_browser_refuses_is_copied_and_one_that_is_called_off_is_not(web, browsers, error, told):
    page = await browsers.page()
    await page.add_init_script(
        f"navigator.share = async () => {{ window.asked = 1; throw new DOMException('', '{error}') }}"
    )
    await tap(await ready(await open_as(page, await Table.open(web), 0)), "#invite")
    await page.wait_for_function("() => window.asked")
    await (
        expect(page.locator("#notice")).to_contain_text(told) if told else expect(page.locator("#notice")).to_be_empty()
    )


async def test_an_announcement_over_a_sheet_reads_as_its_writer_meant(web, browsers):
    table = await Table.open(web)
    page = await ready(await open_as(await browsers.page("fa"), table, 1))
    await tap(page, "#open-menu")
    for text, direction in (("Who has the cheese?", "ltr"), ("OK باشه!", "rtl")):
        await table.do(0, "announce", text=text)
        await expect(page.locator(".sheet.open #notice p", has_text=text)).to_have_css("direction", direction)


@pytest.mark.parametrize("cdn", ["served", "refused"])
async def test_the_last_reveal_of_a_lesson_is_played_on_the_whole_table(site, browsers, cdn):
    page = await browsers.page(cdn=cdn, size=(360, 640), reduced_motion="no-preference")
    await page.goto(f"{site.url}/learn/{CHEESE}?step=6")
    await click_move(page, "stay")
    box = await page.locator(".scene .ring").bounding_box()
    assert min(box["width"], box["height"]) > 280


async def test_making_someone_host_asks_first_and_looking_at_the_slow_clocks_changes_none(web, browsers):
    table = await Table.open(web, turn_seconds=30)
    page = await ready(await open_as(await browsers.page(), table, 0))
    await tap(page, "#rules-line", "#over-days summary", "#over-days summary", "#rules-sheet [data-closes]")
    await tap(page, "#open-people", "#member-2 > summary", "#make-host-2 summary")
    await expect(page.locator("#make-host-2 p")).to_contain_text("only they can hand it back")
    assert [(room := await table.see())["host"], room["settings"]["turn_seconds"]] == [0, 30]
    await tap(page, "#make-host-2 button")
    await table.until(lambda room: room["host"] == 1)


async def test_a_bot_is_offered_for_someone_who_is_here_only_once_it_would_be_allowed(web, browsers):
    table = await Table.open(web, players=3, start=True, informer="blind")
    await table.move(2, "stay")
    async with table.socket(1), table.socket(2):
        page = await watching(browsers, table)
        await tap(page, "#open-people", "#member-2 > summary")
        await expect(page.locator("#member-3 .stand_in")).to_have_count(0)
        await expect(page.locator("#member-2 .stand_in")).to_be_disabled()
        await forget_last_tap(page)
        await page.evaluate("document.dispatchEvent(new CustomEvent('connection:time', { detail: Date.now() + 6e4 }))")
        await page.clock.run_for(300)
        await expect(page.locator("#member-2 .stand_in")).to_be_enabled()
