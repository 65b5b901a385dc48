"""What happens is said where the reader is looking, is true, and covers nothing."""

import pytest
from playwright.async_api import expect

from scripts.harness.api import CHEESE, TIGER, Table, client
from scripts.harness.browser import caught_up, forget_last_tap, open_as, tap, until_live
from scripts.harness.server import Server
from tests.browser.test_everyone import OUT_OF_REACH
from tests.browser.test_scenes import until_a_cat
from tests.browser.test_slow_matches import waiting_for_its_host
from tests.support.devices import Device

COVERED_IN_THE_BAR = """() => [...document.querySelectorAll(".bar a")].filter((link) => {
  const { x, y, width, height } = link.getBoundingClientRect();
  return link.checkVisibility() && !link.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}).map((link) => link.outerHTML)"""

CAN_BE_READ = """(part) => {
  const { x, y, width, height } = part.getBoundingClientRect();
  const isOnTop = (at) => part.contains(document.elementFromPoint(x + width / 2, at));
  return height > 10 && [y + 3, y + height - 3].every(isOnTop);
}"""


async def phone(browsers, table, who, language="en", size=(360, 640), **options):
    """With animations on, as most people have it."""
    page = await browsers.page(language, size=size, reduced_motion="no-preference", **options)
    await until_live(await open_as(page, table, who))
    return page


async def can_be_read(page, selector):
    """Once any scene has been skipped."""
    await page.keyboard.press("Shift")
    await expect(page.locator(".scene")).to_have_count(0)
    await forget_last_tap(page)
    return await page.locator(selector).evaluate(CAN_BE_READ)


@pytest.mark.parametrize("language", ["en", "fa"])
async def test_a_tie_breaks_rule_stays_in_view_through_its_first_round(web, browsers, language):
    table = await Table.open(web, start=True, deck="even", turn_seconds=15)
    while not (await table.see())["view"]["tiebreak"]:
        await until_a_cat(table)
        await table.play(lambda room: "steal", moves=2)
    await table.do(0, "pause")
    informer = (await table.see())["view"]["informer"]
    pages = [await phone(browsers, table, who, language, (320, 568)) for who in (0, 1)]
    for step in (lambda: table.do(0, "resume"), table.tip, lambda: table.move(informer, "stay")):
        version = (await step())["version"]
        for page in pages:
            await caught_up(page, version)
            assert await can_be_read(page, "#tiebreak-rule")


async def test_someone_who_timed_out_reads_it_even_beside_the_next_tip(web, browsers):
    table = await Table.open(web, turn_seconds=3)
    page = await phone(browsers, table, 0)
    await table.do(0, "start")
    await table.tip()
    await table.move(1, "stay")
    await table.until(lambda room: room["view"]["phase"] == "tip")
    await table.tip()
    await caught_up(page, (await table.do(0, "pause"))["version"])
    await expect(page.locator("#was-late")).to_have_text("Your time ran out in the last round.")
    assert await can_be_read(page, "#was-late")


async def test_where_nobody_tips_a_skipped_reveal_stands_in_words(web, browsers):
    table = await Table.open(web, start=True, informer="blind")
    page = await phone(browsers, table, 0)
    await table.play(lambda room: "stay", moves=2)
    await expect(page.locator(".scene")).to_be_visible()
    assert await can_be_read(page, "#recap")
    await expect(page.locator("#recap")).to_contain_text("Nobody stole.")


async def test_the_last_scoring_stands_in_words(web, browsers):
    table = await Table.open(web, TIGER, start=True)
    await table.play(lambda room: room["legal"][0], moves=5)
    page = await phone(browsers, table, 0)
    for _ in range(3):
        await caught_up(page, (await table.play(lambda room: room["legal"][0], moves=1))["version"])
        assert await can_be_read(page, "#recap")
        await expect(page.locator("#recap")).to_contain_text("Row 1 was turned over.")
        await expect(page.locator("html.settling")).to_have_count(0)
        assert await page.evaluate(OUT_OF_REACH) == []


