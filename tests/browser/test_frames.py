import random

import pytest
from playwright.async_api import expect

from app.domain.games.registry import GAMES
from app.domain.talk.chat import LINES_SHOWN
from scripts.harness.api import SHIPPED_GAMES, Table
from scripts.harness.browser import caught_up, open_as, until_live
from tests.support.games import patient_choice

DIFFERS_FROM_A_FRESH_PAGE = """async (id) => {
  const fresh = new DOMParser().parseFromString(await (await fetch(location.href)).text(), "text/html");
  const outline = (node) => node.nodeType === Node.TEXT_NODE ? node.data.trim() : `<${node.nodeName} ${
    [...node.attributes].filter(({ name, value }) => value || name !== "class")
      .map(({ name, value }) => `${name}=${value}`).sort()
  }>${[...node.childNodes].map(outline).join("")}</>`;
  const [shown, wanted] = [document, fresh].map((page) => outline(page.getElementById(id)));
  const at = [...wanted].findIndex((letter, index) => letter !== [...shown.slice(index, index + 1)][0]);
  return shown === wanted ? null : [shown.slice(at - 80, at + 80), wanted.slice(at - 80, at + 80)];
}"""


@pytest.mark.parametrize("game", SHIPPED_GAMES)
async def test_after_each_frame_the_page_is_what_a_reload_would_show(web, browsers, game):
    table = await Table.open(web, game, players=1)
    page = await open_as(await browsers.page(), table, 0)
    await until_live(page)
    rng = random.Random(3)

    async def check():
        snapshot = await table.see()
        await caught_up(page, snapshot["version"])
        assert await page.evaluate(DIFFERS_FROM_A_FRESH_PAGE, "stage") is None
        return snapshot

    for name in ("Ali", "Kian")[: GAMES[game].min_seats - 1]:
        await table.join(name)
    await check()
    await table.do(0, "start")
    while (await check())["status"] == "playing":
        await table.play(lambda own: patient_choice(rng, own["legal"]), moves=rng.choice((1, 1, 4, 12)))
    await table.do(0, "rematch", match=1)
    await check()


async def test_a_full_chat_is_sent_only_its_new_line_and_drops_its_oldest(web, browsers):
    table, page, frames = await Table.open(web), await browsers.page(), []
    for number in range(LINES_SHOWN):
        await table.do(number % 2, "chat", text=f"old {number}")
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
    await until_live(await open_as(page, table, 0))
    for number in range(3):
        await table.do(number % 2, "chat", text=f"new {number}")
        await expect(page.locator("#chat-lines > li").last).to_contain_text(f"new {number}")
    assert await page.evaluate(DIFFERS_FROM_A_FRESH_PAGE, "chat-lines") is None
    assert not any("old 9" in frame for frame in frames[1:])
