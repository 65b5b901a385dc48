"""Eleven people, one link."""

import asyncio
import sqlite3
from contextlib import closing

from PIL import Image
from playwright.async_api import expect
from selectolax.lexbor import LexborHTMLParser

from scripts.harness.api import CHEESE, client
from scripts.harness.browser import create_room, join, tap, until_live
from scripts.harness.party import GUESTS, QUICK, Party
from scripts.harness.server import Server

DAY_MS = 86_400_000


async def as_party(http, code, pages):
    """The same people on the API, which plays their moves faster than taps would."""
    party = Party(http, code)
    for page in pages:
        party.tokens.append(
            (await (await page.request.post(f"{http.base_url}{party.path}/join", data={"name": "-"})).json())["token"]
        )
    return party


async def until_everyone_is_at_their_table(party, pages):
    tables = (await party.see(0))["tables"]
    for table in tables:
        for member in table["members"]:
            await expect(pages[member - 1]).to_have_url(f"{party.http.base_url}/r/{table['code']}")
            await expect(pages[member - 1].locator(".chair.mine")).to_contain_text(GUESTS[member - 1])
    return tables


async def to_the_hall(page):
    await tap(page, "#to-hall")
    await expect(page.locator("#hall .entry")).to_have_count(2)
    await until_live(page)


async def test_a_split_two_rounds_with_an_audience_a_podium_and_a_return_the_next_day(browsers, tmp_path):
    pages = [await browsers.page(("en", "fa")[who % 2], timezone_id="America/Toronto") for who in range(11)]
    host, tv = pages[0], await browsers.page(size=(1280, 720))
    with Server(f"sqlite:///{tmp_path}/site.db") as server:
        async with client(server.url) as http:
            link = await create_room(host, server.url, CHEESE, GUESTS[0])
            for page, name in zip(pages[1:], GUESTS[1:], strict=True):
                await join(page, link, name)
            party = await as_party(http, link[-9:], pages)
            await party.do(0, "configure", settings=QUICK)
            await tv.goto(f"{link}/tv")

            await expect(host.locator("#prompt")).to_contain_text("11 of you are here to play")
            await tap(host, "#plan-night", "#more summary", "#split")
            for next_round in ("#split", None):
                await party.until(lambda room: [table["status"] for table in room["tables"]] == ["lobby"] * 2)
                first, second = await until_everyone_is_at_their_table(party, pages)
                await expect(tv.locator(".glance > span")).to_have_count(11)
                await to_the_hall(host)
                await host.click("#start-tables")
                await asyncio.gather(*(expect(page.locator(".ring")).to_be_visible() for page in pages))

                # Drawing a TV's animations with no graphics card is dear, so they are on only while they are the point.
                await tv.emulate_media(reduced_motion="no-preference")
                await party.at(first["code"]).play()
                await expect(tv.locator(".finale")).to_contain_text("wins!")
                await expect(tv.locator("#stakes")).to_contain_text("Table 1")
                await tv.emulate_media(reduced_motion="reduce")
                guesser = pages[first["members"][-1] - 1]
                await to_the_hall(guesser)
                await guesser.click(f"#glance-{second['code']}")
                await guesser.click("#guess-cat")
                await expect(guesser.locator("#own-guess")).to_be_visible()
                player, watched = pages[second["members"][0] - 1], party.at(second["code"])
                await expect(player.locator("#crowd")).to_be_hidden()
                card = (await watched.play(lambda room: "stay", moves=len(second["members"])))["view"]["last"]["card"]
                await watched.until(lambda room: room["audience"])
                await expect(player.locator("#crowd b")).to_have_count(1)
                await watched.play()
                await expect(player.locator("#result")).to_be_visible()
                await expect(player.locator("#best-reader")).to_have_count(int(card == "cat"))

                await to_the_hall(host)
                if next_round:
                    await host.click(next_round)

            await tap(host, "#open-host", "#end-night summary", "#end-night button")
            tonight = LexborHTMLParser((await http.get(f"{link}/group/standings?span=tonight")).text)
            champion = tonight.css_first("#all-standings bdi").text()
            for page in (*pages, tv):
                await expect(page.locator("#podium li").first).to_contain_text(champion)
            async with pages[1].expect_download() as download:
                await tap(pages[1], "#save-podium", "#download-picture")
            with Image.open(await (await download.value).path()) as picture:
                assert picture.size == (1080, 1080 + 6 * 104)
                # Ties can crowd the podium into two rows, with the winners in the upper one.
                foot_of_gold_step = 945 if await tv.locator("#podium li").count() <= 5 else 595
                assert (245, 189, 58) in {picture.getpixel((x, foot_of_gold_step))[:3] for x in range(70, 1010)}

            await tap(host, "#open-host", "#edit-group")
            await host.fill("#title", "Thursday mice")
            await host.click("#save-group")
            await expect(host.locator("h1")).to_have_text("Thursday mice")
            await host.goto(f"{link}/date?month=2030-03-01")
            await host.fill("#night-time", "20:30")
            await tap(host, "#day-2030-03-21", "#save-date")
            await expect(host.locator("#next-time")).to_contain_text("20:30")
            await expect(pages[1].locator("#next-time")).to_contain_text("۱ فروردین ۱۴۰۹، ۲۰:۳۰")
            assert (await party.see())["next_night"] == 1_900_369_800_000

            for page in (*pages, tv):
                await page.goto("about:blank")
            server.kill()
            with closing(sqlite3.connect(tmp_path / "site.db")) as database, database:
                database.execute("UPDATE matches SET finished_at = finished_at - ?", [DAY_MS])
                for time in ("$.began_at", "$.last_at", "$.ended_at", "$.podium_at"):
                    database.execute("UPDATE nights SET data = json_set(data, ?1, (data ->> ?1) - ?2)", [time, DAY_MS])
            await asyncio.to_thread(server.start)

            back = pages[2]
            await back.goto(server.url)
            await back.get_by_text("Thursday mice").click()
            await expect(back.locator("#next-night h2")).to_have_text("Thursday mice")
            await expect(back.locator("#podium, #tally:visible, #join:visible")).to_have_count(0)
            await tap(back, "#group-tile", "#tab-standings", "#span-all")
            await expect(back.locator("#standings tbody tr")).to_have_count(11)
            await back.click("#span-tonight")
            await expect(back.locator("#standings")).to_contain_text("No match yet.")
            await tap(back, "#tab-nights", "#nights .entry", "#matches summary")
            await expect(back.locator("#matches > a")).to_have_count(4)
            await tap(back, "#matches > a:last-of-type")
            await expect(back.locator("#replay-controls")).to_be_visible()
