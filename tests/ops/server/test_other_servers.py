"""The app is plain ASGI."""

import sys

import pytest
from playwright.async_api import expect
from websockets import ConnectionClosed

from scripts.harness.api import Table, client, next_json
from scripts.harness.browser import open_as, until_live
from scripts.harness.server import Server

COMMANDS = {
    "uvicorn": ("app.main:create_app", "--factory", "--port", "{port}"),
    "hypercorn": ("app.main:create_app()", "--bind", "127.0.0.1:{port}"),
}


@pytest.mark.parametrize("program", COMMANDS)
async def test_a_whole_match_with_live_pages_on_an_empty_database(browsers, tmp_path, program):
    with Server(f"sqlite:///{tmp_path}/site.db", command=(sys.executable, "-m", program, *COMMANDS[program])) as server:
        async with client(server.url) as http:
            table = await Table.open(http, deck="single")
            await table.do(0, "add_bot", level="hard")
            page = await open_as(await browsers.page(), table, 0)
            await until_live(page)
            async with table.socket() as spectator:
                await page.click("#start")
                await next_json(spectator, lambda room: room["status"] == "playing")
                finished = await table.play()
                await next_json(spectator, lambda room: room == finished)
                await expect(page.locator("#result")).to_contain_text("wins!")
                await until_live(page)
                await spectator.send("x" * 70_000)
                with pytest.raises(ConnectionClosed, match="1009"):
                    await next_json(spectator, lambda room: False)
