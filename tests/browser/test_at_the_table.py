import pytest
from playwright.async_api import expect

from tests.support.api import TIGER, Table
from tests.support.browser import caught_up, open_as, until_live

RECORD_SOUNDS = """window.notes = [];
window.OscillatorNode = class extends OscillatorNode {
  constructor(audio, options) { super(audio, options); notes.push(options.frequency); }
};
window.AudioContext = class extends AudioContext { get state() { return "running"; } };
navigator.vibrate = (pattern) => notes.push(pattern);"""


@pytest.mark.parametrize("cdn", ["served", "refused"])
async def test_typing_is_never_disturbed_and_chat_survives_a_reload(web, browsers, cdn):
    table = await Table.open(web)
    page, other = (
        await open_as(await browsers.page(cdn=cdn), table, 0),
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
    await page.click("#react-liar")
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
    await page.click("#open-people")
    await page.click("#prefer-covered")
    await page.reload()
    await page.click("#tip-cat")
    await page.click("#steal")
    secrets = page.locator(".secret > .front:visible")
    await expect(page.locator("#own-choice .back")).to_be_visible()
    await expect(secrets).to_have_count(0)
    await page.hover("#top-card .card")
    await page.mouse.down()
    await expect(secrets).to_have_count(3)
    await page.mouse.up()
    await expect(secrets).to_have_count(0)

    tiger = await Table.open(web, TIGER, start=True)
    await tiger.play(lambda room: room["legal"][0], moves=2)
    await open_as(page, tiger, 0)
    await expect(page.locator(".secret")).to_have_count(6)
    await expect(secrets).to_have_count(0)


@pytest.mark.parametrize(("system", "chosen"), [("light", "dark"), ("dark", "light")])
async def test_the_theme_switch_overrules_the_system_and_outlasts_a_reload(web, browsers, system, chosen):
    table, ink = await Table.open(web), "getComputedStyle(document.body).color"
    page, model = [await open_as(await browsers.page(color_scheme=theme), table, 0) for theme in (system, chosen)]
    assert await page.evaluate(ink) != await model.evaluate(ink)
    await page.click("#open-people")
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
        await page.click("#start")
        room = await table.until(lambda room: room["view"], who=0)
        await caught_up(page, room["version"])
        if room["view"]["card"]:
            heard[room["view"]["card"]] = await page.evaluate("notes")
    assert heard["cat"] == heard["cheese"] != []
    await page.click("#mute")
    await table.play(moves=3)
    await expect(page.locator("#last-card .card")).to_be_visible()
    assert await page.evaluate("notes") == heard["cat"]


async def test_a_hint_shows_until_its_decision_has_once_been_made(web, browsers):
    table = await Table.open(web, start=True, informer="blind")
    page = await open_as(await browsers.page(), table, 0)
    await expect(page.locator(".hint")).to_be_visible()
    await page.click("#stay")
    await table.move(1, "stay")
    await expect(page.locator("#recap")).to_contain_text("Nobody stole")
    await expect(page.locator(".hint")).to_be_hidden()
    await page.click("#open-rules")
    await expect(page.locator("#rules-in-force")).to_contain_text("Nobody sees the card")


async def test_the_last_piece_brings_a_warning_and_a_reveal_that_ends_the_match_asks_first(web, browsers):
    table = await Table.open(web, TIGER, start=True)
    second = 1 - (await table.see())["view"]["to_move"]
    await table.play(lambda room: next(m for m in room["legal"] if f"place {1 + room['turn'] % 3}" in m), moves=14)
    await table.move(1 - second, "reveal")
    page = await open_as(await browsers.page(), table, second)
    await expect(page.locator("#prompt .warning")).to_contain_text("your goal is still hidden")
    await expect(page.locator("#reveal")).to_be_hidden()
    await page.click("#reveal-check summary")
    await expect(page.locator("#reveal-check")).to_contain_text("Revealing now ends the match. Sure?")
    await page.click("#reveal")
    await expect(page.locator("#result")).to_contain_text("Both goals were revealed.")


async def test_the_reveal_is_staged_but_holds_up_nothing_and_is_still_under_reduced_motion(web, browsers):
    table = await Table.open(web, start=True, informer="blind")
    lively, calm = [await browsers.page(reduced_motion=motion) for motion in ("no-preference", "reduce")]
    for who, page in enumerate((lively, calm)):
        await page.add_init_script(
            "window.ran = []; addEventListener('animationstart', (e) => ran.push(e.animationName))"
        )
        await until_live(await open_as(page, table, who))
    await table.play(lambda room: "steal", moves=2)
    await expect(lively.locator("#last-card .card")).to_be_attached()
    await lively.click("#stay")
    await expect(calm.locator("#seat-0 .sealed")).to_be_visible()
    assert "shown" in await lively.evaluate("ran")
    assert await calm.evaluate("ran") == []


async def test_the_second_tap_of_a_double_tap_on_a_tip_does_not_steal(web, browsers):
    table = await Table.open(web, start=True)
    informer = (await table.see())["view"]["informer"]
    page = await browsers.page(has_touch=True)
    await page.clock.install()
    await until_live(await open_as(page, table, informer))
    await page.clock.pause_at((await page.evaluate("Date.now()")) / 1000 + 1)
    box = await page.locator("#tip-cheese").bounding_box()
    for _ in range(2):
        await page.touchscreen.tap(box["x"] + 30, box["y"] + box["height"] - 10)
        await table.until(lambda room: room["turn"] == 2)
        await expect(page.locator("#steal")).to_be_attached()
    await page.clock.resume()
    await page.tap("#stay")
    assert (await table.until(lambda room: room["view"]["choice"], informer))["view"]["choice"] == "stay"
