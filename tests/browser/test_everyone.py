"""Accessibility, and fitting on a phone."""

from contextlib import AsyncExitStack
from itertools import pairwise

import pytest
from axe_playwright_python.async_playwright import Axe
from playwright.async_api import expect

from scripts.harness.api import CHEESE, SHIPPED_GAMES, TIGER, Table
from scripts.harness.browser import caught_up, open_as, tap, until_live
from scripts.harness.party import QUICK, Party
from tests.browser.test_at_the_door import give_away, movable_site, until_shut
from tests.support.devices import Device

LONG_NAMES = [
    "محمدحسین شریعتمداری‌نژاد",
    "Alexandria Montgomery-Smith",
    "W" * 32,
    "خانواده‌ی دکتر احمدی 👩‍👩‍👧",
    "م" * 32,
    "Sara!",
]

PLAIN_PAGES = ("/", "/new", "/alone", f"/rules/{TIGER}", f"/rules/{CHEESE}", f"/learn/{TIGER}", "/one-phone")

# The taps that open each, and something that then shows.
LOBBY_SHEETS = (
    (["#open-chat"], "#message"),
    (["#open-menu"], "#open-me"),
    (["#rules-line", "#advanced summary"], "#set-empty_paws-out"),
    (["#open-people", "#member-2 > summary"], "#remove-2"),
    (["#open-host", "#door-tools > summary"], "#option-locked"),
    (["#open-invite"], "#invite-link"),
    (["#free-seat"], "#add-easy"),
    (["#open-me", "#profile > summary"], "#new-name"),
)

# With letters of no width, so that no target owes its size to a typeface.
SMALL_TARGETS = """() => {
  document.adoptedStyleSheets = [new CSSStyleSheet()];
  document.adoptedStyleSheets[0].replaceSync("* { letter-spacing: -1em !important; transition: none !important }");
  const small = [...document.querySelectorAll("a, button, input, select, summary")]
    .filter((target) => target.checkVisibility()).map((target) => target.closest("label") ?? target)
    .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 44).map((target) => target.outerHTML);
  document.adoptedStyleSheets = [];
  return small;
}"""

SMALL_TEXT = """() => [...document.querySelectorAll("body :not(.unseen)")]
  .filter((part) => part.checkVisibility() && [...part.childNodes].some((node) => node.data?.trim()))
  .filter((part) => parseFloat(getComputedStyle(part).fontSize) * (part.getScreenCTM?.().a ?? 1) < 11.95)
  .map((part) => `small: ${part.outerHTML}`)"""

OFF_SCREEN = """() => [...document.querySelectorAll("a, button, input, select, summary, p, h1, h2, bdi, small, td")]
  .filter((part) => part.checkVisibility() && !part.closest(".unseen, .taunts"))
  .filter((part) => (({ left, right }) => left < -1 || right > innerWidth + 1)(part.getBoundingClientRect())
    || (part.matches(".button, .choice") && part.scrollWidth > part.clientWidth + 1))
  .map((part) => part.outerHTML.slice(0, 120))"""

OUT_OF_REACH = """() => [...document.querySelectorAll("[name^=move]:enabled, #reveal-check summary, .seat, .duellist")]
  .filter((target) => {
    const { x, y, width, height } = target.getBoundingClientRect();
    const isOnTop = (at) => target.contains(document.elementFromPoint(x + width / 2, at));
    return target.checkVisibility() && ![y + 3, y + height - 3].every(isOnTop);
  }).map((target) => target.outerHTML)"""


