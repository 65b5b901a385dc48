"""A page that is open while the server becomes another release."""

from playwright.async_api import expect

from scripts.harness.api import Table
from scripts.harness.browser import caught_up, hold_socket_moves, mark, open_as, until_live

# To the server, a page that names another release is the same as being another release itself.
NAME_ANOTHER_RELEASE = """window.differs ??= () => false;
const named = (url, way) => (differs(way) ? String(url).replace(/release=\\w+/, "release=another") : url);
const [realFetch, RealSocket] = [fetch.bind(window), WebSocket];
window.fetch = (url, options) => realFetch(named(url, "poll"), options);
window.WebSocket = class extends RealSocket { constructor(url) { super(named(url, "socket")); } };
window.states = [];
document.addEventListener("connection:state", ({ detail }) => states.push(detail));"""


async def opened(browsers, table, differs="() => false"):
    page = await browsers.page()
    await page.clock.install()
    await page.add_init_script(f"window.differs = {differs}; {NAME_ANOTHER_RELEASE}")
    return await open_as(page, table, 0)


async def upgrade(page):
    await page.evaluate("window.differs = () => true; dispatchEvent(new Event('offline'))")


async def told_again(page, state="outdated", after_ms=1500):
    await page.evaluate("states.length = 0")
    await page.clock.fast_forward(after_ms)
    await page.wait_for_function("(state) => states.includes(state)", arg=state)


async def test_a_page_of_another_release_applies_nothing_and_reloads_once_its_move_has_arrived(web, browsers):
    table, held = await Table.open(web, start=True, informer="blind"), []
    page = await opened(browsers, table)
    await until_live(page)
    was_reloaded = await mark(page)
    await hold_socket_moves(page)
    await page.route("**/do", lambda route: held.append(route))
    await page.click("#steal")
    await upgrade(page)
    await told_again(page)
    await table.do(1, "chat", text="from the new release")
    await told_again(page)
    assert (await was_reloaded(), await page.locator("#chat-lines li").count()) == (False, 0)

    async with page.expect_event("domcontentloaded"):
        for route in held:
            await route.continue_()
        await page.unroute("**/do")
    await until_live(page)
    await expect(page.locator("#own-choice")).to_contain_text("Steal")
    await expect(page.locator("#chat-lines")).to_contain_text("from the new release")


async def test_the_reload_waits_for_a_pause_in_typing_and_keeps_what_was_typed(web, browsers):
    page = await opened(browsers, await Table.open(web))
    await until_live(page)
    was_reloaded = await mark(page)
    await page.click("#open-chat")
    await page.clock.pause_at(await page.evaluate("Date.now()") / 1000 + 1)
    await page.fill("#message", "half a sente")
    await upgrade(page)
    await told_again(page)
    assert not await was_reloaded()

    async with page.expect_event("domcontentloaded"):
        await page.clock.resume()
        await page.clock.fast_forward(5000)
    await expect(page.locator("#message")).to_be_visible()
    await expect(page.locator("#message")).to_have_value("half a sente")
    await page.reload()
    await expect(page.locator("#message")).to_have_value("")


async def test_while_two_releases_take_turns_a_page_reloads_once_and_again_only_when_its_own_is_gone(web, browsers):
    table = await Table.open(web)
    # After a reload, its sockets still reach the other release, and its polls its own.
    page, loads = await opened(browsers, table, differs="(way) => way === 'socket' && history.state"), []
    await until_live(page)
    page.on("domcontentloaded", lambda _: loads.append(1))
    async with page.expect_event("domcontentloaded"):
        await upgrade(page)
    for number in range(4):
        await told_again(page, "polling", after_ms=6000)
        version = (await table.do(0, "configure", settings={"turn_seconds": 60 + number}))["version"]
        await told_again(page, "polling")
        await caught_up(page, version)
    assert len(loads) == 1

    await upgrade(page)
    await told_again(page)
    await told_again(page)
    async with page.expect_event("domcontentloaded"):
        await page.clock.fast_forward(10_000)
    assert len(loads) == 2
