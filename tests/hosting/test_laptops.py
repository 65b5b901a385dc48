"""What a Mac, a Windows laptop or a Raspberry Pi does differently, as far as Linux can be made to do it."""

import asyncio
import errno
import json
import logging
import os
from contextlib import AsyncExitStack

import pytest
from sqlalchemy import text

from app.ops.logs import JsonLines
from app.ops.serve import event_loop
from app.store.database.connection import Database
from app.store.database.migrate import migrate
from scripts.harness.api import Table, client, next_json
from scripts.harness.missing import program
from scripts.harness.server import DOREHAMI, Server, dorehami

CONNECTIONS_A_PHONE = 6


async def test_sixty_phones_are_served_from_a_terminal_that_allows_256_open_files(tmp_path):
    limited = (program("prlimit", "util-linux"), "--nofile=256:", *DOREHAMI)
    with Server(f"sqlite:///{tmp_path}/site.db", command=limited) as server:
        async with client(server.url) as http, AsyncExitStack() as phones:
            table = await Table.open(http)
            for _ in range(60):
                await next_json(await phones.enter_async_context(table.socket()))
            # All at once, since the site closes a connection that stays idle.
            browsers = [await phones.enter_async_context(client(server.url)) for _ in range(60)]
            pages = (one.get("/static/service-worker.js") for one in browsers * CONNECTIONS_A_PHONE)
            assert {page.status_code for page in await asyncio.gather(*pages)} == {200}


def test_the_log_says_what_the_system_refused_but_not_of_which_file():
    error = OSError(errno.EMFILE, "a secret", "another secret")
    line = JsonLines().format(logging.makeLogRecord({"name": "app.x", "exc_info": (OSError, error, None)}))
    assert json.loads(line)["cause"] == os.strerror(errno.EMFILE)
    assert "secret" not in line


def test_only_postgres_on_windows_gets_the_loop_that_ends_at_512_sockets():
    assert event_loop("win32", "sqlite:///site.db") == event_loop("linux", "postgres:///site") == "auto"
    assert event_loop("win32", "postgres:///site") == "asyncio:SelectorEventLoop"


async def test_sqlite_asks_a_mac_to_flush_its_drive(tmp_path):
    async with Database(f"sqlite:///{tmp_path}/site.db") as database:
        await migrate(database)
        async with database.writing() as connection:
            assert await connection.scalar(text("PRAGMA fullfsync")) == 1


@pytest.fixture
def without(tmp_path):
    """The settings for a Python that cannot import these modules."""

    def environment(*modules):
        for module in modules:
            (tmp_path / f"{module}.py").write_text("raise ImportError")
        return {"PYTHONPATH": str(tmp_path)}

    return environment


async def test_sqlite_needs_no_postgres_driver_and_postgres_says_what_it_lacks(without, tmp_path):
    env = without("psycopg", "uvloop")
    with Server(f"sqlite:///{tmp_path}/site.db", env=env) as server:
        async with client(server.url) as http:
            assert (await (await Table.open(http, start=True)).play())["status"] == "finished"
    refused = dorehami("check", database_url="postgresql:///site", env=env)
    assert (refused.returncode, "apt install libpq5" in refused.stderr) == (1, True)


async def test_postgres_is_served_by_the_systems_libpq_where_the_driver_has_no_wheel(without, postgres):
    with Server(postgres.new_database(), env=without("psycopg_binary")) as server:
        async with client(server.url) as http:
            assert (await (await Table.open(http, start=True)).play())["status"] == "finished"
