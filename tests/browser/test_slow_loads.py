"""A page that is on its way to another goes on hearing from its room, and that must not begin the load anew."""

import asyncio
from contextlib import asynccontextmanager
from urllib.parse import urlsplit

from playwright.async_api import expect

from scripts.harness.api import eventually
from scripts.harness.browser import open_as, until_live
from tests.browser.test_slow_matches import waiting_for_its_host


@asynccontextmanager
async def held_loads(page):
    """Gives the codes of the rooms whose pages are asked for. None is answered before the block ends."""
    asked, released = [], asyncio.Event()

    async def hold(route):
        asked.append(urlsplit(route.request.url).path.removeprefix("/r/"))
        await released.wait()
        await route.continue_()

    await page.route("**/r/*", hold)
    try:
        yield asked
    finally:
        released.set()


def hears(page):
    """Gives a wait for some words to come over the page's socket. Call it before the page opens."""
    frames = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))

    async def until_heard(words):
        async def has_come():
            return any(words in frame for frame in frames)

        await eventually(has_come)

    return until_heard


async def chat_meanwhile(room, asked, until_heard):
    async def is_leaving():
        return asked

    await eventually(is_leaving)
    for line in ("Tea, anyone?", "Yes, please"):
        await room.do(0, "chat", text=line)
        await until_heard(line)


async def test_a_slow_match_that_was_long_out_of_sight_is_loaded_anew_once(web, browsers):
    table, page = await waiting_for_its_host(web), await browsers.page()
    until_heard = hears(page)
    await until_live(await open_as(page, table, 1))
    async with held_loads(page) as asked:
        await page.evaluate("""() => {
          const [now, look] = [Date.now, () => document.dispatchEvent(new Event("visibilitychange"))];
          Object.defineProperty(document, "hidden", { value: true, configurable: true });
          look();
          Date.now = () => now() + 3600000;
          delete document.hidden;
          setTimeout(look);
        }""")
        await chat_meanwhile(table, asked, until_heard)
    await expect(page.locator("#catch-up-sheet")).to_be_attached()
    assert asked == [table.code]
