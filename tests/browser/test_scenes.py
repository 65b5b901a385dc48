"""Reveals and endings, as the browser stages them. The page's clock is faked, so that nothing is waited for."""

import pytest
from playwright.async_api import expect

from scripts.harness.api import TIGER, Table
from scripts.harness.browser import caught_up, click_move, forget_last_tap, open_as, until_live

NOTE_BEATS = """window.beats = [];
document.addEventListener("scene:beat", () => beats.push([document.querySelector(".scene").dataset.at, Date.now()]));
document.addEventListener("scene:ended", () => beats.push(["ended", Date.now()]));"""


async def watching(browsers, table, who=0, **options):
    page = await browsers.page(reduced_motion="no-preference", **options)
    await page.clock.install()
    await page.add_init_script(NOTE_BEATS)
    await until_live(await open_as(page, table, who))
    await page.clock.pause_at(await page.evaluate("Date.now()") / 1000 + 0.2)
    return page


async def beats_of(page, table):
    await caught_up(page, (await table.see())["version"])
    await expect(page.locator(".scene")).to_be_visible()
    # Whatever has taken the table's place is kept back, or it would give the scene away.
    await expect(page.locator("#result")).to_be_hidden()
    if await page.locator("#play").count():
        await expect(page.locator("#play")).to_have_css("opacity", "0")
    while await page.locator(".scene").count():
        await page.clock.run_for(1000)
    return await page.evaluate("beats.splice(0)")


def names(beats):
    return [name for name, _ in beats]


async def until_a_cat(table):
    """Gives a false tip on the next cat. Until it comes, everyone stays."""
    while (await table.see((await table.see())["view"]["informer"]))["view"]["card"] != "cat":
        await table.play(lambda room: "stay", moves=len((await table.tip())["awaited"]))
    await table.tip("cheese")


async def test_a_reveal_has_its_beats_in_order_and_then_nothing_of_it_stays_beside_the_new_tip(web, browsers):
    table = await Table.open(web, players=3, start=True)
    page = await watching(browsers, table)
    for _ in range(2):
        await table.tip(
            "cat"
            if (await table.see((await table.see())["view"]["informer"]))["view"]["card"] == "cheese"
            else "cheese"
        )
        thief = next(seat for seat, player in enumerate((await table.see())["view"]["players"]) if player["cheese"])
        await table.play(lambda room, thief=thief: "steal" if room["you"] == thief else "stay", moves=3)
        assert names(await beats_of(page, table)) == ["suspense", "card", "thieves", "tip", "pay", "ended"]
    await caught_up(page, (await table.tip())["version"])
    await expect(page.locator("#recap")).to_have_css("opacity", "0")
    await expect(page.locator(".stamp, .paw")).to_have_count(0)


async def test_going_out_a_tie_break_and_the_win_are_events(web, browsers):
    table = await Table.open(web, players=3, start=True, deck="even")
    await until_a_cat(table)
    await table.play(lambda room: "steal", moves=3)
    for thieves, ending in (([2], ["out"]), ([0, 1], ["tie", "rules"])):
        await until_a_cat(table)
        page = await watching(browsers, table)
        await table.play(
            lambda room, thieves=thieves: "steal" if room["you"] in thieves else "stay",
            moves=len((await table.see())["awaited"]),
        )
        assert names(await beats_of(page, table))[4:-1] == ending
        await page.context.close()
    page = await watching(browsers, table)
    await table.play()
    assert names(await beats_of(page, table))[-2:] == ["win", "ended"]
    assert await page.locator(".ranking .place").all_text_contents() == ["1", "2", "3"]
    for part in ("#result h2", "#last-position", ".ranking", "#rematch"):
        await expect(page.locator(part)).to_be_in_viewport(ratio=1)


async def test_a_scene_takes_at_most_a_fifth_of_the_clock_and_a_tap_skips_it_without_making_a_move(web, browsers):
    table = await Table.open(web, start=True, informer="blind", turn_seconds=15)
    page = await watching(browsers, table)
    await table.play(lambda room: "steal", moves=2)
    beats = await beats_of(page, table)
    assert 1000 < beats[-1][1] - beats[0][1] <= 3000

    await table.play(lambda room: "stay", moves=2)
    await expect(page.locator(".scene")).to_be_visible()
    box = await page.locator("#steal").bounding_box()
    await page.mouse.dblclick(box["x"] + 20, box["y"] + 20)
    await expect(page.locator(".scene")).to_have_count(0)
    await forget_last_tap(page)
    await page.click("#stay")
    assert (await table.until(lambda room: room["view"]["choice"], 0))["view"]["choice"] == "stay"


@pytest.mark.parametrize("options", [{"reduced_motion": "reduce"}, {"java_script_enabled": False}])
async def test_with_reduced_motion_or_no_script_the_same_facts_stand_as_text(web, browsers, options):
    table = await Table.open(web, start=True, names=["Sara", "Ali"])
    await until_a_cat(table)
    page = await open_as(await browsers.page(**options), table, 0)
    await table.play(lambda room: "steal" if room["you"] else "stay", moves=2)
    version = (await table.tip())["version"]
    if "java_script_enabled" in options:
        await page.reload()
    await caught_up(page, version)
    await expect(page.locator("#recap")).to_be_in_viewport()
    await expect(page.locator("#recap")).to_contain_text("lied. Ali stole and lost a cheese.")
    await expect(page.locator(".scene")).to_have_count(0)


async def test_a_full_row_turns_piece_by_piece_on_a_small_phone_and_its_colour_is_announced_once(web, browsers):
    table = await Table.open(web, TIGER, start=True)
    await table.play(lambda room: room["legal"][0], moves=5)
    page = await watching(browsers, table, size=(360, 640))
    await table.play(lambda room: room["legal"][0], moves=1)
    await expect(page.locator(".scene .row")).to_be_in_viewport(ratio=1)
    pieces = [f"at-{number}" for number in range(1, 7)]
    assert names(await beats_of(page, table)) == ["full", *pieces, "runs", "bluffs", "colour", "named", "ended"]
    room = await table.play(lambda room: room["legal"][0], moves=1)
    await caught_up(page, room["version"])
    announced = " ".join(await page.locator("#announcer p").all_text_contents())
    assert announced.count(f"Its colour is now {room['view']['rows'][0]['card']}.") == 1
    lost = sum(room["view"]["scored"][0]["bluffs"])
    await expect(page.locator(".lost .art")).to_have_count(lost)


async def test_alone_against_bots_someone_who_is_out_skips_to_the_end_and_plays_again_in_one_tap(web, browsers):
    table = await Table.open(web, players=1, informer="open", empty_paws="out", deck="even", lost_cheese="aside")
    for _ in range(2):
        await table.do(0, "add_bot", level="normal")
    await table.do(0, "start")
    while (room := await table.until(lambda room: room["awaited"] == [0], 0))["view"]["players"][0]["cheese"]:
        await table.move(0, "steal" if room["view"]["card"] == "cat" else "stay")
    # Paused, the bots stay where they are, as slow ones would.
    await table.do(0, "pause")
    page = await open_as(await browsers.page(), table, 0)
    await expect(page.locator("#skip-to-end")).to_have_count(0)
    await click_move(page, "steal")
    await page.click("#skip-to-end")
    await page.click("#rematch")
    await table.until(lambda room: (room["match"], room["status"]) == (2, "playing"))
