"""The screens of a night: the TV, the show on a phone, and the party's chat."""

import asyncio
import re

import pytest
from axe_playwright_python.async_playwright import Axe
from playwright.async_api import expect

from scripts.harness.api import CHEESE, PARTY, TIGER
from scripts.harness.browser import caught_up, open_as, tap, until_live
from scripts.harness.party import Party
from tests.browser.screens import LONG_NAMES
from tests.browser.test_everyone import SMALL_TARGETS, SMALL_TEXT

TV_FAULTS = """() => {
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility());
  const box = (one) => one.getBoundingClientRect();
  const holds = (outer, inner) => inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1
    && inner.left >= outer.left - 1 && inner.right <= outer.right + 1;
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const people = shown(".glance > span, .seat, .duellist, .chair, .ranking li, #podium li, #honours li");
  const isCut = (one) => [document.body, one.closest(".glance, .carpet, .panel") ?? document.body]
    .some((outer) => !holds(box(outer), box(one)));
  const parts = shown("#stakes, .glance, .seat > *:is(.name, .portrait), .stash, .middle > *, .lane, .dock .prompt, "
    + "#so-far, #result, #tally, #interval > *, #tv-invitation, #podium li, #next-time");
  const name = (one) => one.id || one.className || one.textContent.trim();
  const { scrollHeight, scrollWidth } = document.body;
  return [
    ...people.filter(isCut).map((one) => `cut off: ${name(one)}`),
    ...parts.flatMap((a, at) => parts.slice(at + 1).filter((b) => meet(box(a), box(b)))
      .filter((b) => !a.contains(b)).map((b) => `${name(a)} meets ${name(b)}`)),
    ...(scrollHeight > innerHeight || scrollWidth > innerWidth ? ["scrolls"] : []),
  ];
}"""


async def night_with_a_watcher(web, people=8, games=(CHEESE, CHEESE), **fields):
    """The watcher comes after the deal, and is `who` number `people`."""
    party = await Party.of(web, people)
    await party.start_night(games, **{"break_seconds": 600, **fields})
    await party.come_in("Nana")
    return party, await party.tables()


async def seated_at(table):
    return [seat["member"] - 1 for seat in (await table.see())["seats"]]


async def play_out(table):
    """It asks only those who sit there, which with sixty people is much quicker than `Table.play`."""
    seated = await seated_at(table)
    while (room := await table.see())["status"] == "playing":
        for seat in room["awaited"]:
            await table.move(seated[seat], (await table.see(seated[seat]))["legal"][0])


async def everyone_stays(table):
    """Returns the card."""
    for who in await seated_at(table):
        await table.move(who, "stay")
    return (await table.see())["view"]["last"]["card"]


@pytest.mark.parametrize("game", [CHEESE, TIGER])
@pytest.mark.parametrize(("people", "language", "size"), [(14, "fa", (1920, 1080)), (60, "en", (1280, 720))])
async def test_the_tv_cuts_off_no_player_and_does_not_scroll(web, browsers, game, people, language, size):
    party, tv = await Party.of(web, people, names=LONG_NAMES), await browsers.page(language, "served", size=size)

    async def shows(selector, count):
        await expect(tv.locator(selector)).to_have_count(count)
        await tv.evaluate("document.fonts.ready")
        assert await tv.evaluate(TV_FAULTS) == []

    await open_as(tv, party, None, "/tv")
    await shows(".chair", people)
    await party.start_night([game], final=game, break_seconds=600)
    await shows(".glance > span", people)
    await tv.goto("about:blank")
    for table in await party.tables():
        await (play_out(table) if game == CHEESE else table.do((await seated_at(table))[0], "resign", match=1))
    await open_as(tv, party, None, "/tv")
    await shows("#tally li", people)
    await shows("#finalists bdi", 4 if game == CHEESE else 2)
    await party.do(0, "end_night")
    standings = (await party.see(0))["night"]["standings"]
    await shows("#podium li", sum(one["place"] <= 3 for one in standings))


async def test_long_names_do_not_squeeze_a_short_one_out_of_the_tvs_tally(web, browsers):
    party = await Party.of(web, 11, PARTY, names=LONG_NAMES)
    await party.do(0, "start")
    await party.play()
    tv = await open_as(await browsers.page("fa", size=(1280, 720)), party, None, "/tv")
    leader = tv.locator("#so-far bdi").first
    await party.do(LONG_NAMES.index(await leader.text_content()), "profile", name="Ali")
    await expect(leader).to_have_text("Ali")
    await expect(leader).to_be_in_viewport(ratio=0.99)
    is_cut = await tv.locator("#so-far bdi").evaluate_all("all => all.map((one) => one.scrollWidth > one.clientWidth)")
    assert not is_cut[0]
    assert any(is_cut)


async def test_guesses_at_two_tables_make_one_score(web, browsers):
    (party, tables), page, cards = await night_with_a_watcher(web), await browsers.page(), []
    for table in tables:
        await open_as(page, party, 8, f"?hall&follow={(await seated_at(table))[0] + 1}")
        await tap(page, "#guess-cat")
        await expect(page.locator("#own-guess")).to_be_visible()
        cards.append(await everyone_stays(table))
        score = f"{cards.count('cat')} right, {cards.count('cheese')} wrong"
        await expect(page.locator("#night-score")).to_contain_text(score)
        await expect(page.locator("#own-score")).to_have_count(0)
    await asyncio.gather(*map(play_out, tables))
    await expect(page.locator("#interval")).to_be_visible()
    await expect(page.locator("#night-score")).to_contain_text(score)


