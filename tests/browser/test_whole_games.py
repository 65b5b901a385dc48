"""Whole matches, by clicking, each person in a browser of their own."""

import asyncio
import random

import pytest
from playwright.async_api import expect

from app.domain.games.registry import GAMES
from scripts.harness.api import CHEESE, NAMES, PARTY, SHEET_GAMES, SHIPPED_GAMES, TIGER, Table, client
from scripts.harness.browser import caught_up, choose_rules, click_move, create_room, join, open_as, tap, until_live
from scripts.harness.server import Server


async def offered_moves(page):
    """The moves that the page lets its player click."""
    values = "all => all.map(element => element.value)"
    moves = await page.locator("button[name=move]:enabled:not([hidden] *)").evaluate_all(values)
    colours = await page.locator("[name=move_end]:enabled").evaluate_all(values)
    places = [f"{move} {colour}" for move in moves if move.startswith("place") for colour in colours]
    return places + [move for move in moves if not move.startswith("place")]


async def play_by_clicking(table, pages, rng, moves=1000, refresh=()):
    while (snapshot := await table.see())["status"] == "playing" and moves:
        seat = rng.choice(snapshot["awaited"])
        page = pages[seat]
        if page in refresh:
            await page.click("#refresh")
        await caught_up(page, snapshot["version"])
        offered = await offered_moves(page)
        if "tip cat" in offered:
            table.is_cat = await page.locator("#top-card use[href='#cat']").count()
        # Nobody goes out early and the first row fills. After that, all but the host make for the cat or the end.
        early = snapshot["turn"] < {CHEESE: 3, TIGER: 8, PARTY: 0}[snapshot["game"]]
        reckless = not early and seat and getattr(table, "is_cat", False)
        liked = ("steal" if reckless else "stay", "place 1" if early else "reveal")
        await click_move(page, rng.choices(offered, [1000 if move.startswith(liked) else 1 for move in offered])[0])
        await table.until(lambda now, before=snapshot["version"]: now["version"] > before)
        moves -= 1
    return snapshot


def verdict(snapshot, language):
    winners = snapshot["result"]["winners"]
    name = snapshot["seats"][winners[0]]["name"]
    if len(winners) > 1:
        return {"en": "A draw!", "fa": "مساوی شد!"}[language]
    return {"en": f"{name} wins!", "fa": f"{name} برد!"}[language]


@pytest.mark.quick
@pytest.mark.xdist_group("one browser")
@pytest.mark.parametrize("game", SHEET_GAMES)
async def test_a_match_from_the_link_to_its_winner(site, web, browsers, game):
    pages = [await browsers.page(language) for language in ("en", "fa")]
    link = await create_room(pages[0], site.url, game, "Sara")
    await join(pages[1], link, "علی")
    await choose_rules(pages[0], "#preset-lively")
    await tap(pages[0], "#start")
    await (table := Table(web, link[-9:])).until(lambda snapshot: snapshot["status"] == "playing")
    finished = await play_by_clicking(table, pages, random.Random(2))
    for page, language in zip(pages, ("en", "fa"), strict=True):
        await expect(page.locator("#result h2#prompt")).to_have_text(verdict(finished, language))


@pytest.mark.parametrize(("game", "players"), [(CHEESE, 4), (TIGER, 2)])
async def test_a_whole_match_with_a_spectator_a_reload_and_a_server_restart(postgres, browsers, game, players):
    browsers.expects("ERR_CONNECTION_REFUSED", "ERR_CONNECTION_RESET", "ERR_EMPTY_RESPONSE")
    seated = [("en", "served"), ("fa", "refused"), ("fa", "served"), ("en", "hanging")][:players]
    people = [*seated, ("fa", "served")]
    pages = [await browsers.page(*person, size=(360, 740)) for person in people]
    rng = random.Random(1)
    with Server(postgres.new_database()) as server:
        async with client(server.url) as http:
            link = await create_room(pages[0], server.url, game, NAMES[0])
            table = Table(http, link[-9:])
            for page, name in zip(pages[1:players], NAMES[1:], strict=False):
                await join(page, link, name)
            await choose_rules(pages[0], "#preset-lively")
            await expect(pages[1].locator("#rules-line")).to_contain_text("پرهیجان")
            await tap(pages[0], "#start")
            await table.until(lambda snapshot: snapshot["status"] == "playing")
            await pages[-1].goto(link)

            await play_by_clicking(table, pages, rng, moves=3)
            await pages[1].reload()
            await expect(pages[1].locator("#join")).to_be_hidden()
            await play_by_clicking(table, pages, rng, moves=4)

            server.kill()
            await expect(pages[0].locator("#connection")).to_contain_text("You are offline")
            await asyncio.to_thread(server.start)
            for page in pages:
                await until_live(page)
            finished = await play_by_clicking(table, pages, rng)

            await expect(pages[-1].locator("#look-around")).to_contain_text(verdict(finished, "fa"))
            await tap(pages[-1], "#look-around")
            for page, (language, _) in zip(pages, people, strict=True):
                await expect(page.locator("#result h2#prompt")).to_have_text(verdict(finished, language))
                assert await page.evaluate("document.documentElement.scrollWidth") <= 360
            assert await pages[0].evaluate("htmx.version") == "4.0.1"
            assert await pages[1].evaluate("window.htmx") is None
            await pages[1].click("#rematch")
            await expect(pages[-1].locator("#last-result")).to_contain_text(verdict(finished, "fa"))


