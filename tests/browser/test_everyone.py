"""Accessibility, and fitting on a phone."""

from itertools import pairwise

import pytest
from axe_playwright_python.async_playwright import Axe
from playwright.async_api import expect

from tests.support.api import CHEESE, SHIPPED_GAMES, TIGER, Table
from tests.support.browser import caught_up, open_as, until_live

LONG_NAMES = [
    "محمدحسین شریعتمداری‌نژاد",
    "Alexandria Montgomery-Smith",
    "W" * 32,
    "خانواده‌ی دکتر احمدی 👩‍👩‍👧",
    "م" * 32,
    "Sara!",
]

SMALL_TARGETS = """() => [...document.querySelectorAll("a, button, input, select, summary")]
  .filter((target) => target.checkVisibility())
  .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 44).map((target) => target.outerHTML)"""

OUT_OF_REACH = """() => [...document.querySelectorAll("[name^=move]:enabled, #reveal-check summary")]
  .filter((target) => {
    const { x, y, width, height } = target.getBoundingClientRect();
    const isOnTop = (at) => target.contains(document.elementFromPoint(x + width / 2, at));
    return target.checkVisibility() && ![y + 3, y + height - 3].every(isOnTop);
  }).map((target) => target.outerHTML)"""


async def every_screen(web, page):
    """Opens each kind of page in turn, and yields its name."""
    for path in ("/", f"/rules/{TIGER}", "/nothing"):
        await page.goto(f"{web.base_url}{path}")
        yield path
    for game, players in ((CHEESE, 5), (TIGER, 2)):
        table = await Table.open(web, game, players, names=LONG_NAMES, turn_seconds=600)
        if game == CHEESE:
            await open_as(page, table, None)
            yield "doorway"
            await table.do(0, "add_bot", level="easy")
            await table.do(1, "chat", text="سلام")
            await open_as(page, table, 0)
            await page.click("#advanced summary")
            yield "lobby"
            for sheet in ("chat", "rules", "people"):
                await page.keyboard.press("Escape")
                await page.click(f"#open-{sheet}")
                yield sheet
            await page.click("#room-tools .pass")
            await expect(page.locator("#pass-link")).to_be_visible()
            yield "pass"
            await open_as(page, table, None, "/tv")
            yield "tv"
        await table.do(0, "start")
        room = await table.play(lambda room: room["legal"][0], moves=7)
        await open_as(page, table, room["awaited"][0])
        yield f"{game} table"
        await table.play()
        for path in ("", "/m/1?step=7", "/m/1/deal")[: 3 if game == CHEESE else 1]:
            await open_as(page, table, 0, path)
            yield f"{game} finished {path}"


@pytest.mark.parametrize(("language", "theme", "width"), [("fa", "light", 320), ("en", "dark", 360)])
async def test_every_screen_passes_axe_fits_and_has_large_targets(web, browsers, language, theme, width):
    page = await browsers.page(language, size=(width, 740), color_scheme=theme)
    faults = {}
    async for screen in every_screen(web, page):
        await page.wait_for_load_state()
        found = (await Axe().run(page)).response["violations"]
        faults[screen] = [
            (violation["id"], [node["html"][:120] for node in violation["nodes"][:2]]) for violation in found
        ]
        faults[screen] += await page.evaluate(SMALL_TARGETS)
        faults[screen] += ["too wide"] * (await page.evaluate("document.documentElement.scrollWidth") > width)
    assert {screen: found for screen, found in faults.items() if found} == {}


@pytest.mark.parametrize(
    ("game", "players", "language"), [(CHEESE, 6, "en"), (CHEESE, 6, "fa"), (TIGER, 2, "en"), (TIGER, 2, "fa")]
)
async def test_a_player_never_scrolls_to_move_on_a_390_by_844_phone(web, browsers, game, players, language):
    table = await Table.open(web, game, players, start=True, names=LONG_NAMES, turn_seconds=600)
    page = await open_as(await browsers.page(language), table, 0)
    checked = 0
    while (room := await table.see(0))["status"] == "playing" and room["turn"] < {CHEESE: 5, TIGER: 20}[game]:
        if room["legal"]:
            await caught_up(page, room["version"])
            assert await page.evaluate(OUT_OF_REACH) == []
            checked += 1
        await table.play(lambda room: room["legal"][-1 if room["turn"] == 9 else 0], moves=1)
    assert checked


@pytest.mark.parametrize("cdn", ["served", "refused"])
@pytest.mark.parametrize("game", SHIPPED_GAMES)
async def test_play_by_keyboard_with_focus_kept_and_each_event_announced_once(web, browsers, game, cdn):
    table = await Table.open(web, game, players=3 if game == CHEESE else 2)
    page = await open_as(await browsers.page(cdn=cdn), table, 0)
    await until_live(page)

    async def tab_to(selector):
        for _ in range(40):
            if await page.evaluate("(wanted) => document.activeElement.matches(wanted)", selector):
                return
            await page.keyboard.press("Tab")
        pytest.fail(f"the keyboard cannot reach {selector}")

    await tab_to("#start")
    await page.keyboard.press("Enter")
    await table.until(lambda room: room["view"])
    own_moves = 0
    while (room := await table.see())["status"] == "playing" and own_moves < 3:
        await caught_up(page, room["version"])
        if 0 not in room["awaited"]:
            await table.move(room["awaited"][0], (await table.see(room["awaited"][0]))["legal"][1])
            continue
        if game == TIGER:
            await tab_to("[name=move_end]")
            await page.keyboard.press("Space")
        await tab_to("#stay, #tip-cat, #place-3")
        if len(room["awaited"]) > 1:
            room = await table.move(room["awaited"][-1], "stay")
            await caught_up(page, room["version"])
            await expect(page.locator("#stay")).to_be_focused()
        await page.keyboard.press("Enter")
        after = await table.until(lambda now, before=room: now["version"] > before["version"])
        await caught_up(page, after["version"])
        assert await page.evaluate("document.activeElement !== document.body")
        own_moves += 1
    await table.do(0, "chat", text="a push that brings no news")
    await expect(page.locator("#chat-lines li")).to_have_count(1)
    said = await page.locator("#announcer p").all_text_contents()
    assert any("Do you steal?" in line or "put a piece on row" in line for line in said)
    assert all(one != next_one for one, next_one in pairwise(said))