async def test_a_watcher_follows_a_person_into_the_next_round_and_stops(web, browsers):
    (party, tables), page = await night_with_a_watcher(web, break_seconds=3), await browsers.page()
    await party.do(8, "stand")
    await open_as(page, party, 8)
    shown = await page.locator("#stage").get_attribute("data-table")
    other = next(table for table in tables if table.code != shown)
    person = (await other.see())["seats"][0]
    await tap(page, "#night-line", f"#all-standings [href$='follow={person['member']}']")
    await expect(page.locator("#stage")).to_have_attribute("data-table", other.code)
    await expect(page.locator("#following")).to_contain_text(person["name"])

    await asyncio.gather(*map(play_out, tables))
    room = await party.until(lambda room: room["night"]["round"] == 2, 0)
    code = next(table["code"] for table in room["tables"] if person["member"] in table["members"])
    await expect(page.locator("#night-line")).to_contain_text("Round 2")
    await expect(page.locator("#stage")).to_have_attribute("data-table", code)
    await tap(page, "#stop-following")
    await expect(page.locator("#following")).to_be_hidden()


async def test_whoever_finishes_early_is_shown_a_table_that_still_plays(web, browsers):
    (party, tables), page = await night_with_a_watcher(web), await browsers.page()
    await open_as(page, party, 8)
    shown = await page.locator("#stage").get_attribute("data-table")
    own, other = sorted(tables, key=lambda table: table.code != shown)
    await open_as(page, own, (await seated_at(own))[0])
    await play_out(own)
    await expect(page.locator("#own-points")).to_contain_text("points to your total")
    await tap(page, "#result-hall")
    await expect(page.locator("#stage")).to_have_attribute("data-table", other.code, timeout=5000)
    await expect(page.locator("#guess-cat")).to_be_in_viewport()


async def test_the_partys_chat_reaches_every_table_and_a_tables_own_stays_there(web, browsers):
    party, tables = await night_with_a_watcher(web)
    here, there = [await open_as(await browsers.page(), table, (await seated_at(table))[0]) for table in tables]
    hall = await open_as(await browsers.page(), party, 8)
    await asyncio.gather(*map(until_live, (here, there, hall)))
    await tap(here, "#open-chat")
    await here.fill("#message", "Only us")
    await tap(here, "#send")
    await expect(here.locator("#chat-lines")).to_contain_text("Only us")
    await here.fill("#message", "Tea, anyone?")
    await tap(here, "#send-to-party")
    await expect(here.locator("#chat-lines .mine .said")).to_have_text(["Only us", "Tea, anyone?"])
    await expect(there.locator("#unread")).to_have_text("1")
    for page in (hall, there):
        await expect(page.locator("#chat-lines .said")).to_have_text(["Tea, anyone?"])
    await expect(there.locator("#chat-lines li b")).to_contain_text("to everyone")


async def test_without_script_a_night_is_started_played_and_ends_on_the_podium(web, browsers):
    party, page = await Party.of(web, 2), await browsers.page(java_script_enabled=False)
    await open_as(page, party, 0, "/plan")
    await page.click("#start-night")
    (table,) = await party.tables()
    await party.do(0, "end_night", after_round=True)
    await page.wait_for_url(f"**/r/{table.code}")
    await expect(page.locator("#night-line")).to_contain_text(re.compile("Round 1|The last round"))
    while not (own := await table.see(0))["legal"]:
        await table.move(1, (await table.see(1))["legal"][0])
    await page.click(f"#{own['legal'][0].replace(' ', '-')}")
    await caught_up(page, own["version"] + 1)
    # A page stops reloading itself at its reader's turn, which the API is about to take for them.
    await page.goto("about:blank")
    await play_out(table)
    await open_as(page, table, 0)
    await expect(page.locator("#podium")).to_be_visible()
    await page.click("#group-link")
    await expect(page.locator("#all-standings li")).to_have_count(2)
    await page.click("#standings-sheet [data-closes]")
    await page.click("#next-month")
    await expect(page.locator("#next-time")).to_contain_text("Next night:")


@pytest.mark.parametrize(("language", "scheme"), [("fa", "light"), ("en", "dark")])
async def test_axe_finds_nothing_and_nothing_is_too_small(web, browsers, language, scheme):
    page, faults = await browsers.page(language, size=(360, 640), color_scheme=scheme), {}
    tv = await browsers.page(language, size=(1280, 720), color_scheme=scheme)

    async def check(name, room, who, path=""):
        shown = await open_as(tv if path == "/tv" else page, room, who, path)
        await shown.wait_for_load_state()
        found = (await Axe().run(shown)).response["violations"]
        faults[name] = [(one["id"], [node["html"][:120] for node in one["nodes"][:2]]) for one in found]
        if shown is page:
            faults[name] += await page.evaluate(SMALL_TARGETS) + await page.evaluate(SMALL_TEXT)
        await shown.goto("about:blank")

    party = await Party.of(web, 8, names=LONG_NAMES)
    await check("pictures in the lobby", party, 1)
    await check("plan", party, 0, "/plan")
    await check("calendar", party, 0, "/date")
    await party.start_night([CHEESE], final=CHEESE, break_seconds=600)
    await party.come_in("Nana")
    await party.do(1, "chat", text="سلام")
    first, second = await party.tables()
    player = (await seated_at(first))[0]
    await check("party chat", first, player, "?sheet=chat")
    await play_out(first)
    await check("result", first, player)
    await check("show", party, 8, f"?hall&follow={(await seated_at(second))[0] + 1}")
    await check("show on the TV", party, None, "/tv")
    await play_out(second)
    await check("break", party, 0)
    await check("standings", party, 0, "?sheet=standings")
    await check("break on the TV", party, None, "/tv")
    await party.do(0, "end_night")
    await check("podium", party, 0)
    await check("podium on the TV", party, None, "/tv")
    await check("past night", party, 0, "/group/night?number=1")
    assert {name: found for name, found in faults.items() if found} == {}
