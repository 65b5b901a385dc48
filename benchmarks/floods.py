"""One client floods the site while another table plays: `make bench BENCH=floods`. It needs a second core.

The limits are on, and the server may map only 300 MB more than it has at rest. The flood comes from a second loopback
address, in a process of its own at a lower priority, and connects again whenever it is dropped.
"""

import argparse
import asyncio
import multiprocessing
import os
import random
import resource
import tempfile
import time
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager, suppress
from typing import Any, NamedTuple

import psutil
from websockets.frames import Frame, Opcode

from benchmarks.party import Page, post
from benchmarks.rig import percentile
from scripts.harness.api import Table, client
from scripts.harness.raw import KEY, UPGRADE, masked
from scripts.harness.server import Server

SECONDS, MEMORY_CAP = 10, 300 * 2**20
SERVER_CORE, *OTHER_CORES = sorted(os.sched_getaffinity(0))
GET = "GET /r/{code} HTTP/1.1\r\nHost: localhost\r\n"
SOCKET = "GET /api/rooms/{code}/ws HTTP/1.1\r\nHost: localhost\r\n" + UPGRADE + KEY + "\r\n"


class Flood(NamedTuple):
    opening: str
    repeated: bytes
    connections: int = 1


def floods(code: str) -> dict[str, Flood]:
    get, socket = GET.format(code=code), SOCKET.format(code=code)
    request = f"{get}\r\n".encode()
    first, later = (Frame(kind, b"", fin=False).serialize(mask=True) for kind in (Opcode.TEXT, Opcode.CONT))
    return {
        "Pings": Flood(socket, masked(Opcode.PING, b"") * 40_000),
        "Pongs": Flood(socket, masked(Opcode.PONG, b"") * 40_000),
        "Empty continuation frames": Flood(socket, first + later * 40_000),
        "Small messages": Flood(socket, masked(Opcode.TEXT, b"{}") * 30_000),
        "An endless header": Flood(f"{get}X: ", b"y" * 250_000),
        "An endless URL": Flood("GET /", b"y" * 250_000),
        "Pipelined requests, none read": Flood("", request * 5000),
        "1,000 silent connections": Flood("", b"", connections=1000),
        "A page asked for without pause on 100 connections": Flood("", request, connections=100),
    }


async def _keep_flooding(port: int, flood: Flood) -> None:
    while True:
        with suppress(OSError, EOFError):
            reader, writer = await asyncio.open_connection("127.0.0.1", port, local_addr=("127.0.0.2", 0))
            try:
                writer.write(flood.opening.encode())
                if "Upgrade" in flood.opening:
                    await reader.readuntil(b"\r\n\r\n")
                while not reader.at_eof():
                    writer.write(flood.repeated)
                    await writer.drain()
                    await (reader.read(2**20) if flood.connections > 1 else asyncio.sleep(0))
            finally:
                writer.transport.abort()
        # Silent ones are there to be held, and would otherwise be a flood of connecting.
        await asyncio.sleep(0 if flood.repeated else random.uniform(1, 3))


def _flood_for_a_while(port: int, flood: Flood) -> None:
    async def all_connections() -> None:
        tasks = [asyncio.create_task(_keep_flooding(port, flood)) for _ in range(flood.connections)]
        await asyncio.wait(tasks, timeout=SECONDS + 5)

    os.nice(10)
    resource.setrlimit(resource.RLIMIT_NOFILE, (4096, 4096))
    asyncio.run(all_connections())


@contextmanager
def flooding(port: int, flood: Flood) -> Iterator[None]:
    process = multiprocessing.get_context("fork").Process(target=_flood_for_a_while, args=(port, flood))
    process.start()
    try:
        yield
    finally:
        process.kill()
        process.join()


async def play(table: Any, pages: list[Page], server: psutil.Process) -> tuple[list[float], int]:
    """Each move's milliseconds until both pages have it, and the most memory that the server held meanwhile."""
    latencies, most, until = [], 0, time.monotonic() + SECONDS
    while time.monotonic() < until:
        room = await table.see()
        if room["result"]:
            # Not so often as to meet the limit on commands.
            await asyncio.sleep(0.5)
            await table.do(0, "rematch", match=room["match"], start=True)
            continue
        await asyncio.sleep(0.01)
        began = time.perf_counter()
        await post(table, room["awaited"][0], type="move", match=room["match"], turn=room["turn"], move="stay")
        for page in pages:
            await page.shows(room["version"] + 1)
        latencies.append(1000 * (time.perf_counter() - began))
        most = max(most, server.memory_info().rss)
    return latencies, most


async def measure(server: Any) -> None:
    process = psutil.Process(server.process.pid)
    async with client(server.url) as http, AsyncExitStack() as sockets:
        table, target = await Table.open(http, start=True, informer="blind"), await Table.open(http)
        pages = [Page(await sockets.enter_async_context(table.socket(who, f"/r/{table.code}/ws"))) for who in (0, 1)]
        await http.get(f"/r/{target.code}")
        await play(table, pages, process)
        process.rlimit(resource.RLIMIT_AS, (process.memory_info().vms + MEMORY_CAP,) * 2)
        print("| Flood | p99 ms, just before | during | Ratio | MB grown |\n|---|---|---|---|---|")
        for name, flood in floods(target.code).items():
            quiet, at_rest = await play(table, pages, process)
            with flooding(server.port, flood):
                await asyncio.sleep(0.5)
                flooded, most = await play(table, pages, process)
            usual, during = percentile(quiet, 99), percentile(flooded, 99)
            grown = max(0, most - at_rest) / 2**20
            print(f"| {name} | {usual:.1f} | {during:.1f} | {during / usual:.2f} | {grown:.0f} |", flush=True)


def main() -> None:
    os.sched_setaffinity(0, {SERVER_CORE})
    resource.setrlimit(resource.RLIMIT_NOFILE, (4096, 4096))
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(f"sqlite:///{folder}/site.db", rate_limits="on", quiet=True) as server,
    ):
        os.sched_setaffinity(0, OTHER_CORES)
        asyncio.run(measure(server))


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    main()
