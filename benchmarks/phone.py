"""From a room's link to a usable lobby, and from a tap to its mark, on a slow phone: `make bench BENCH=phone`.

Chromium is throttled as Lighthouse does for slow 4G, with a CPU four times slower and an empty cache.
"""

import argparse
import asyncio
import statistics
import tempfile
from typing import Any

from scripts.harness.api import Table, client
from scripts.harness.browser import Browsers, chromium, open_as, until_live
from scripts.harness.server import Server

SLOW_4G = {"offline": False, "latency": 150, "downloadThroughput": 1.6e6 / 8, "uploadThroughput": 750e3 / 8}
VISITS = 7

_NOTE_WHEN_LIVE = """new MutationObserver(() => {
  if (document.body?.dataset.connection === "live") window.liveAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-connection"] });"""
_TIMES = """[performance.getEntriesByName("first-contentful-paint")[0].startTime, liveAt,
  performance.getEntriesByType("navigation")[0].domContentLoadedEventStart]"""
_BYTES = "performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"
# A timeout that is set in an animation frame fires once that frame is painted.
_TIME_A_TAP = """addEventListener("pointerup", ({ timeStamp }) => (window.tappedAt = timeStamp));
window.tapTimes = new Promise((resolve) => document.addEventListener("command:sending", async () => {
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const answered = new Promise((done) => document.addEventListener("page:updated", done));
  await painted();
  const marked = document.querySelector(".pending") ? performance.now() - tappedAt : Infinity;
  await answered;
  await painted();
  resolve([marked, performance.now() - tappedAt]);
})), null"""


async def slow_phone(browsers: Any) -> Any:
    page = await browsers.page("fa", "hanging", reduced_motion="no-preference")
    await page.add_init_script(_NOTE_WHEN_LIVE)
    phone = await page.context.new_cdp_session(page)
    await phone.send("Network.enable")
    await phone.send("Network.emulateNetworkConditions", SLOW_4G)
    await phone.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    return page


async def tap(browsers: Any, http: Any) -> list[float]:
    table = await Table.open(http, players=4, start=True)
    await table.tip()
    page = await open_as(await slow_phone(browsers), table, 0)
    await until_live(page)
    await page.wait_for_timeout(1500)
    await page.evaluate(_TIME_A_TAP)
    await page.click("#stay")
    times: list[float] = await page.evaluate("tapTimes")
    await page.context.close()
    return times


async def visit(browsers: Any, table: Any) -> tuple[float, float, float, float]:
    page = await slow_phone(browsers)
    await open_as(page, table, None)
    # Watching the page would run Playwright's own scripts on its slowed CPU, and delay what is being timed.
    await asyncio.sleep(3)
    await until_live(page)
    painted, live, ready = await page.evaluate(_TIMES)
    transferred = await page.evaluate(_BYTES)
    await page.context.close()
    return painted, live, ready, transferred / 1000


async def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Server(f"sqlite:///{folder}/site.db", quiet=True) as server:
        async with client(server.url) as http, chromium() as browser, Browsers(browser) as browsers:
            table = await Table.open(http, players=4)
            visits = [await visit(browsers, table) for _ in range(VISITS)]
            taps = [await tap(browsers, http) for _ in range(VISITS)]
    painted, live, ready, kilobytes = map(statistics.median, zip(*visits, strict=True))
    print(f"Medians of {VISITS}: shown at {painted:.0f} ms, live at {live:.0f} ms, for {kilobytes:.0f} KB.")
    print(f"All of its modules have run at {ready:.0f} ms.")
    marked, shown = map(statistics.median, zip(*taps, strict=True))
    print(f"A tap is marked after {marked:.0f} ms, and its result shown after {shown:.0f} ms.")


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    asyncio.run(main())
