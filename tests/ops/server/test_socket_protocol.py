"""The WebSocket protocol itself, as clients other than our own use it."""

import asyncio
import gc
import json
import weakref

import pytest
import websockets
from websockets import ConnectionClosed
from websockets.frames import Frame, Opcode

from app.ops import connection_limits
from scripts.harness.api import Table, eventually, next_json
from scripts.harness.raw import KEY, UPGRADE, echo_server, masked, raw_socket


@pytest.fixture
async def echo():
    async with echo_server() as served:
        yield served


async def until_dropped(echo):
    async def is_dropped():
        return not echo.connections

    await eventually(is_dropped, seconds=10)
    await echo.ended.wait()


async def test_messages_of_every_length_and_in_pieces_arrive_whole_and_pings_are_answered(echo):
    async with websockets.connect(f"ws://127.0.0.1:{echo.port}", proxy=None) as socket:
        for size in (0, 125, 126, 65_535, 65_536):
            await socket.send("x" * size)
            assert await socket.recv() == "x" * size + "."
        await socket.send("long")
        assert len(await socket.recv()) == 200_000
        await socket.send([b"\xd9", b"", b"\xbe"], text=True)
        assert await socket.recv() == "پ."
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


async def test_a_reader_who_answers_no_ping_is_dropped_and_one_who_does_is_kept():
    async with (
        echo_server(ws_ping_interval=0.3, ws_ping_timeout=0.6) as echo,
        websockets.connect(f"ws://127.0.0.1:{echo.port}", proxy=None) as awake,
    ):
        _, reader, writer = await raw_socket(echo.port)
        await echo.ended.wait()
        assert b"ping timeout" in await reader.read()
        writer.close()
        await awake.send("here")
        assert await awake.recv() == "here."
        assert len(echo.connections) == 1


async def test_a_reader_who_lingers_after_the_close_is_dropped(echo):
    _, _, writer = await raw_socket(echo.port)
    writer.write(masked(Opcode.CLOSE, b""))
    await until_dropped(echo)
    writer.close()


async def test_a_reader_who_has_stopped_reading_is_dropped(echo, monkeypatch):
    monkeypatch.setattr(connection_limits, "STALLED_SECONDS", 0.2)
    _, _, writer = await raw_socket(echo.port)
    writer.write(masked(Opcode.TEXT, b"long") * 200)
    await until_dropped(echo)
    writer.close()


@pytest.mark.parametrize(
    "flood",
    [
        masked(Opcode.PING, b"x" * 125) * 2000,
        masked(Opcode.PONG, b"") * 40_000,
        Frame(Opcode.TEXT, b"", fin=False).serialize(mask=True)
        + Frame(Opcode.CONT, b"", fin=False).serialize(mask=True) * 40_000,
        masked(Opcode.TEXT, b"x") * 30_000,
    ],
    ids=["pings", "pongs", "continuations", "messages"],
)
async def test_a_flood_of_any_kind_of_frame_closes_that_socket_before_much_of_it_is_read(echo, flood, monkeypatch):
    parsed = []
    parse = Frame.parse
    monkeypatch.setattr(Frame, "parse", lambda *given, **options: parsed.append(1) or parse(*given, **options))
    _, _, writer = await raw_socket(echo.port)
    writer.write(flood)
    await until_dropped(echo)
    assert 100 < len(parsed) < 1500
    writer.close()


async def test_a_socket_that_is_closed_for_flooding_is_told_why(echo):
    _, reader, writer = await raw_socket(echo.port)
    writer.write(masked(Opcode.PONG, b"") * 101)
    assert await reader.read() == b"\x88\x11" + (1008).to_bytes(2) + b"too many frames"
    writer.close()


async def test_others_get_their_turn_during_a_burst_of_messages(echo):
    _, reader, writer = await raw_socket(echo.port)
    writer.write(masked(Opcode.TEXT, b"x") * 1000)
    await reader.readexactly(4)
    assert echo.echo.answered < 100
    assert await reader.readexactly(4 * 999) == b"\x81\x02x." * 999
    writer.close()


async def test_a_sender_who_reads_no_answers_is_no_longer_read_and_loses_none(echo):
    _, reader, writer = await raw_socket(echo.port)
    writer.write(masked(Opcode.TEXT, b"long") * 200)
    (connection,) = echo.connections
    await asyncio.sleep(0.3)
    assert not connection.transport.is_reading()
    assert 0 < connection.transport.get_write_buffer_size() < 500_000
    assert (await reader.readexactly(200 * 200_010)).count(b"long") == 200 * 40_000
    writer.close()


async def test_a_closed_socket_leaves_nothing_behind(echo):
    _, reader, writer = await raw_socket(echo.port)
    connection = weakref.ref(next(iter(echo.connections)))
    writer.write(masked(Opcode.CLOSE, b""))
    await reader.read()
    writer.close()
    await until_dropped(echo)

    async def is_freed():
        gc.collect()
        return connection() is None

    await eventually(is_freed, seconds=10)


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
    assert [(reply["reply"], reply["answer"]["version"]) for reply in replies] == [(n, n + 3) for n in range(20)]


async def test_a_command_counts_though_its_socket_closes_right_behind_it(site, web):
    table = await Table.open(web)
    token = f"Authorization: Bearer {table.tokens[0]}\r\n"
    _, reader, writer = await raw_socket(site.port, f"{table.path}/ws", UPGRADE + KEY + token)
    writer.write(masked(Opcode.TEXT, b'{"type": "start"}') + masked(Opcode.CLOSE, b""))
    await reader.read()
    writer.close()
    assert (await table.until(lambda room: room["status"] == "playing"))["turn"] == 1