async def every_screen(web, page, browsers):
    """Opens each kind of page in turn, and yields its name."""
    browsers.expects("/nothing")
    for path in (*PLAIN_PAGES, "/nothing"):
        await page.goto(f"{web.base_url}{path}")
        yield path
    party = await Party.of(web, 7, names=[*LONG_NAMES, "Roya"])
    await party.do(0, "describe", title="W" * 60, call="https://call.test", next_night=1_900_000_000_000)
    await party.do(1, "rsvp", answer="yes")
    for who, name in ((None, "invitation to a night"), (0, "before the night")):
        await open_as(page, party, who)
        yield name
    await page.goto("about:blank")
    await party.split()
    await party.play_round()
    await open_as(page, party, 0, "?hall")
    yield "hall"
    await tap(page, "#edit-tables", "#open-table > summary")
    yield "tables"
    await page.keyboard.press("Escape")
    await party.do(0, "end_night")
    await expect(page.locator("#podium")).to_be_visible()
    yield "podium"
    await open_as(page, party, 0, "/group")
    await page.click("#describe summary")
    yield "group"
    for part in ("standings", "records", "matches"):
        await open_as(page, party, 0, f"/group/{part}")
        yield part
    await page.goto(str(web.base_url))
    yield "home, coming back"
    for game, players in ((CHEESE, 5), (TIGER, 2)):
        table = await Table.open(web, game, players, names=LONG_NAMES, turn_seconds=600)
        if game == CHEESE:
            await open_as(page, table, None)
            yield "doorway"
            await table.do(1, "chat", text="سلام")
            await open_as(page, table, 0)
            yield "lobby"
            for buttons, last in LOBBY_SHEETS:
                await tap(page, *buttons)
                await expect(page.locator(last)).to_be_visible()
                yield buttons[0]
                await page.keyboard.press("Escape")
            await table.do(0, "add_bot", level="easy")
            await table.do(0, "bring_guest", name="Nana")
            await tap(page, "#open-me", "#leaving > summary", "#erase-check summary")
            yield "leaving"
            await tap(page, "#guests > summary", "#own-guests summary", "#own-guests .pass")
            await expect(page.locator("#pass-link")).to_be_visible()
            yield "pass"
            await table.do(0, "kick", member=(await table.see(0))["members"][-1]["member"])
            await open_as(page, table, None, "/tv")
            yield "tv"
        await table.do(0, "start")
        room = await table.play(lambda room: room["legal"][0], moves=7)
        await open_as(page, table, room["awaited"][0])
        yield f"{game} table"
        await tap(page, "#open-history")
        await expect(page.locator("#history li").first).to_be_visible()
        yield f"{game} history"
        await table.play()
        for path in ("", "/m/1/review", "/m/1?step=7", "/m/1/deal")[: 4 if game == CHEESE else 1]:
            await open_as(page, table, 0, path)
            await expect(page.locator("[data-follows]")).to_have_count(0, timeout=60_000)
            yield f"{game} finished {path}"


async def screens_of_a_person(site, web, page, browsers):
    """The Me page, private links, and all that someone at the door may be shown."""
    browsers.expects("403")
    table = await Table.open(web, CHEESE, 5, names=LONG_NAMES, **QUICK)
    await table.do(0, "describe", title="W" * 60)
    await page.goto(f"{site.url}/me")
    yield "me, in no group"
    await open_as(page, table, None, "/back")
    yield "been here"
    await tap(page, "#i-am-3")
    await expect(page.locator("#own-claim")).to_be_visible()
    yield "asking"
    await open_as(page, table, 2)
    await expect(page.locator(".claim .approve")).to_be_visible()
    yield "asked"
    await tap(page, ".claim .refuse")
    await Device(web, table.cookies[2]).added()
    await expect(page.locator("#device-news")).to_be_visible()
    yield "new device"
    await page.goto(f"{site.url}/me")
    for summary in ("#change-profile summary", "#devices .is-new summary"):
        await tap(page, summary)
    yield "me"
    await page.goto(f"{site.url}/me/erase")
    yield "before an erasure"
    await page.goto(f"{site.url}/me")
    await tap(page, "#get-recovery")
    await page.goto(await page.text_content("#private-link"))
    yield "own link"
    await page.goto(f"{site.url}/me/link")
    yield "private link"
    await page.goto(await Device(web, table.cookies[1]).link())
    await expect(page.locator("#merge")).to_be_visible()
    yield "link offer"
    await open_as(page, table, 2, "/group")
    await table.do(0, "start")
    await expect(page.locator("#to-own-table")).to_be_visible()
    yield "called to the table"
    await table.play()
    await open_as(page, table, 2)
    await tap(page, "#device-is-mine")
    await open_as(page, table, 1)
    await expect(page.locator("#recovery-offer")).to_be_visible()
    yield "recovery offer"

    await site.later(120)
    await give_away(table, who=3)
    await open_as(page, table, 3)
    await expect(page.locator("#was-that-you")).to_be_visible()
    yield "was that you"
    await page.goto(f"{site.url}/")
    yield "home, with a seat given away"
    await page.goto(f"{site.url}/me/erase")
    await tap(page, "#erase")
    await expect(page.locator("#erased")).to_be_visible()
    yield "after an erasure"
    await page.goto("about:blank")
    await page.context.clear_cookies()
    await until_shut(site, table)
    await open_as(page, table, None)
    await expect(page.locator("#shut-door")).to_be_visible()
    yield "shut door"
    await page.fill("#name", "Roya")
    await tap(page, "#ask-back")
    await expect(page.locator("#own-claim")).to_be_visible()
    yield "asking at a shut door"


