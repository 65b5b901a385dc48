"""A game that is only registered gets all that the others have."""

import json
import subprocess
import sys

import pytest
from playwright.async_api import expect

from app.domain.games.registry import PACKAGES
from scripts.harness.api import SHIPPED_GAMES, Table, client
from scripts.harness.browser import (
    RECORD_SOUNDS,
    add_bot,
    caught_up,
    choose_rules,
    click_move,
    create_room,
    tap,
    until_live,
)
from scripts.harness.server import ROOT, Server

pytestmark = pytest.mark.slow

WITH_THE_GAME = (sys.executable, "-m", "tests.domain.games.which_hand")


async def test_a_lobby_a_live_table_a_bot_a_clock_a_replay_and_verify(browsers, tmp_path):
    with Server(f"sqlite:///{tmp_path}/site.db", command=WITH_THE_GAME) as server:
        async with client(server.url) as http:
            page = await browsers.page("fa")
            await page.add_init_script(RECORD_SOUNDS)
            table = Table(http, (await create_room(page, server.url, "which-hand", "Sara"))[-9:])
            await until_live(page)
            await expect(page.locator("#seating h2")).to_have_text("گل یا پوچ")
            await add_bot(page, "hard")
            await choose_rules(page, "#preset-lively")
            await page.request.post(
                f"{server.url}{table.path}/commands", data={"type": "configure", "settings": {"turn_seconds": 3}}
            )
            await tap(page, "#start")
            await expect(page.locator("#hands")).to_have_css("display", "grid")
            waited = await table.until(lambda room: room["awaited"] == [0])
            await table.until(lambda room: room["turn"] > waited["turn"])
            while not (room := await table.until(lambda room: room["awaited"] == [0] or room["result"]))["result"]:
                await caught_up(page, room["version"])
                await click_move(page, await page.locator("button[name=move]").first.get_attribute("value"))
                await table.until(lambda now, before=room: now["version"] > before["version"])
            assert 659 in await page.evaluate("notes")
            await page.click("#replay")
            await page.click("#go-next")
            await expect(page.locator("#pebble-is-in")).to_be_visible()
            for path in ("/rules/which-hand", f"/r/{table.code}/tv", f"/r/{table.code}/m/1/deal"):
                assert (await http.get(path)).status_code == 200
            record = (await http.get(f"{table.path}/matches/1")).json()
    assert {move["by"] for move in record["moves"]} == {"player", "bot", "timeout"}
    (tmp_path / "match.json").write_text(json.dumps(record))
    verified = subprocess.run([*WITH_THE_GAME, "verify", tmp_path / "match.json"], cwd=ROOT, capture_output=True)
    assert verified.stdout.startswith(b"OK.")


def test_nothing_that_ships_names_a_game_outside_its_own_folders():
    for game, package in PACKAGES.items():
        names = (game, package.rpartition(".")[2])
        for file in (file for folder in ("app", "templates", "static") for file in (ROOT / folder).rglob("*.*")):
            if file.suffix in (".py", ".html", ".css", ".js") and not set(names) & set(file.parts):
                is_its_line = file.name == "registry.py" and game in SHIPPED_GAMES
                assert sum(map(file.read_text().count, names)) == is_its_line, (game, file)
