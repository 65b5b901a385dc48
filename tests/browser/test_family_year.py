"""One family, from an invitation to the next month's night. The host taps only "Start", and their own moves."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from PIL import Image
from playwright.async_api import expect

from scripts.harness.api import PARTY, eventually
from scripts.harness.browser import click_move, open_as, tap, until_live
from scripts.harness.party import Party
from tests.support.in_process import CLOCK, with_movable_clock

BERLIN = ZoneInfo("Europe/Berlin")
YEAR = datetime.now(UTC).year + 1
# The clocks change on the last Sunday of March.
FIRST, SECOND = (datetime(YEAR, month, day, 20, tzinfo=BERLIN) for month, day in ((3, 10), (4, 7)))
PEOPLE, HOST, CHILD = 7, 0, 1


async def test_an_invitation_a_night_together_an_encore_the_next_day_and_the_next_month(browsers, tmp_path):
    host, child, nana = [
        await browsers.page(language, size=(360, 640), timezone_id=zone)
        for language, zone in (("en", BERLIN.key), ("en", BERLIN.key), ("fa", "Asia/Tehran"))
    ]
    async with with_movable_clock(f"sqlite:///{tmp_path}/site.db") as site, site.client() as http:
        party = await Party.of(http, PEOPLE)

        async def go_to(moment):
            await site.later(int(moment.timestamp() - CLOCK.time_ns() / 10**9))
            await site.services._sweeper.beat()
            await everyone_is_here()

        async def everyone_is_here():
            for who in range(PEOPLE):
                await party.see(who)

        async def play_round(number, minutes):
            hall = await party.until(lambda room: room["night"] and room["night"]["round"] == number, HOST)
            (listed,) = hall["tables"]
            assert (listed["game"], len(listed["members"])) == (PARTY, PEOPLE)
            table = party.at(listed["code"])
            await site.later(60 * minutes)
            await site.services._sweeper.beat()
            while (room := await table.see(HOST))["status"] == "playing":
                who = room["seats"][room["awaited"][0]]["member"] - 1
                move = (await table.see(who))["legal"][who == CHILD and room["turn"] % 4 == 0]
                if who != HOST:
                    await table.move(who, move)
                    continue
                await expect(host.locator("#heading")).to_have_attribute("data-your-turn", str(room["turn"]))
                await click_move(host, move)
                await table.until(lambda now, turn=room["turn"]: now["turn"] != turn or not now["legal"], HOST)

        await open_as(host, party, HOST, f"/date?month={FIRST:%Y-%m-%d}")
        await expect(host.locator("#zone-name")).to_contain_text("Central European")
        await host.select_option("#repeat", "4")
        await tap(host, f"#day-{FIRST:%Y-%m-%d}")
        await expect(host.locator("#in-tehran")).to_contain_text("22:30, Tehran time")
        await tap(host, "#save-date")
        await expect(host.locator("#next-night .date")).to_contain_text("10 March")

        await nana.goto((await party.see(HOST))["invitation"])
        await expect(nana.locator("#invitation-card .date")).to_contain_text("۲۲:۳۰")
        await nana.fill("#name", "مامان‌بزرگ")
        await tap(nana, "#join-no")
        await tap(await open_as(child, party, CHILD), "#rsvp-yes")
        await expect(host.locator("#said-yes")).to_contain_text("Ali")
        await expect(host.locator("#said-no")).to_contain_text("مامان‌بزرگ")

        await go_to(FIRST)
        await expect(child.locator("#pictures h2")).to_have_text("How Cheese Party goes")
        await expect(host.locator("#still-learning")).to_contain_text("Ali")
        await tap(child, "#ready")
        await expect(host.locator("#still-learning")).not_to_contain_text("Ali")
        await everyone_is_here()
        await tap(host, "#plan-night", "#minutes-30", "#start-night")
        await play_round(1, minutes=14)

        # The host says nothing, so this break runs its whole length.
        await tap(child, "#ready")
        await expect(child.locator("#is-ready")).to_be_visible()

        async def is_dealt():
            await site.later(1)
            await site.services._sweeper.beat()
            await everyone_is_here()
            return (await party.see(HOST))["night"]["round"] == 2

        await eventually(is_dealt, 90)
        await play_round(2, minutes=14)
        (night,) = (await party.get("nights"))["nights"]
        names = {one["member"]: one["name"] for one in (await party.see(HOST))["members"]}
        champion = names[night["champions"][0]]
        await expect(child.locator("#podium .place-1").filter(has_text=champion)).to_be_visible()
        await expect(child.locator("#next-time .prompt")).to_contain_text("7 April")

        await everyone_is_here()
        await tap(host, "#start-encore")
        await party.until(lambda room: room["night"]["status"] == "playing", HOST)
        await play_round(1, minutes=0)
        await expect(child.locator("#podium .subtitle")).to_have_text("The encore")

        await site.later(31)
        await party.until(lambda room: not room["tables"], HOST)
        await go_to(FIRST.replace(day=11))
        assert (await party.get("nights"))["nights"] == [night]
        await expect(child.locator("#champion")).to_contain_text(champion)
        await expect(child.locator("#next-night .date")).to_contain_text("20:00")
        await expect(nana.locator("#next-night .date")).to_contain_text("۲۱:۳۰")
        await expect(child.locator("#rsvps")).to_have_count(0)
        await tap(child, "#to-last-night")
        await expect(child.locator("#everyone li")).to_have_count(PEOPLE)
        assert abs(int(await child.locator("#podium").get_attribute("data-day")) / 1000 - FIRST.timestamp()) < 600
        async with child.expect_download() as download:
            await tap(child, "#save-podium", "#download-picture")
        with Image.open(await (await download.value).path()) as picture:
            assert picture.size == (1080, 1080 + 4 * 104)

        await nana.context.close()
        await go_to(SECOND)
        await until_live(await open_as(child, party, CHILD))
        await expect(child.locator("#seating")).to_be_visible()
        await expect(child.locator("#pictures")).to_have_count(0)
        await go_to(SECOND.replace(minute=5))
        await tap(host, "#plan-night", "#start-night")
        for page in (host, child):
            await expect(page.locator("#play")).to_be_visible()
        assert (await party.see(HOST))["next_night"] == SECOND.timestamp() * 1000
        for page in (host, child):
            await page.context.close()
