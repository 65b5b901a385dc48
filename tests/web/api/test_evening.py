import pytest
from websockets import ConnectionClosed

from scripts.harness.api import TIGER, Table, next_json, refusal


async def test_a_removed_player_gets_no_more_secrets_and_the_round_goes_on(http):
    table = await Table.open(http, players=3, start=True)
    await table.tip()
    async with table.socket(2) as removed:
        assert (await next_json(removed))["view"]["players"][2]["mouse"]
        assert refusal(await table.send(1, "kick", seat=2)) == (403, "not_host")
        await table.do(0, "kick", seat=2)
        frame = await next_json(removed)
        assert (frame["you"], frame["legal"], frame["view"]["players"][2]["mouse"]) == (None, [], None)
    assert refusal(await table.send(2, "move", match=1, turn=2, move="stay")) == (403, "not_seated")
    finished = await table.play()
    assert (finished["seats"][2]["name"], finished["seats"][2]["bot"]) == ("Maryam", "normal")
    await table.do(0, "rematch", match=1)
    after = await table.see(2)
    assert (after["you"], len(after["seats"])) == (None, 2)


async def test_kicking_needs_one_real_target_and_a_repeat_is_a_success(web):
    table = await Table.open(web, players=3)
    for target in ({}, {"seat": 1, "member": 2}, {"seat": -1}, {"seat": 3}, {"member": 99}):
        assert refusal(await table.send(0, "kick", **target)) == (422, "invalid")
    assert await table.do(0, "kick", member=2) == await table.do(0, "kick", member=2)
    assert (await table.see(2))["you"] == 1


async def test_a_host_who_leaves_in_mid_match_leaves_a_bot_and_a_new_host(web):
    table = await Table.open(web, TIGER, start=True)
    await table.do(0, "leave")
    assert ((await table.see())["host"], (await table.see())["stand_ins"]) == (1, [0])
    assert (await table.play())["status"] == "finished"


async def test_chat_reaches_sockets_and_later_readers_and_moves_no_version(http):
    table = await Table.open(http)
    before = await table.see()
    async with table.socket(1) as socket:
        await next_json(socket)
        assert await table.do(0, "chat", text=" سلام\x00 <b>\u202e ") == {"version": before["version"]}
        assert (await next_json(socket))["chat"][0]["text"] == "سلام <b>"
    await table.do(1, "react", reaction="liar")
    assert [(line["name"], line["reaction"]) for line in (await table.see(0))["chat"]] == [
        ("Sara", None),
        ("علی", "liar"),
    ]
    assert refusal(await table.send(None, "chat", text="hi")) == (403, "not_seated")
    for command, fields in (("chat", {"text": "\u200b"}), ("chat", {"text": "x" * 501}), ("react", {"reaction": "x"})):
        assert refusal(await table.send(0, command, **fields)) == (422, "invalid")


async def test_spectators_have_a_chat_of_their_own_that_cannot_drown_the_tables(web):
    table = await Table.open(web, start=True)
    await table.join("Watcher", watch=True)
    await table.do(0, "chat", text="from the table")
    for number in range(55):
        await table.do(2, "chat", text=f"psst {number}")
    assert [line["text"] for line in (await table.see(1))["chat"]] == ["from the table"]
    assert [line["text"] for line in (await table.see(2))["chat"]] == [f"psst {number}" for number in range(5, 55)]
    for path in ("", "/tv"):
        assert "psst" not in (await web.get(f"/r/{table.code}{path}", headers=table.headers(1))).text


async def test_the_host_can_mute(web):
    table = await Table.open(web)
    await table.do(1, "chat", text="rude")
    await table.do(0, "mute", member=2, muted=True)
    assert refusal(await table.send(1, "react", reaction="liar")) == (403, "muted")
    assert (await table.see(0))["chat"] == []
    await table.do(0, "mute", member=2, muted=False)
    await table.do(1, "chat", text="sorry")
    await table.do(1, "leave")
    assert [line["text"] for line in (await table.see(0))["chat"]] == ["sorry"]


async def test_a_locked_room_takes_nobody_new(web):
    table = await Table.open(web)
    await table.do(0, "set_options", locked=True)
    assert refusal(await table.join("New")) == refusal(await table.join("New", watch=True)) == (409, "room_locked")
    await table.do(0, "set_options", locked=False)
    assert (await table.join("New")).status_code == 201


async def test_barring_spectators_closes_every_way_of_watching(web):
    table = await Table.open(web, start=True)
    await table.play()
    async with table.socket() as spectator, table.socket(path=f"/r/{table.code}/ws") as page:
        await next_json(spectator)
        assert "Sara" in await page.recv()
        await table.do(0, "set_options", spectators=False)
        assert (await next_json(spectator))["error"]["code"] == "no_spectators"
        with pytest.raises(ConnectionClosed):
            await spectator.recv()
        while 'class="closed"' not in (frame := await page.recv()):
            pass
        assert "Sara" not in frame
    for path in (table.path, f"{table.path}/matches/1"):
        assert refusal(await web.get(path)) == (403, "no_spectators")
    for path in ("", "/live", "/tv", "/tv/live", "/m/1", "/m/1/deal"):
        assert "Sara" not in (await web.get(f"/r/{table.code}{path}")).text
        assert (await web.get(f"/r/{table.code}{path}", headers=table.headers(1))).status_code == 200
    assert refusal(await table.join("New", watch=True)) == (403, "no_spectators")
    assert (await table.join("New")).status_code == 201
