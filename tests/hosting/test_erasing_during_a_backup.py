"""On SQLite, a backup's snapshot needs the very pages that hold what someone has just deleted."""

import asyncio
import sqlite3
import subprocess
from contextlib import closing, contextmanager

import pytest
from sqlalchemy import text

from app.ops import backup
from app.store.database.connection import Database
from scripts.harness.api import Table, client, eventually, with_cookie
from scripts.harness.server import Server, run

WORDS, NAME = "words to be taken back", "Forgettable"


@pytest.fixture
def server(tmp_path):
    with Server(f"sqlite:///{tmp_path}/site.db") as server:
        yield server


@contextmanager
def snapshot(folder):
    with closing(sqlite3.connect(folder / "site.db")) as reader:
        reader.executescript("BEGIN; SELECT * FROM rooms")
        yield reader


def is_on_disk(folder, words):
    """In another process, since closing a file drops every lock that this one holds on it."""
    return subprocess.run(["grep", "-qF", words, *folder.glob("site.db*")]).returncode == 0


async def until_gone(folder, words):
    await eventually(lambda: asyncio.to_thread(lambda: not is_on_disk(folder, words)))


async def table_with_chat(http):
    table = await Table.open(http, names=("Sara", NAME))
    await table.do(1, "chat", text=WORDS)
    return table


async def delete_line(table):
    (line,) = (await table.see(1))["chat"]
    await table.do(1, "delete_line", line=line["id"])
    return WORDS


async def erase_me(table):
    assert (await table.http.delete("/api/me", headers=with_cookie(table.cookies[1]))).status_code == 204
    return NAME


@pytest.mark.parametrize("erase", [delete_line, erase_me])
async def test_nobody_waits_and_the_bytes_go_once_the_reader_has_gone(server, tmp_path, erase):
    async with client(server.url) as http:
        table, other = await table_with_chat(http), await Table.open(http, start=True)
        with snapshot(tmp_path):
            erasing = asyncio.create_task(erase(table))
            # Waiting for the reader would outlast the others' patience, and they would be refused.
            while not erasing.done():
                await other.do(0, "chat", text="still here")
            erased = await erasing
            assert is_on_disk(tmp_path, erased)
            assert (await other.play())["status"] == "finished"
        await until_gone(tmp_path, erased)
    assert "unavailable" not in server.log


async def test_also_if_the_site_was_killed_meanwhile(server, tmp_path):
    async with client(server.url) as http:
        table = await table_with_chat(http)
        with snapshot(tmp_path):
            await delete_line(table)
            server.restart()
            assert is_on_disk(tmp_path, WORDS)
        await until_gone(tmp_path, WORDS)


async def test_the_backup_itself_clears_away_what_a_command_deleted_under_it(server, tmp_path, monkeypatch):
    async with client(server.url) as http:
        await table_with_chat(http)
    write_backup = backup.write_backup

    async def with_a_deletion_under_it(*arguments):
        with snapshot(tmp_path):
            async with Database(server.database_url, patient=True) as command:
                async with command.writing() as connection:
                    await connection.execute(text("DELETE FROM chat"))
                await command.empty_log()
            assert is_on_disk(tmp_path, WORDS)
            return await write_backup(*arguments)

    monkeypatch.setattr(backup, "write_backup", with_a_deletion_under_it)
    await run(server.database_url, "backup", tmp_path / "backup")
    assert not is_on_disk(tmp_path, WORDS)
