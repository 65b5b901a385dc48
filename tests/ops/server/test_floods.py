"""The limits on one client's requests and connections."""

import asyncio

import pytest

from app.domain.errors import Refusal
from app.ops import connection_limits
from app.service.limits import request_queue
from scripts.harness.api import eventually
from scripts.harness.raw import echo_server

REQUEST = b"GET /page HTTP/1.1\r\nHost: x\r\n\r\n"
POST = b"POST /page HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n"


@pytest.fixture
async def served(monkeypatch):
    monkeypatch.setattr(connection_limits, "REQUEST_SECONDS", 0.3)
    monkeypatch.setattr(connection_limits, "STALLED_SECONDS", 0.3)
    async with echo_server(timeout_keep_alive=1) as running:
        yield running


async def statuses(served, *pieces):
    """Of the answers that come before the server closes the connection."""
    reader, writer = await asyncio.open_connection("127.0.0.1", served.port)
    for piece in pieces:
        writer.write(piece)
        await asyncio.sleep(0.05)
    async with asyncio.timeout(10):
        answers = (await reader.read()).split(b"HTTP/1.1 ")[1:]
    writer.close()
    return [int(answer[:3]) for answer in answers]


@pytest.mark.parametrize(
    ("pieces", "expected"),
    [
        ([], []),
        ([REQUEST], [200]),
        ([REQUEST * 3], [200] * 3),
        ([b"GET /page HT"], [408]),
        ([POST + b"half"], [408]),
        ([REQUEST, b"G"], [200, 408]),
        ([REQUEST + b"GET /"], [200, 408]),
        ([REQUEST[:-2] + b"X: " + b"y" * 16_000 + b"\r\n\r\n"], [200]),
        ([REQUEST[:-2] + b"X: " + b"y" * 17_000 + b"\r\n\r\n"], [431]),
        ([b"GET /" + b"y" * 9000, b"y" * 9000], [431]),
    ],
    ids=range(10),
)
async def test_a_request_has_a_size_and_a_time_and_no_connection_stays_for_good(served, pieces, expected):
    assert await statuses(served, *pieces) == expected


@pytest.mark.parametrize("requests", [500, 50_000])
async def test_one_who_sends_requests_and_reads_nothing_is_dropped(served, requests):
    _, writer = await asyncio.open_connection("127.0.0.1", served.port)
    writer.write(REQUEST * requests)
    await asyncio.sleep(0.1)

    async def is_dropped():
        return not served.connections

    assert await eventually(is_dropped, 10)
    writer.transport.abort()


async def test_an_address_has_only_so_many_connections(served, monkeypatch):
    monkeypatch.setattr(connection_limits, "CONNECTIONS_AN_ADDRESS", 3)
    assert sorted(await asyncio.gather(*(statuses(served) for _ in range(4)))) == [[], [], [], [429]]
    assert not connection_limits._connections


async def test_an_addresses_requests_take_turns_and_a_slow_one_or_a_long_line_holds_up_nobody_else(monkeypatch):
    monkeypatch.setattr(request_queue, "MAX_WAITING", 3)
    monkeypatch.setattr(request_queue, "_SLICE_SECONDS", 0.2)
    line, begun = request_queue.RequestQueue(enabled=True), []

    async def request(address):
        async with line.place_of(address):
            begun.append(address)
            await asyncio.Event().wait()

    async def all_have_begun():
        return len(begun) == 4

    requests = [asyncio.create_task(request(address)) for address in "aaab"]
    await asyncio.sleep(0)
    assert begun == ["a", "b"]
    with pytest.raises(Refusal, match="too_fast"):
        await request("a")
    await eventually(all_have_begun)
    for one in requests:
        one.cancel()
    await asyncio.wait(requests)
    assert not line._lines
