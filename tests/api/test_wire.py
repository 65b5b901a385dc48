"""The WebSocket protocol itself, as clients other than our own use it."""

import asyncio
import gc
import json
from types import SimpleNamespace

import pytest
import uvicorn
import websockets
from uvicorn.server import ServerState
from websockets import ConnectionClosed
from websockets.frames import Frame, Opcode

from app.web import wire
from tests.support.api import Table, eventually, next_json

UPGRADE = "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
KEY = "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n"


async def raw_socket(port, path="/", headers=UPGRADE + KEY):
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    writer.write(f"GET {path} HTTP/1.1\r\nHost: localhost\r\n{headers}\r\n".encode())
    head = await reader.readuntil(b"\r\n\r\n")
    return int(head.split()[1]), reader, writer


def masked(opcode, data):
    return Frame(opcode, data).serialize(mask=True)


@pytest.fixture
async def echo():
    """A server of bare wires that say each message back. `ended` is set when a conversation ends."""
    ended = asyncio.Event()

    async def application(scope, *_):
        scope["wire"].accept()
        while (message := await scope["wire"].receive()) is not None:
            scope["wire"].send(message * (50_000 if message == b"long" else 1))
        ended.set()

    state, config = ServerState(), SimpleNamespace(loaded_app=application)
    server = await asyncio.get_running_loop().create_server(lambda: wire.Wire(config, state, {}), "127.0.0.1", 0)
    async with server:
        yield SimpleNamespace(port=server.sockets[0].getsockname()[1], ended=ended, state=state)
        for connection in list(state.connections):
            connection.shutdown()


async def test_messages_of_every_length_and_in_pieces_arrive_whole_and_pings_are_answered(echo):
    async with websockets.connect(f"ws://127.0.0.1:{echo.port}", proxy=None) as socket:
        for size in (0, 125, 126, 65_535, 65_536):
            await socket.send("x" * size)
            assert await socket.recv() == "x" * size
        await socket.send("long")
        assert len(await socket.recv()) == 200_000
        await socket.send([b"\xd9", b"", b"\xbe"], text=True)
        assert await socket.recv() == "پ"
        await (await socket.ping())
    assert socket.close_code == 1000
    await echo.ended.wait()


@pytest.mark.parametrize(("message", "code"), [(b"\xff", 1007), ([b"x" * 40_000] * 2, 1009)], ids=["broken", "large"])
async def test_a_message_that_breaks_the_protocol_closes_the_socket_and_says_why(echo, message, code):
    async with websockets.connect(f"ws://127.0.0.1:{echo.port}", proxy=None) as socket:
        with pytest.raises(ConnectionClosed):  # noqa: PT012
            await socket.send(message, text=True)
            await socket.recv()
    assert socket.close_code == code


async def test_a_reader_who_answers_no_ping_is_dropped_and_one_who_does_is_kept(echo, monkeypatch):
    monkeypatch.setattr(wire, "PING_SECONDS", 0.3)
    async with websockets.connect(f"ws://127.0.0.1:{echo.port}", proxy=None) as awake:
        _, reader, writer = await raw_socket(echo.port)
        await echo.ended.wait()
        assert b"no answer to a ping" in await reader.read()
        writer.close()
        await awake.send("here")
        assert await awake.recv() == "here"
        assert len(echo.state.connections) == 1


async def test_a_reader_who_lingers_after_the_close_is_dropped(echo, monkeypatch):
    monkeypatch.setattr(wire, "LINGER_SECONDS", 0.1)
    _, _, writer = await raw_socket(echo.port)
    writer.write(masked(Opcode.CLOSE, b""))

    async def is_dropped():
        return not echo.state.connections

    await eventually(is_dropped, seconds=10)
    writer.close()
    assert echo.ended.is_set()


async def test_others_get_their_turn_during_a_burst_of_messages(echo):
    _, reader, writer = await raw_socket(echo.port)
    writer.write(masked(Opcode.TEXT, b"x") * 1000)
    await reader.readexactly(3)
    (connection,) = echo.state.connections
    assert len(connection._inbox) > 900
    assert await reader.readexactly(3 * 999) == b"\x81\x01x" * 999
    writer.close()


async def test_a_sender_who_reads_no_answers_is_no_longer_read_and_loses_none(echo):
    _, reader, writer = await raw_socket(echo.port)
    writer.write(masked(Opcode.TEXT, b"long") * 200)
    (connection,) = echo.state.connections
    while not connection.is_congested:
        await asyncio.sleep(0.01)
    assert not connection._transport.is_reading()
    assert connection._transport.get_write_buffer_size() < 500_000
    assert (await reader.readexactly(200 * 200_010)).count(b"long") == 200 * 50_000
    writer.close()


async def test_a_closed_socket_leaves_nothing_for_the_garbage_collector():
    async def application(scope, *_):
        scope["wire"].accept()
        await scope.pop("wire").receive()

    def kept():
        return [one for one in gc.get_objects() if type(one) in (wire.Wire, wire.Protocol, config.http_protocol_class)]

    async def is_clear():
        return len(kept()) <= len(before)

    config = uvicorn.Config(application, ws=wire.Wire, log_config=None)
    config.load()
    state, loop = ServerState(), asyncio.get_running_loop()
    before = kept()
    gc.disable()
    try:
        async with await loop.create_server(lambda: config.http_protocol_class(config, state, {}), "127.0.0.1") as site:
            _, reader, writer = await raw_socket(site.sockets[0].getsockname()[1])
            assert not await is_clear()
            writer.write(masked(Opcode.CLOSE, b""))
            await reader.read()
            writer.close()
            await eventually(is_clear, seconds=5)
    finally:
        gc.enable()


@pytest.mark.parametrize(
    ("path", "headers", "status"),
    [
        ("/nowhere", UPGRADE + KEY, 403),
        ("/r/123456789/ws", UPGRADE, 400),
        ("/r/123456789/ws", UPGRADE + KEY + "X: y\r\n" * 200, 431),
    ],
    ids=["path", "key", "headers"],
)
async def test_a_request_that_opens_no_socket_gets_an_answer_and_is_closed(site, path, headers, status):
    answered, reader, writer = await raw_socket(site.port, path, headers)
    await reader.read()
    writer.close()
    assert answered == status


async def test_commands_sent_in_a_burst_are_answered_in_order(web):
    table = await Table.open(web)
    async with table.socket(0) as socket:
        for number in range(20):
            await socket.send(json.dumps({"id": number, "type": "set_options", "locked": number % 2 == 0}))
        replies = [await next_json(socket, lambda frame: "reply" in frame) for _ in range(20)]
    assert [(reply["reply"], reply["answer"]["version"]) for reply in replies] == [(n, n + 4) for n in range(20)]


async def test_a_command_counts_though_its_socket_closes_right_behind_it(site, web):
    table = await Table.open(web)
    token = f"Authorization: Bearer {table.tokens[0]}\r\n"
    _, reader, writer = await raw_socket(site.port, f"{table.path}/ws", UPGRADE + KEY + token)
    writer.write(masked(Opcode.TEXT, b'{"type": "start"}') + masked(Opcode.CLOSE, b""))
    await reader.read()
    writer.close()
    assert (await table.until(lambda room: room["status"] == "playing"))["turn"] == 1
