"""What a page sends up its socket."""

import asyncio
from contextlib import asynccontextmanager

from app.web.render.screens.around import SHEETS
from scripts.harness.api import TIGER, Table
from scripts.harness.party import QUICK


@asynccontextmanager
async def page_of(table, who):
    async with table.socket(who, f"/r/{table.code}/ws") as socket, asyncio.timeout(20):
        await socket.recv()
        yield socket


async def answer_to(socket, table, fields, number=1):
    await socket.move(table.code, fields, number)
    _, answer = await socket.frames_until("answer")
    assert answer["id"] == number
    return answer["status"], answer["html"]


async def frames_after(socket, sheet):
    await socket.tell("sheet", name=sheet)
    return await socket.beat()


async def test_a_move_and_a_guess_are_answered_by_number_as_a_post_would_be(http):
    table = await Table.open(http, start=True, **QUICK)
    await table.join("Watcher", watch=True)
    async with page_of(table, 0) as player, page_of(table, 2) as watcher:
        for number in (1, 2):
            assert await answer_to(player, table, "type=move&match=1&turn=1&move=stay", number) == (200, "")
        assert await answer_to(watcher, table, "type=guess&match=1&turn=1&guess=cat") == (200, "")
        status, notice = await answer_to(player, table, "type=move&match=1&turn=1&move=steal", 3)
        assert (status, "already_answered" in notice) == (409, True)
    assert ((await table.see())["awaited"], (await table.see(2))["guess"]) == ([1], "cat")


async def test_a_moves_frame_comes_with_its_answer_and_not_again(web):
    table = await Table.open(web, start=True, **QUICK)
    async with page_of(table, 0) as player:
        await player.move(table.code, "type=move&match=1&turn=1&move=stay")
        _, answer = await player.frames_until("answer")
        assert f'data-version="{(await table.see())["version"]}"' in answer["parts"]
        assert "data-version" not in await player.beat()


async def test_a_socket_takes_only_its_own_players_moves_and_outlives_nonsense(web):
    table, move = await Table.open(web, players=3, start=True, **QUICK), "type=move&match=1&turn=1&move=stay"
    async with page_of(table, 0) as host, page_of(table, 2) as removed, page_of(table, None) as stranger:
        await table.do(0, "kick", member=3)
        await table.until(lambda room: room["awaited"] == [0, 1])
        before = await table.see()
        for socket, fields in ((stranger, move), (removed, move), (host, f"{move}&as=2")):
            assert (await answer_to(socket, table, fields))[0] == 403
        for fields in ("", "type=pause", "type=delete_room", "type=move", f"{move}&turn=x", "%"):
            assert (await answer_to(host, table, fields))[0] == 422
        for nonsense in ("ping", "[]", '{"type": "dance"}', '{"type": "move", "id": "²"}', b"\xff"):
            await host.send(nonsense)
            assert (await host.frames_until("answer"))[1]["status"] == 422
        for fields in (move, {"type": "move", "members": "x"}, {"type": ["move"]}, {"type": "move", "move": {}}):
            await host.tell("move", id=1, code=table.code, fields=fields)
            assert (await host.frames_until("answer"))[1]["status"] == 422
    assert await table.see() == before


async def test_a_sheet_is_sent_when_it_opens_and_kept_up_only_while_it_is_open(web):
    table = await Table.open(web, TIGER)
    await table.join("Watcher", watch=True)
    for who in (0, 1, None):
        async with page_of(table, who) as socket:
            for name in SHEETS:
                assert f'id="{name}-body"' in await frames_after(socket, name)
    async with page_of(table, 1) as socket:
        assert "Watcher" in await frames_after(socket, "people")
        await table.do(2, "profile", face=1)
        while "#face-1" not in await socket.recv():
            pass
        for closing in ("", "../base"):
            assert "-body" not in await frames_after(socket, closing)
        await table.do(2, "profile", face=3)
        assert "#face-3" not in await frames_after(socket, "")
