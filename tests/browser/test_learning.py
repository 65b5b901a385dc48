"""From the home page through a lesson to a match with hints, and its review."""

import pytest
from playwright.async_api import expect

from app.domain.games.registry import GAMES
from scripts.harness.api import CHEESE, TIGER, Table
from scripts.harness.browser import caught_up, click_move, forget_last_tap, open_as, until_live, until_ready


async def go_through(page, game, wrong):
    for number, step in enumerate(GAMES[game].lesson.steps):
        await expect(page.locator("#stage")).to_have_attribute("data-step", str(number))
        await until_ready(page)
        if number == 0:
            await click_move(page, wrong)
            await expect(page.locator("#teacher")).to_have_class("explains")
            await until_ready(page)
        await click_move(page, next(move for seat, move in step.moves if seat == 0))
    await expect(page.locator("#result")).to_be_visible()
    await until_ready(page)


@pytest.mark.parametrize(
    ("game", "language", "cdn", "wrong"), [(CHEESE, "fa", "served", "stay"), (TIGER, "en", "refused", "place 2 red")]
)
async def test_a_lesson_then_a_hint_and_a_review(site, web, browsers, game, language, cdn, wrong):
    page = await browsers.page(language, cdn, size=(360, 640))
    await page.goto(site.url)
    await page.click("#alone")
    await page.click(f"#learn-{game}")
    await go_through(page, game, wrong)
    await forget_last_tap(page)
    await page.click("#go-play")
    await page.wait_for_url("**/r/*")
    await until_live(page)
    table = Table(
        web,
        page.url[-9:],
        [
            (await (await page.request.post(f"{site.url}/api/rooms/{page.url[-9:]}/join", data={"name": "-"})).json())[
                "token"
            ]
        ],
    )
    await caught_up(page, (await table.until(lambda room: room["awaited"] == [0]))["version"])
    await page.click("#hint")
    advised = await page.get_attribute("#advice b", "data-move")
    await until_live(page)
    await expect(page).to_have_url(f"{site.url}/r/{table.code}")
    await click_move(page, advised)
    await expect(page.locator("#advice")).to_be_hidden()
    await table.until(lambda room: (room["awaited"] == [0] and room["turn"] > 1) or room["result"])
    await table.play(lambda room: "steal" if "steal" in room["legal"] else room["legal"][0])
    await forget_last_tap(page)
    await page.click("#review")
    await expect(page.locator(".reviewed[open] .verdict")).to_be_visible()
    await expect(page.locator("#seat-0")).to_have_attribute("open", "")


async def test_a_lesson_works_with_no_script(site, browsers):
    page = await browsers.page(java_script_enabled=False)
    await page.goto(f"{site.url}/learn/{CHEESE}")
    for button in ("#stay", "#steal", "#steal", "#tip-cheese", "#stay", "#stay", "#tip-cheese", "#stay"):
        await page.click(button)
    await expect(page.locator("#result")).to_be_visible()


async def test_a_learner_keeps_their_seat_and_is_taken_to_it_when_the_host_starts(web, browsers):
    table = await Table.open(web)
    page = await open_as(await browsers.page(), table, 1)
    await page.click("#learn")
    await click_move(page, "steal")
    await expect(page.locator("#stage")).to_have_attribute("data-step", "1")
    await table.do(0, "start")
    await expect(page.locator("#match-started")).to_be_visible()
    await page.wait_for_url(f"**/r/{table.code}")
    assert [seat["name"] for seat in (await table.see())["seats"]] == ["Sara", "علی"]


async def test_after_three_wins_one_tap_starts_a_match_against_the_next_level(web, browsers):
    table, wins = await Table.open(web, TIGER, players=1), 0
    await table.do(0, "add_bot", level="easy")
    await table.do(0, "start")
    while wins < 3:
        room = await table.until(lambda room: room["legal"] or room["result"], 0)
        if not room["result"]:
            await table.move(0, (await web.get(f"{table.path}/hint", headers=table.headers(0))).json()["move"])
        elif (wins := wins + (room["result"]["winners"] == [room["you"]])) < 3:
            await table.do(0, "rematch", match=room["match"], start=True)
    page = await open_as(await browsers.page(), table, 0)
    await page.click("#next-level")
    after = await table.until(lambda now: now["match"] > room["match"])
    assert (after["status"], {seat["bot"] for seat in after["seats"]}) == ("playing", {None, "normal"})