@pytest.fixture(params=["games", "people"])
async def walk(request, web, browsers, tmp_path):
    """Takes a page through a set of screens."""
    if request.param == "games":
        yield lambda page: every_screen(web, page, browsers)
        return
    async with movable_site(tmp_path) as (site, http):
        yield lambda page: screens_of_a_person(site, http, page, browsers)


@pytest.mark.parametrize(("language", "theme", "width"), [("fa", "light", 320), ("en", "dark", 360)])
async def test_every_screen_passes_axe_fits_and_has_large_targets(walk, browsers, language, theme, width):
    page = await browsers.page(language, size=(width, 740), color_scheme=theme)
    faults = {}
    async for screen in walk(page):
        await page.wait_for_load_state()
        found = (await Axe().run(page)).response["violations"]
        faults[screen] = [
            (violation["id"], [node["html"][:120] for node in violation["nodes"][:2]]) for violation in found
        ]
        faults[screen] += await page.evaluate(SMALL_TARGETS) + await page.evaluate(SMALL_TEXT)
        faults[screen] += ["too wide"] * (await page.evaluate("document.documentElement.scrollWidth") > width)
    report = "\n".join(f"{screen}: {found}" for screen, found in faults.items() if found)
    assert not report, report


async def test_at_twice_the_text_size_nothing_leaves_the_screen(walk, browsers):
    page, faults = await browsers.page("fa", size=(360, 640)), {}
    await page.add_init_script(
        "addEventListener('DOMContentLoaded', () => document.documentElement.style.fontSize = '200%')"
    )
    async for screen in walk(page):
        await page.wait_for_load_state()
        faults[screen] = await page.evaluate(OFF_SCREEN)
        faults[screen] += ["too wide"] * (await page.evaluate("document.documentElement.scrollWidth") > 360)
    report = "\n".join(f"{screen}: {found}" for screen, found in faults.items() if found)
    assert not report, report


@pytest.mark.parametrize("name", LONG_NAMES[:2])
async def test_at_twice_the_text_size_a_winners_long_name_fits(web, browsers, name):
    table = await Table.open(web, TIGER, start=True, names=[name, "Ali"])
    await table.do(1, "resign", match=1)
    page = await open_as(await browsers.page("fa", size=(360, 640)), table, 0)
    await page.wait_for_load_state()
    await page.evaluate("document.documentElement.style.fontSize = '200%'")
    await expect(page.locator("#prompt")).to_contain_text(name)
    assert await page.evaluate(OFF_SCREEN) == []


async def test_under_forced_colours_each_state_looks_different(web, browsers):
    table = await Table.open(web, TIGER)
    page = await open_as(await browsers.page(forced_colors="active"), table, 0)

    async def changes(selector, action):
        before = await page.locator(selector).screenshot()
        await action()
        await caught_up(page, (await table.see())["version"])
        return before != await page.locator(selector).screenshot()

    await tap(page, "#rules-line")
    assert await changes("#set-turn_seconds-60", lambda: table.do(0, "configure", settings={"turn_seconds": 60}))
    await page.keyboard.press("Escape")
    await tap(page, "#open-host", "#door-tools > summary")
    assert await changes("#option-locked", lambda: table.do(0, "set_options", locked=True))
    await page.keyboard.press("Escape")
    await table.do(0, "start")
    if (await table.see())["awaited"] == [1]:
        await table.move(1, "place 1 red")
    await expect(page.locator("#choose-blue")).to_be_enabled()
    assert await changes("#pick-blue", lambda: page.evaluate("document.getElementById('choose-blue').click()"))
    await expect(page.locator("#reveal-check summary")).to_have_css("border-top-style", "solid")