@pytest.mark.parametrize("game", SHIPPED_GAMES)
async def test_a_whole_match_with_javascript_off(site, web, browsers, game):
    languages = ("en", "fa", "en")[: GAMES[game].min_seats]
    pages = [await browsers.page(language, java_script_enabled=False) for language in languages]
    link = await create_room(pages[0], site.url, game, "Sara")
    table = Table(web, link[-9:])
    for page, name in zip(pages[1:], NAMES[1:], strict=False):
        await join(page, link, name)
    await pages[0].click("#refresh")
    await pages[0].click("#rules-line")
    await pages[0].click("#advanced summary")
    await pages[0].click({CHEESE: "#set-empty_paws-out", TIGER: "#set-ties-first_reveal", PARTY: "#set-laps-one"}[game])
    await pages[0].click("#start")
    await table.until(lambda snapshot: snapshot["status"] == "playing")
    finished = await play_by_clicking(table, pages, random.Random(2), refresh=pages)
    # Neither is refreshed here: a page that is waiting reloads by itself.
    for page, language in zip(pages, languages, strict=True):
        await expect(page.locator("#result h2#prompt")).to_have_text(verdict(finished, language))


# What Safari 15 and Chrome 100 lack.
AN_OLD_BROWSER = """delete SubmitEvent.prototype.submitter;
for (const name of ["popover", "showPopover", "hidePopover", "inert"]) delete HTMLElement.prototype[name];
for (const name of ["at", "findLast", "toSorted"]) delete Array.prototype[name];
delete window.structuredClone; delete AbortSignal.timeout; delete Object.hasOwn;"""


async def without_new_styles(route):
    response = await route.fetch()
    styles = (await response.text()).replace(":has(", ":unknown(").replace("@container", "@unknown")
    await route.fulfill(response=response, body=styles.replace("1cqw", "1unknown").replace("container:", "unknown:"))


@pytest.mark.parametrize("game", SHIPPED_GAMES)
async def test_a_whole_match_in_a_browser_of_2022_and_in_one_too_old_for_our_script(web, browsers, game):
    browsers.expects("Unexpected token")
    table = await Table.open(
        web, game, start=True, **{CHEESE: {"empty_paws": "out"}, PARTY: {"laps": "one"}}.get(game, {})
    )
    old, ancient = await browsers.page(cdn="served"), await browsers.page(cdn="served")
    await old.add_init_script(AN_OLD_BROWSER)
    await old.route("**/site.css", without_new_styles)
    await ancient.route("**/js/page.js", lambda route: route.fulfill(body="a ???= b", content_type="text/javascript"))
    pages = [await open_as(page, table, who) for who, page in enumerate((old, ancient))]
    pages += [await open_as(await browsers.page(), table, who) for who in range(2, len(table.tokens))]
    await tap(old, "#open-rules")
    await expect(old.locator("#rules-in-force")).to_be_visible()
    await old.click("#rules-sheet [data-closes]")
    finished = await play_by_clicking(table, pages, random.Random(2), refresh=[ancient])
    for page in pages:
        await expect(page.locator("#result h2#prompt")).to_have_text(verdict(finished, "en"))


async def test_a_page_offers_just_the_legal_moves_before_and_after_revealing(web, browsers):
    table = await Table.open(web, TIGER, start=True)
    first = (await table.see())["awaited"][0]
    page = await open_as(await browsers.page(), table, first)
    assert sorted(await offered_moves(page)) == sorted((await table.see(first))["legal"])
    await table.move(first, "reveal")
    await table.play(lambda room: room["legal"][0], moves=1)
    room = await table.see(first)
    await caught_up(page, room["version"])
    assert room["legal"]
    assert "reveal" not in room["legal"]
    assert sorted(await offered_moves(page)) == sorted(room["legal"])
