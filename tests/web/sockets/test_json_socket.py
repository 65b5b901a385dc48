import json

import pytest
from websockets import ConnectionClosed, InvalidStatus

from scripts.harness.api import Table, bearer, next_json, with_cookie


async def test_each_socket_gets_its_own_snapshot_at_once_and_after_each_change(http):
    table = await Table.open(http)
    async with table.socket(0) as host, table.socket(1) as guest, table.socket() as spectator:
        sockets = {0: host, 1: guest, None: spectator}
        for who, socket in sockets.items():
            assert await next_json(socket) == await table.see(who)
        await table.do(0, "start")
        for who, socket in sockets.items():
            assert await next_json(socket) == await table.see(who)


async def test_a_command_on_the_socket_gets_the_answer_that_http_would_give(http):
    table = await Table.open(http)
    async with table.socket(0) as socket:

        async def ask(message):
            await socket.send(message if isinstance(message, str | bytes) else json.dumps(message))
            return await next_json(socket, lambda frame: "reply" in frame)

        assert await ask({"id": "a", "type": "start"}) == {"reply": "a", "answer": {"version": 3}}
        assert await ask({"id": 2, "type": "start"}) == {"reply": 2, "answer": (await table.send(0, "start")).json()}
        for junk, code in [("{", "invalid"), (b"\xff", "invalid"), ("[]", "invalid"), (" " * 20_000, "too_large")]:
            reply = await ask(junk)
            assert (reply["reply"], reply["answer"]["error"]["code"]) == (None, code)
        assert (await ask({"id": 3, "type": "dance"}))["reply"] == 3


async def test_a_socket_learns_of_a_seat_that_its_cookie_takes_later(http):
    table = await Table.open(http, players=1)
    cookie = with_cookie("c" * 43)
    async with table.socket(headers=cookie) as socket:
        assert (await next_json(socket))["you"] is None
        await http.post(f"{table.path}/join", json={"name": "Ali"}, headers=cookie)
        assert (await next_json(socket))["you"] == 1


async def test_a_refused_socket_is_told_why_and_closed(web):
    table = await Table.open(web)
    for options, code, closing in [
        ({"headers": bearer("nonsense")}, "bad_token", 4401),
        ({"path": "/api/rooms/000000000/ws"}, "no_such_room", 4404),
    ]:
        async with table.socket(**options) as socket:
            assert (await next_json(socket))["error"]["code"] == code
            with pytest.raises(ConnectionClosed) as closed:
                await socket.recv()
            assert closed.value.rcvd.code == closing


@pytest.mark.parametrize("path", ["/api/rooms/{}/ws", "/r/{}/ws"])
async def test_a_cookie_socket_from_another_origin_is_refused(web, path):
    table = await Table.open(web)
    options = {"path": path.format(table.code), "headers": with_cookie(table.cookies[0])}
    for origin in ("http://elsewhere.test", "http://127.0.0.1:1", "null"):
        with pytest.raises(InvalidStatus, match="403"):
            async with table.socket(origin=origin, **options):
                pass
    async with table.socket(origin=str(web.base_url), **options) as socket:
        assert "Sara" in await socket.recv()