async def test_a_move_whose_answer_was_lost_is_not_said_to_have_failed(web, browsers):
    browsers.expects("ERR_FAILED")
    table, page, polls = await Table.open(web, start=True, informer="blind"), await browsers.page(), []

    def relay(socket):
        server = socket.connect_to_server()
        server.on_message(lambda frame: socket.close() if '"type":"answer"' in frame else is_cut or socket.send(frame))

    is_cut = False
    await page.route_web_socket("**/ws*", relay)
    await until_live(await open_as(page, table, 0))
    is_cut = True
    await page.route("**/do", lambda route: route.abort())
    await page.route("**/live*", lambda route: polls.append(route), times=1)
    await tap(page, "#steal")
    await expect(page.locator("#notice")).to_contain_text("did not reach the server")
    await polls[0].continue_()
    await expect(page.locator("#own-choice")).to_contain_text("Steal")
    assert await page.text_content("#notice") == ""


async def covers_nothing_and_can_be_closed(page, selector):
    await expect(page.locator(selector)).to_be_in_viewport(ratio=1)
    await page.wait_for_function("() => !document.documentElement.matches('.settling')")
    assert await page.evaluate(OUT_OF_REACH) + await page.evaluate(COVERED_IN_THE_BAR) == []
    await tap(page, f"{selector} [data-dismisses]")
    await expect(page.locator(selector)).to_be_hidden()


async def test_the_offer_of_another_match_covers_nothing(web, browsers):
    table = await waiting_for_its_host(web)
    await waiting_for_its_host(web, table.cookies[0])
    await table.play(moves=1)
    page = await phone(browsers, table, 0)
    await page.keyboard.press("Escape")
    await covers_nothing_and_can_be_closed(page, "#more-matches")


@pytest.mark.parametrize(("game", "bots"), [(CHEESE, 5), (TIGER, 1)])
async def test_a_hint_covers_nothing(web, browsers, game, bots):
    table = await Table.open(web, game, players=1)
    for _ in range(bots):
        await table.do(0, "add_bot", level="easy")
    await table.do(0, "start")
    await table.until(lambda room: room["awaited"] == [0])
    page = await phone(browsers, table, 0, "fa")
    await tap(page, "#hint")
    await covers_nothing_and_can_be_closed(page, "#advice")


async def test_the_owners_notice_reaches_every_open_page_and_covers_nothing(browsers, tmp_path):
    with Server(f"sqlite:///{tmp_path}/site.db", admin_password="a long password") as server:
        async with client(server.url) as http:
            table = await Table.open(http, players=6, start=True)
            player = await phone(browsers, table, (await table.see())["awaited"][0])
            reader = await open_as(await browsers.page(), table, 0, "/group")
            await until_live(reader)
            visitor, owner = await browsers.page(), await browsers.page()
            await visitor.clock.install()
            await visitor.goto(server.url)
            await owner.goto(f"{server.url}/admin")
            await owner.fill("#password", "a long password")
            await owner.click("#sign-in button")
            await owner.fill("#notice-text", "We restart in five minutes. Your match will wait.")
            await owner.click("#show-notice")
            await expect(player.locator("#site-notice")).to_contain_text("We restart")
            await visitor.clock.fast_forward(60_000)
            for page in (player, reader, visitor):
                await covers_nothing_and_can_be_closed(page, "#site-notice")
            await caught_up(player, (await table.tip())["version"])
            await expect(player.locator("#site-notice")).to_be_hidden()


NEWS = {
    "has removed you": lambda table: table.do(0, "kick", member=2),
    "has given your seat up": lambda table: table.do(0, "seat", member=2, seated=False),
    "says that it is you": lambda table: Device(table.http).claim(table, member=2),
    "is now the host": lambda table: table.do(0, "make_host", member=3),
    "Each turn now has 30 seconds": lambda table: table.do(0, "configure", settings={"turn_seconds": 30}),
}


@pytest.mark.parametrize("words", NEWS)
async def test_news_reaches_someone_who_is_scrolled_down_or_in_a_sheet(web, browsers, words):
    table = await Table.open(web, players=6)
    scrolled, in_sheet = await phone(browsers, table, 1, size=(360, 320)), await phone(browsers, table, 1)
    await scrolled.evaluate("document.querySelector('.view').scrollTo(0, 9999)")
    await tap(in_sheet, "#open-chat")
    await NEWS[words](table)
    # The notice lets taps through, which would hide it from the check.
    for page in (scrolled, in_sheet):
        await page.evaluate("document.getElementById('notice').style.pointerEvents = 'auto'")
        await page.wait_for_function(
            f"""(words) => [...document.querySelectorAll("p")]
              .filter((line) => line.textContent.includes(words)).some({CAN_BE_READ})""",
            arg=words,
            timeout=5000,
        )
