"""Postgres behind something that forgets idle connections, and tells neither end."""

import asyncio
import socket
from contextlib import asynccontextmanager, suppress

import pytest

from app.store.database.connection import Database

FORGETS_AFTER_SECONDS = 2.5


@asynccontextmanager
async def forgetful_relay(port, is_silent):
    """Yields its port, and a way to forget all its connections. It resets or ignores what comes over those."""
    forgotten, relays = set(), set()

    async def carry(reader, writer, relay):
        with suppress(OSError):
            while (data := await reader.read(65536)) and (is_silent or relay not in forgotten):
                if relay not in forgotten:
                    writer.write(data)
        writer.close()

    async def relay(reader, writer):
        relays.add(own := asyncio.current_task())
        from_server, to_server = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(carry(reader, to_server, own), carry(from_server, writer, own))

    async with await asyncio.start_server(relay, "127.0.0.1", 0) as server:
        yield server.sockets[0].getsockname()[1], lambda: forgotten.update(relays)
        await asyncio.gather(*relays)


@pytest.mark.parametrize("is_silent", [True, False])
async def test_the_first_move_read_and_write_after_a_pause_all_succeed(postgres, is_silent):
    async def use(database):
        assert await database.run_directly("SELECT 1") == [(1,)]
        await database.ping()
        async with database.writing() as connection:
            await connection.exec_driver_sql("CREATE TABLE IF NOT EXISTS notes ()")

    async with forgetful_relay(postgres.port, is_silent) as (port, forget):
        url = postgres.new_database().replace(f":{postgres.port}/", f":{port}/")
        async with Database(url) as database:
            await use(database)
            for pause_ends_with in (lambda: None, forget):
                await asyncio.sleep(FORGETS_AFTER_SECONDS)
                pause_ends_with()
                await use(database)


@pytest.mark.parametrize(("option", "seconds"), [("", 30), ("?keepalives_idle=7", 7)])
async def test_keepalives_hold_a_connection_open_unless_the_url_says_otherwise(postgres, option, seconds):
    async with Database(postgres.new_database() + option) as database, await database.postgres.connect() as connection:
        with socket.socket(fileno=socket.dup(connection.fileno())) as line:
            assert line.getsockopt(socket.IPPROTO_TCP, socket.TCP_KEEPIDLE) == seconds
