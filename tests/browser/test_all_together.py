"""A family of eleven at one table, each on a small phone."""

import asyncio

from playwright.async_api import expect

from scripts.harness.api import FAMILY, PARTY, Table, client
from scripts.harness.browser import click_move, create_room, join, open_as, tap, until_live
from scripts.harness.server import Server
from tests.explorer.readers import probes_script

SLEEPER, HOLDER, CHILD = 8, 9, 10
NOTE_BEATS = """window.beats = [];
document.addEventListener("scene:beat", () => beats.push(document.querySelector(".scene").dataset.at));"""


async def test_eleven_play_a_match_with_a_latecomer_a_sleeper_two_on_one_phone_and_a_restart(postgres, browsers):
    browsers.expects("ERR_CONNECTION_REFUSED", "ERR_CONNECTION_RESET", "ERR_EMPTY_RESPONSE")
    pages = [await browsers.page(("en", "fa")[who % 2], size=(360, 640)) for who in range(11)]
    late = pages.pop()
    await pages[0].add_init_script(probes_script())
    with Server(postgres.new_database()) as server:
        async with client(server.url) as http:
            link = await create_room(pages[0], server.url, "cheese-thief", FAMILY[0])
            for page, name in zip(pages[1:], FAMILY[1:], strict=False):
                await join(page, link, name)
            await tap(pages[0], "#plan-night", "#more summary", "#one-match")
            await tap(pages[HOLDER], "#free-seat")
            await pages[HOLDER].locator("#seat-sheet [name=name]").fill(FAMILY[CHILD])
            await pages[HOLDER].keyboard.press("Enter")
            await expect(pages[0].locator("#chairs .chair:not(.empty)")).to_have_count(11)
            await tap(pages[0], "#start")
            table = Table(http, link[-9:])
            table.key = (await (await pages[0].request.get(server.url + table.path)).json())["invitation"].split("=")[1]
            room = await table.until(lambda room: room["status"] == "playing")
            assert (room["game"], [seat["name"] for seat in room["seats"]]) == (PARTY, list(FAMILY[:11]))
            order, shared = room["view"]["order"], pages[HOLDER]
            slept_in = next(at for at in range(3, 11) if order[at] != SLEEPER)

            async def press(page, turn, move):
                await expect(page.locator("#version")).to_have_attribute("data-turn", str(turn))
                await click_move(page, move)

            async def on_shared_phone(turn, move):
                await expect(shared.locator("#version")).to_have_attribute("data-turn", str(turn))
                before = await shared.locator("#its-me").get_attribute("value")
                await expect(shared.locator("#card-lines")).to_have_count(0)
                await tap(shared, "#its-me")
                await expect(shared.locator("#hand-over[data-faced]")).to_be_attached()
                await click_move(shared, move)
                await expect(
                    shared.locator(f"#hand-over[data-faced] ~ * [value='{move}'], [value='{before}']")
                ).to_have_count(0)

            for number, informer in enumerate(order):
                turn = 2 * number + 2
                if informer >= HOLDER:
                    await on_shared_phone(turn - 1, "tip cheese")
                    await expect(shared.locator("#turn-away.primary")).to_be_visible()
                    await expect(shared.locator("#card-lines .front p")).to_have_count(2)
                    await tap(shared, "#turn-away")
                else:
                    await press(pages[informer], turn - 1, "tip cheese")
                await table.until(lambda room, turn=turn: room["turn"] == turn)
                if number == 1:
                    await join(late, link, "Late cousin")
                    await tap(late, "#guess-cat")
                    await expect(late.locator("#own-guess")).to_be_visible()
                if number == 2:
                    server.kill()
                    await asyncio.to_thread(server.start)
                    await asyncio.gather(*map(until_live, pages))
                assert await pages[0].evaluate("probes.layoutFaults()") == []
                for _ in {HOLDER, CHILD} - {informer}:
                    await on_shared_phone(turn, "stay")
                awake = set(range(HOLDER)) - {informer, SLEEPER if number == slept_in else None}
                await asyncio.gather(*(press(pages[who], turn, ("steal", "stay")[who % 2]) for who in awake))
                if number == slept_in:
                    await expect(pages[SLEEPER].locator("#last-call")).to_be_visible()
                await table.until(lambda room, turn=turn: room["turn"] > turn or room["result"], seconds=40)

            record = await (await pages[0].request.get(f"{server.url}{table.path}/matches/1")).json()
            missed = [(move["turn"], move["seat"]) for move in record["moves"] if move["by"] != "player"]
            assert ((2 * slept_in + 2, SLEEPER) in missed, len(record["moves"])) == (True, 11 * 11)
            for page in (*pages, late):
                await expect(page.locator("#result .ranking li")).to_have_count(11)
            await tap(pages[0], "#save-podium")
            await expect(pages[0].locator("#picture")).to_have_js_property("naturalWidth", 1080)
            await tap(pages[0], "#picture-sheet [data-closes]", "#rematch")
            await expect(late.locator("#chairs .mine")).to_be_visible()


async def test_the_reveal_splits_the_crowd_reads_the_card_and_calls_out_who_alone_was_right(web, browsers):
    table = await Table.open(web, PARTY, players=5, start=True)
    informer = (await table.see())["view"]["informer"]
    card = (await table.see(informer))["view"]["card"]
    wrong, right = ("steal", "stay") if card == "cat" else ("stay", "steal")
    alone, *fooled = (await table.tip("cheese" if card == "cat" else "cat"))["awaited"]
    page = await open_as(await browsers.page(reduced_motion="no-preference"), table, alone)
    await until_live(page)
    await page.evaluate(NOTE_BEATS)
    for who in (alone, *fooled):
        await table.move(who, right if who == alone else wrong)
    await page.wait_for_function("() => beats.includes('call')", timeout=40_000)
    assert await page.evaluate("beats") == ["split", "suspense", "card", "look", "doing", "tip", "pay", "call"]
    assert f"{FAMILY[alone]}</bdi> was right." in await page.locator("#scenes").inner_html()
