"""Draws the home-screen icons, the link previews and the README's pictures: `make pictures`."""

import argparse
import asyncio
import base64
import io
import random
import tempfile
from itertools import pairwise
from typing import Any

from PIL import Image

from app.config import Settings
from app.domain.games.registry import GAMES
from app.folders import game_folder
from app.web.render.assets import Assets
from app.web.render.templates import Templates
from scripts.harness.api import CHEESE, PARTY, TIGER, Table, client
from scripts.harness.browser import Browsers, caught_up, chromium, open_as, until_live
from scripts.harness.server import ROOT, Server

IMAGES = ROOT / "static" / "images"
PERSIAN_NAMES = ("سارا", "علی", "مریم", "نیما", "لیلا")
FAMILY = (*PERSIAN_NAMES, "آقاجون", "خاله", "کیان", "رویا", "دارا", "مینا")
ENGLISH_NAMES = ("Sara", "Ali", "Maryam", "Nima", "Leila")

_POSTER = """([game, persian, english]) => {
  const cover = document.querySelector(game ? `.cover.${game}` : ".welcome-faces");
  const poster = Object.assign(document.createElement("div"), { className: "carpet" });
  const title = Object.assign(document.createElement("p"), { textContent: `${persian}\\n${english}` });
  poster.style.cssText = "position: fixed; inset: 0; z-index: 99; display: grid; place-content: center";
  poster.style.borderWidth = "28px";
  cover.style.cssText = `font-size: ${game ? 190 : 120}px; height: 300px; background: none; align-items: center`;
  title.style.cssText = "font-size: 66px; font-weight: 850; line-height: 1.4; text-align: center; white-space: pre";
  poster.append(cover, title);
  document.body.append(poster);
}"""


async def draw_icons(browsers: Any) -> None:
    logo = (IMAGES / "icon.svg").read_text()
    for size in (192, 512):
        page = await browsers.page(size=(size, size))
        # Launchers may crop an icon to a circle of 80%.
        await page.set_content(f'<body style="margin: 17%; overflow: hidden; background: #1b2c58">{logo}')
        await page.screenshot(path=IMAGES / f"icon-{size}.png")


async def draw_previews(browsers: Any, site: str) -> None:
    page = await browsers.page("fa", "served", size=(1200, 630))
    for game in (None, *GAMES):
        await page.goto(f"{site}/new" if game else site, wait_until="networkidle")
        await page.evaluate(_POSTER, [game, *Templates(Assets(None), Settings()).name_in_every_language(game)])
        await page.screenshot(path=(game_folder("static", game) if game else IMAGES) / "preview.jpg", quality=72)


async def phone(browsers: Any, table: Any, language: str, theme: str, who: int | None = None) -> Any:
    """The phone of whoever is to move."""
    room = await table.see()
    page = await browsers.page(language, "served", color_scheme=theme, device_scale_factor=2)
    await open_as(page, table, room["awaited"][-1] if who is None else who)
    await until_live(page)
    await caught_up(page, room["version"])
    await page.wait_for_load_state("networkidle")
    return page


def careful(room: dict[str, Any]) -> str:
    legal: list[str] = room["legal"]
    if room["game"] == TIGER:
        return random.choice([move for move in legal if move.startswith("place 1" if room["turn"] < 7 else "place")])
    has_nothing = room["game"] == CHEESE and not room["view"]["players"][room["you"]]["cheese"]
    return "stay" if "stay" in legal and has_nothing else random.choice(legal)


async def photograph(browsers: Any, http: Any) -> None:
    shots = []
    for game, names, language, theme, moves in (
        (PARTY, FAMILY, "fa", "light", 26),
        (CHEESE, PERSIAN_NAMES, "fa", "light", 21),
        (TIGER, ENGLISH_NAMES[:2], "en", "dark", 10),
        (CHEESE, ENGLISH_NAMES[:4], "en", "dark", 10_000),
    ):
        table = await Table.open(http, game, len(names), start=True, names=names)
        room = await table.play(careful, moves)
        page = await phone(browsers, table, language, theme, None if room["awaited"] else 0)
        if game == TIGER:
            await page.locator(".pick input:enabled").first.check()
        if room["result"]:
            await page.click("#no-recovery")
            await page.wait_for_selector("#no-recovery", state="hidden")
        shots.append(base64.b64encode(await page.screenshot()).decode())
    page = await browsers.page(size=(1680, 884))
    frames = "".join(
        f'<img width=390 style="border-radius: 22px" src="data:image/png;base64,{shot}">' for shot in shots
    )
    await page.set_content(f'<body style="margin: 20px 24px; display: flex; gap: 24px; background: #1b2c58">{frames}')
    await page.screenshot(path=ROOT / "docs" / "images" / "phones.jpg", quality=88)


async def film_a_reveal(browsers: Any, http: Any) -> None:
    """A lie about a cat, which two thieves fall for."""
    while True:
        table = await Table.open(http, CHEESE, 5, start=True, names=ENGLISH_NAMES, deck="even")
        informer = (await table.see())["view"]["informer"]
        if informer == 2 and (await table.see(informer))["view"]["card"] == "cat":
            break
    await table.tip("cheese")
    for who in range(1, 5):
        await table.move(who, "steal" if who == 3 else "stay")
    page = await browsers.page("en", "served", size=(360, 640), reduced_motion="no-preference")
    await until_live(await open_as(page, table, 0))
    await page.wait_for_load_state("networkidle")
    frames: list[dict[str, Any]] = []
    camera = await page.context.new_cdp_session(page)

    async def keep(frame: dict[str, Any]) -> None:
        if not frames or frame["metadata"]["timestamp"] - frames[-1]["metadata"]["timestamp"] > 0.05:
            frames.append(frame)
        await camera.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

    camera.on("Page.screencastFrame", keep)
    await camera.send("Page.startScreencast")
    await asyncio.sleep(1.2)
    await page.click("#steal")
    await asyncio.sleep(5.5)
    await camera.send("Page.stopScreencast")
    first, *rest = (Image.open(io.BytesIO(base64.b64decode(frame["data"]))).convert("RGB") for frame in frames)
    times = [frame["metadata"]["timestamp"] for frame in frames]
    durations = [*(round(1000 * (later - earlier)) for earlier, later in pairwise(times)), 1500]
    first.save(ROOT / "docs/images/reveal.webp", save_all=True, append_images=rest, duration=durations, quality=75)


async def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Server(f"sqlite:///{folder}/site.db") as server:
        async with client(server.url) as http, chromium() as browser, Browsers(browser) as browsers:
            await draw_icons(browsers)
            await draw_previews(browsers, server.url)
            await photograph(browsers, http)
            await film_a_reveal(browsers, http)


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    asyncio.run(main())
