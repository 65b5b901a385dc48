"""The pages that watch the party. Each is one browser, at some size and in some language."""

import asyncio
from contextlib import suppress
from pathlib import Path

from playwright.async_api import Error as BrowserError

from scripts.harness.browser import FORGET_LAST_TAP

PHONES = [(360, 640), (375, 667), (390, 664), (320, 568), (412, 820), (740, 360)]
LAPTOPS, TVS = [(1280, 720), (1440, 900)], [(1280, 720), (1920, 1080)]
# A frame is on its way for this long at most, even on a busy machine.
PATIENCE_SECONDS = DIFFERENCE_LASTS_SECONDS = 6
_PROBES = Path(__file__).with_name("probes")
_IS_AT_REST = """() => document.readyState !== "loading" && !document.querySelector(".pending")
  && (!document.getElementById("connection") || document.body.dataset.connection === "live")"""


_SCREEN = """() => [
  document.getElementById("stage")?.className ?? location.pathname.replace(/[0-9]+/g, ""),
  document.querySelector(".board") && "duel",
  document.querySelector(".prompt.yours") && "asked",
  document.querySelector(".sheet.open")?.id,
].filter(Boolean).join(" ")"""


def probes_script():
    """As one script, since the site's own policy lets a page import nothing of ours."""
    sources = [(_PROBES / f"{name}.js").read_text() for name in ("layout", "reload", "controls")]
    lines = (line.removeprefix("export ") for source in sources for line in source.splitlines())
    names = "layoutFaults, differencesFromReload, listControls, control, refusal, isAsked, hasChanged"
    body = "\n".join(line for line in lines if not line.startswith("import "))
    return f"window.probes = (() => {{\n{body}\nreturn {{ {names} }};\n}})();"


class Reader:
    def __init__(self, role, page, language, size, cookie):
        self.role, self.page, self.language, self.size, self.cookie = role, page, language, size, cookie

    @classmethod
    async def open(cls, browsers, rng, role, site, cookie):
        size = rng.choice(TVS if role == "tv" else PHONES * 2 + LAPTOPS)
        language, theme = rng.choice(["fa", "en"]), rng.choice(["light", "dark"])
        page = await browsers.page(language, rng.choice(["refused", "served"]), size, color_scheme=theme)
        await page.context.add_cookies([{"name": "dorehami", "value": cookie, "url": site}])
        await page.add_init_script(probes_script())
        return cls(role, page, language, size, cookie)

    def __str__(self):
        return f"the {self.role}, in {self.language} at {self.size[0]}x{self.size[1]}"

    async def probe(self, name):
        """A page may be on its way to another."""
        async with asyncio.timeout(60):
            while True:
                with suppress(BrowserError):
                    await self.page.wait_for_function(_IS_AT_REST, timeout=1000 * PATIENCE_SECONDS, polling=20)
                    return await self.page.evaluate(f"probes.{name}()")
                if await self.is_stuck():
                    return await self.page.evaluate(f"probes.{name}()")

    async def is_stuck(self):
        with suppress(BrowserError):
            return not await self.page.evaluate(_IS_AT_REST)
        return False

    async def lasting(self, name):
        """What a probe goes on finding. A frame may still be coming when it first looks."""
        loop, pause = asyncio.get_running_loop(), 0.05
        until = loop.time() + DIFFERENCE_LASTS_SECONDS
        while (found := await self.probe(name)) and loop.time() < until:
            await asyncio.sleep(pause := 1.5 * pause)
        return found

    async def layout(self, if_changed=False):
        if if_changed and not await self.probe("hasChanged"):
            return []
        with suppress(BrowserError):
            await self.page.evaluate(f"{FORGET_LAST_TAP}; scrollTo(0, 0); document.fonts.ready")
        return await self.probe("layoutFaults")

    async def screen(self):
        """What tells this screen from others, for the gallery."""
        return await self.page.evaluate(_SCREEN)
