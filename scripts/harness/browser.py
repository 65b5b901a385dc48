"""Real Chromium, with a separate context for each person."""

import os
import shutil
from contextlib import asynccontextmanager
from pathlib import Path
from urllib.parse import urlsplit

from playwright.async_api import async_playwright, expect

from app.web.render.assets import HTMX_PATH
from scripts.harness.cdn import CDN, cdn_file
from scripts.harness.missing import unavailable
from scripts.harness.server import GONE_FOR_GOOD

PHONE = (390, 844)
# A name for loopback that Chromium does not count as secure, as with a laptop's address on home Wi-Fi.
PLAIN_HOST = "party.test"

FORGET_LAST_TAP = """(document.querySelector(".sheet.open") ?? document.body)
  .dispatchEvent(new MouseEvent("click", { detail: 1, clientX: -99 }));
document.documentElement.classList.remove("settling");
delete document.documentElement.dataset.settlesAt"""

HOLD_SOCKET_MOVES = """() => {
  const { send } = WebSocket.prototype;
  window.heldMoves = [];
  WebSocket.prototype.send = function (message) {
    if (JSON.parse(message).type === "move") heldMoves.push(() => send.call(this, message));
    else send.call(this, message);
  };
}"""

RECORD_SOUNDS = """window.notes = [];
window.OscillatorNode = class extends OscillatorNode {
  constructor(audio, options) { super(audio, options); notes.push(options.frequency); }
};
window.AudioContext = class extends AudioContext {
  constructor() { super(); window.canSound = true; }
  get state() { return "running"; }
};
navigator.vibrate = (pattern) => notes.push(pattern);"""

FIXED_FONTS = {"FONTCONFIG_FILE": str(Path(__file__).with_name("fonts.conf"))}

expect.set_options(timeout=15_000)


