"""Two releases on one database."""

import asyncio
import json
import sqlite3
import time
from contextlib import closing

from app.store.database import migrate
from scripts.harness.api import Table, client
from scripts.harness.server import ROOT, Server, run

OLD_SITE = ROOT / "tests" / "compat" / "format-2"


def sql(file, script):
    with closing(sqlite3.connect(file)) as database:
        database.executescript(script)
        return database.execute("SELECT version_num FROM alembic_version").fetchone()[0]


async def test_nothing_migrates_under_an_older_process_and_only_serve_and_restore_do_at_all(tmp_path, monkeypatch):
    file, url = tmp_path / "site.db", f"sqlite:///{tmp_path}/site.db"
    sql(file, (OLD_SITE / "site.sql").read_text())
    for command in (["rooms"], ["rooms", "--close", "123456789"], ["prune", "--days", 1], ["check"]):
        assert "older release" in await run(url, *command, status=1)
    assert "Saved 10 rooms" in await run(url, "backup", tmp_path / "backup")

    async def beat_on_a_clock_that_is_a_minute_behind():
        while True:
            sql(file, f"REPLACE INTO processes VALUES ('older', {time.time() * 1000 - 60_000:.0f})")
            await asyncio.sleep(0.1)

    monkeypatch.setattr(migrate, "WAIT_SECONDS", 0.6)
    monkeypatch.setattr(migrate, "SILENT_SECONDS", 2)
    older = asyncio.create_task(beat_on_a_clock_that_is_a_minute_behind())
    assert "older release of Dorehami is still running" in await run(url, "restore", tmp_path / "backup", status=1)
    assert sql(file, "") == "0007"
    older.cancel()
    assert "Left alone 10 rooms" in await run(url, "restore", tmp_path / "backup")
    assert sql(file, "") == migrate.known_revisions()[0]


async def test_a_process_that_meets_a_newer_schema_stops(postgres):
    with Server(url := postgres.new_database(), "--workers", 2) as server:
        postgres.sql("UPDATE alembic_version SET version_num = '9999'", url)
        await asyncio.to_thread(server.process.wait, 60)
        assert '"cause": "newer_schema"' in server.log
        server.forget_log()


async def test_check_adds_a_result_that_is_missing(tmp_path):
    with Server(f"sqlite:///{tmp_path}/site.db") as server:
        async with client(server.url) as http:
            table = await Table.open(http, start=True, deck="single")
            await table.play()
            await table.do(0, "rematch", match=1, start=True)
            await table.play()
            whole = [(await http.get(f"{table.path}/{what}")).json() for what in ("matches", "standings")]
            sql(tmp_path / "site.db", "UPDATE matches SET summary = NULL, finished_at = NULL WHERE match = 2")
            assert "missing results of matches: 1" in await run(server.database_url, "check")
            assert [(await http.get(f"{table.path}/{what}")).json() for what in ("matches", "standings")] == whole
            assert "missing" not in await run(server.database_url, "check")
            assert json.dumps(whole).count('"finished_at"') == 2