@pytest.mark.parametrize(
    ("game", "players", "size", "language"), [(CHEESE, 6, (1280, 720), "fa"), (TIGER, 2, (1920, 1080), "en")]
)
async def test_the_tv_fills_its_screen_never_scrolls_and_shows_how_to_join(
    web, browsers, game, players, size, language
):
    table = await Table.open(web, game, players, names=LONG_NAMES, turn_seconds=600)
    tv = await open_as(await browsers.page(language, size=size), table, None, "/tv")
    for step in (table.see, lambda: table.do(0, "start"), lambda: table.play(moves=9), table.play):
        await step()
        await caught_up(tv, (await table.see())["version"])
        main = await tv.locator(".carpet:visible:not(#result *), #result").bounding_box()
        assert main["width"] * main["height"] > 0.45 * size[0] * size[1]
        for part in (
            await tv.locator(".qr, .code, #prompt, .seat, .lane, .duellist, .ranking").filter(visible=True).all()
        ):
            await expect(part).to_be_in_viewport(ratio=0.99)
        await expect(tv.locator(".code")).to_be_visible()
        assert await tv.evaluate(
            "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
        ) == list(size)


async def test_on_a_laptop_the_table_fills_the_screen_and_is_played_with_the_chat_open_beside_it(web, browsers):
    table = await Table.open(web, start=True, informer="blind")
    page = await open_as(await browsers.page(size=(1440, 900)), table, 0)
    await until_live(page)
    assert (await page.locator(".carpet").bounding_box())["height"] > 600
    await tap(page, "#open-chat", "#steal")
    await expect(page.locator("#own-choice")).to_be_visible()
    board = await page.locator(".carpet").bounding_box()
    for part in ("#chat-lines", "#message"):
        await expect(page.locator(part)).to_be_in_viewport(ratio=1)
        assert (await page.locator(part).bounding_box())["x"] > board["x"] + board["width"]


@pytest.fixture
async def online():
    async with AsyncExitStack() as sockets:
        yield sockets


@pytest.mark.parametrize(
    ("game", "players", "language"), [(CHEESE, 6, "en"), (CHEESE, 6, "fa"), (TIGER, 2, "en"), (TIGER, 2, "fa")]
)
async def test_a_player_sees_every_seat_and_never_scrolls_to_move(web, browsers, online, game, players, language):
    table = await Table.open(web, game, players, start=True, names=LONG_NAMES, turn_seconds=600)
    page = await open_as(await browsers.page(language), table, 0)
    checked = 0
    for who in range(1, players):
        await online.enter_async_context(table.socket(who, max_queue=None))
    while (room := await table.see(0))["status"] == "playing" and room["turn"] < {CHEESE: 5, TIGER: 20}[game]:
        if room["legal"]:
            await caught_up(page, room["version"])
            await expect(page.locator("html.settling")).to_have_count(0)
            for width, height in ((360, 640), (844, 390), (390, 844), (1440, 900)):
                await page.set_viewport_size({"width": width, "height": height})
                assert await page.evaluate(OUT_OF_REACH) == [], (width, room["turn"])
            checked += 1
        await table.play(lambda room: room["legal"][-1 if room["turn"] == 9 else 0], moves=1)
    assert checked


@pytest.mark.parametrize("game", SHIPPED_GAMES)
async def test_play_by_keyboard_with_focus_kept_and_each_event_announced_once(web, browsers, game):
    table = await Table.open(web, game, players=2 if game == TIGER else 3)
    page = await open_as(await browsers.page(), table, 0)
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
        await expect(page.locator("html.settling")).to_have_count(0)
        await page.keyboard.press("Enter")
        after = await table.until(lambda now, before=room["version"]: now["version"] > before)
        await caught_up(page, after["version"])
        assert await page.evaluate("document.activeElement !== document.body")
        own_moves += 1
    await table.do(0, "chat", text="a push that brings no news")
    await expect(page.locator("#chat-lines li")).to_have_count(1)
    said = await page.locator("#announcer p").all_text_contents()
    assert any("Do you steal?" in line or "put a piece on row" in line for line in said)
    assert all(one != next_one for one, next_one in pairwise(said))
