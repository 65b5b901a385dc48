import asyncio
import re
import sys

import pytest

from app.domain.games.registry import GAMES
from scripts.harness.api import SHIPPED_GAMES, TIGER, Table, refusal
from scripts.harness.server import ROOT


async def test_bots_have_their_own_names_and_only_the_host_adds_them_between_matches(web):
    table = await Table.open(web, names=["moosh", "Ali"])
    assert refusal(await table.send(1, "add_bot", level="easy")) == (403, "not_host")
    assert refusal(await table.send(0, "add_bot", level="godlike")) == (422, "invalid")
    for level in ("easy", "normal", "hard", "hard"):
        await table.do(0, "add_bot", level=level)
    assert refusal(await table.send(0, "add_bot", level="easy")) == (409, "room_full")
    seats = (await table.see())["seats"]
    assert [seat["bot"] for seat in seats] == [None, None, "easy", "normal", "hard", "hard"]
    assert len({seat["name"].lower() for seat in seats}) == 6
    await table.do(0, "kick", seat=5)
    await table.do(0, "start")
    assert refusal(await table.send(0, "add_bot", level="easy")) == (409, "already_started")


@pytest.mark.parametrize(
    ("friends", "seated"), [((), ["Sara", "Moosh"]), (["Ali"], ["Sara", "Ali"]), (["Ali", "Nima"], ["Sara", "Ali"])]
)
async def test_at_a_smaller_table_bots_give_up_their_seats_before_people(web, friends, seated):
    table = await Table.open(web, players=1)
    for _ in range(2):
        await table.do(0, "add_bot", level="easy")
    for name in friends:
        await table.join(name)
    await table.do(0, "configure", game=TIGER)
    room = await table.see()
    assert [seat["name"] for seat in room["seats"]] == seated
    assert {member["name"] for member in room["members"]} == {*seated, *friends}


@pytest.mark.parametrize("game", SHIPPED_GAMES)
async def test_bots_play_a_match_out_with_nobody_connected(http, game):
    table = await Table.open(http, game, players=1)
    await table.do(0, "stand")
    for level in ("hard", "easy", "normal")[: GAMES[game].min_seats]:
        await table.do(0, "add_bot", level=level)
    await table.do(0, "start")
    await table.until(lambda snapshot: snapshot["status"] == "finished", seconds=60)
    assert {move["by"] for move in (await http.get(f"{table.path}/matches/1")).json()["moves"]} == {"bot"}


@pytest.mark.parametrize("game", SHIPPED_GAMES)
async def test_the_outside_bot_in_the_docs_plays_a_match(site, web, game):
    (program,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / "writing-a-bot.md").read_text(), re.DOTALL)
    table = await Table.open(web, game, players=GAMES[game].min_seats - 1)
    link = (await table.see(0))["invitation"]
    bot = await asyncio.create_subprocess_exec(sys.executable, "-c", program, link, stdout=asyncio.subprocess.PIPE)
    try:
        await table.until(lambda snapshot: len(snapshot["seats"]) == GAMES[game].min_seats)
        await table.do(0, "start")
        result = (await table.play())["result"]
        printed = await asyncio.wait_for(bot.stdout.readline(), 20)
        assert printed.decode().strip() == f"Match 1: {'won' if len(table.tokens) in result['winners'] else 'lost'}"
    finally:
        bot.kill()
        await bot.communicate()
