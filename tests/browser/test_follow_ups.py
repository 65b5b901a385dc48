"""A page does not wait for the coach. What the coach has to say follows it."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from scripts.harness.api import CHEESE, Table
from scripts.harness.browser import mark, open_as, tap, until_ready
from tests.support.in_process import InProcess
from tests.web.api.test_daily import SARA, begin, finish

pytestmark = pytest.mark.slow


class SlowCoach:
    """A site with a finished match and two finished daily deals, whose coach works only while `may_work` is set."""

    def __init__(self, site):
        self.url, self.may_work, in_spare_time = site.url, asyncio.Event(), site.services._pool.in_spare_time

        async def when_let_go(work):
            await self.may_work.wait()
            return await in_spare_time(work)

        site.services._pool.in_spare_time = when_let_go

    async def play(self, http):
        self.table = await Table.open(http, CHEESE, start=True, cookie=SARA, deck="single")
        await self.table.play()
        await finish(await begin(http, SARA))
        await finish(await begin(http, self.table.cookies[1]), lambda room: room["legal"][0])
        replay = f"/r/{self.table.code}/m/1"
        self.parts = {
            f"{replay}?step=2&seat=1": ["#chances-graph"],
            f"{replay}/review": [".reviewed[open]"],
            f"/daily/{CHEESE}": ["#score", "#share-text", "#friends li"],
            "/alone": [f"#score-{CHEESE}:not([data-follows])"],
        }

    async def pages(self, first):
        await open_as(first, self.table, 0, "/m/1/deal")
        for path, parts in self.parts.items():
            page = await first.context.new_page()
            await page.goto(self.url + path, wait_until="domcontentloaded")
            await expect(page.locator("[data-follows]").first).to_be_visible()
            await expect(page.locator(", ".join(parts))).to_have_count(0)
            yield page, parts


@pytest.fixture
async def coach(tmp_path):
    async with InProcess(f"sqlite:///{tmp_path}/site.db") as site, site.client() as http:
        await (slow := SlowCoach(site)).play(http)
        yield slow
        slow.may_work.set()


@pytest.mark.parametrize("cdn", ["served", "refused"])
async def test_the_chart_the_review_and_the_scores_arrive_in_the_open_page(coach, browsers, cdn):
    first = await browsers.page("fa", cdn=cdn, size=(360, 640))
    opened = [(page, parts, await mark(page)) async for page, parts in coach.pages(first)]
    for page, _, _ in opened:
        await until_ready(page)
        await expect(page.locator(".to-follow a:visible")).to_have_count(0)
    coach.may_work.set()
    for page, parts, was_reloaded in opened:
        await expect(page.locator("[data-follows]")).to_have_count(0, timeout=90_000)
        for part in parts:
            await expect(page.locator(part)).to_be_visible()
        assert not await was_reloaded()
    replay = opened[0][0]
    await expect(replay.locator("#chances-now")).to_have_attribute("transform", re.compile("translate"))
    await tap(replay, "#chances-graph")
    await expect(replay.locator("#stage")).not_to_have_attribute("data-step", "2")


async def test_with_no_script_a_link_brings_them_and_nothing_reloads_by_itself(coach, browsers):
    first = await browsers.page(java_script_enabled=False)
    opened = [one async for one in coach.pages(first)]
    coach.may_work.set()
    for page, parts in opened[:3]:
        await expect(page.locator("meta[http-equiv=refresh]")).to_have_count(0)
        async with asyncio.timeout(90):
            while await page.locator(".to-follow a").count():
                async with page.expect_navigation():
                    await page.locator(".to-follow a").first.click()
        for part in parts:
            await expect(page.locator(part)).to_be_visible()
    assert opened[0][0].url.endswith("/m/1?step=2&seat=1#chances")