@asynccontextmanager
async def chromium():
    async with async_playwright() as playwright:
        # The shell comes first: the full browser builds a whole window for each person, which is slow.
        found = map(shutil.which, ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"))
        program = next(filter(None, found), playwright.chromium.executable_path)
        if not Path(program).exists():
            unavailable("Chromium", "Run `apt install chromium` or `.venv/bin/playwright install chromium`.")
        rules = f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1, MAP {urlsplit(CDN).hostname} ~NOTFOUND"
        browser = await playwright.chromium.launch(
            executable_path=program, args=[rules, "--no-proxy-server"], env=os.environ | FIXED_FONTS
        )
        yield browser
        await browser.close()


class Browsers:
    """Opens pages, and fails the test on any error of a script, and on any resource that fails to load.

    To send a person away, close their page's context. Chromium can lose the closing of a page that is just then
    arriving at another address, and `page.close()` then waits for ever.
    """

    def __init__(self, browser):
        self._browser = browser
        self._contexts = []
        self.errors = []
        self._expected = []

    def expects(self, *failures):
        """For a test that breaks something on purpose: words from the errors that it will cause."""
        self._expected += failures

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        for context in self._contexts:
            await context.close()
        assert not self.unexpected, self.unexpected

    @property
    def unexpected(self):
        return [error for error in self.errors if not any(text in error for text in self._expected)]

    async def page(self, language="en", cdn="refused", size=PHONE, **options):
        """`cdn` is "served", "refused" or "hanging"."""
        if cdn == "served" and cdn_file(HTMX_PATH) is None:
            unavailable("htmx", "Connect to the internet once, or install npm.")
        options = {"reduced_motion": "reduce", "viewport": {"width": size[0], "height": size[1]}, **options}
        context = await self._browser.new_context(locale={"en": "en-GB", "fa": "fa-IR"}[language], **options)
        self._contexts.append(context)
        context.set_default_timeout(15_000)
        # A route turns the cache off and holds up every request, so a refusal is left to the browser's own resolver.
        if cdn != "refused":
            await context.route(f"{CDN}/**", {"served": _serve, "hanging": _hang}[cdn])
        context.on("weberror", lambda failure: self.errors.append(str(failure.error)))
        context.on("console", self._note)
        return await context.new_page()

    def _note(self, message):
        where = message.location["url"]
        # The CDN is blocked for many pages here, as it is for many players.
        error = f"{message.text} at {where}"
        if message.type == "error" and not where.startswith(CDN) and not any(gone in error for gone in GONE_FOR_GOOD):
            self.errors.append(error)


async def _serve(route):
    content = cdn_file(route.request.url.removeprefix(f"{CDN}/"))
    kind = "text/javascript" if route.request.url.endswith(".js") else "font/woff2"
    if content is None:
        await route.abort()
    else:
        await route.fulfill(body=content, content_type=kind, headers={"access-control-allow-origin": "*"})


async def _hang(route):
    """Never answers."""


async def until_ready(page):
    """Until then its forms and links are the plain ones."""
    await page.wait_for_load_state("domcontentloaded")


async def until_live(page):
    await expect(page.locator("body")).to_have_attribute("data-connection", "live")
    await until_ready(page)


async def until_htmx_has(page, selector):
    await expect(page.locator(selector)).to_have_attribute("data-htmx-powered", "true")
    await until_ready(page)


async def mark(page):
    """Returns a check of whether the page has been loaded anew since."""
    await page.evaluate("window.isMarked = true")

    async def was_reloaded():
        return not await page.evaluate("window.isMarked")

    return was_reloaded


async def create_room(page, site, game, name):
    await page.goto(f"{site.rstrip('/')}/new", wait_until="domcontentloaded")
    await page.check(f"[name=game][value={game}]")
    await page.fill("#name", name)
    await page.click("#create")
    await page.wait_for_url("**/r/*", wait_until="domcontentloaded")
    return page.url


async def join(page, link, name):
    await page.goto(link, wait_until="domcontentloaded")
    # With no script to hold it back, a page counts as loaded before its stylesheet has hidden anything.
    if await page.locator("#way-in").count():
        await page.click("#way-in")
    await page.fill("#name", name)
    await page.click("#come-in")
    await expect(page.locator("#join")).to_be_hidden()


async def open_as(page, table, who, path=""):
    """Opens the room's page in a seat that was taken through the API, with that seat's cookie."""
    if who is not None:
        await page.context.add_cookies(
            [{"name": "dorehami", "value": table.cookies[who], "url": str(table.http.base_url)}]
        )
    await page.goto(f"{table.http.base_url}/r/{table.code}{path}", wait_until="domcontentloaded")
    return page


async def caught_up(page, version):
    await expect(page.locator("#version")).to_have_attribute("data-version", str(version))


async def forget_last_tap(page):
    """Waiting out the guards against stray taps would take most of a second for each move."""
    await page.evaluate(FORGET_LAST_TAP)


async def tap(page, *selectors):
    """Clicks each in turn, through the menu if it is there. None is taken for the second half of a double tap."""
    for selector in selectors:
        await page.wait_for_selector(selector, state="attached")
        await until_ready(page)
        if await page.locator("#menu-sheet").locator(selector).count() and not await page.is_visible(selector):
            await forget_last_tap(page)
            await page.click("#open-menu")
        await page.wait_for_selector(selector)
        await forget_last_tap(page)
        await page.click(selector)


async def add_bot(page, level):
    await tap(page, "#free-seat", f"#add-{level}")
    await expect(page.locator("#seat-sheet")).to_be_hidden()


async def choose_rules(page, *choices):
    await tap(page, "#rules-line", *choices, "#rules-sheet [data-closes]")


async def hold_socket_moves(page):
    """From now on a move that the page sends up its socket waits, in `heldMoves`, as a function that lets it go."""
    await until_live(page)
    await page.evaluate(HOLD_SOCKET_MOVES)


async def click_move(page, move):
    await forget_last_tap(page)
    words = move.split()
    if words[0] == "place":
        await page.check(f"[name=move_end][value={words[2]}]")
        await page.click(f"#place-{words[1]}")
        return
    if move == "reveal" and await page.locator("#reveal-check:not([open])").count():
        await page.click("#reveal-check summary")
        await forget_last_tap(page)
    await page.click(f"#{'-'.join(words)}")
