"""A disk that fills, and a SQLite file that is deleted, replaced, damaged or looked at by others."""

import gzip
import os
import sqlite3
import stat
import tempfile
from contextlib import closing

import pytest

from scripts.harness.api import CHEESE, TIGER, Table, client, eventually, refusal, served_from
from scripts.harness.server import ROOT, Server, run
from tests.support.disk import fill, small_disk

OLD_SITE = ROOT / "tests" / "compat" / "format-2"


def modes(*paths):
    return [stat.S_IMODE(path.stat().st_mode) for path in paths]


async def test_only_the_sites_user_can_read_its_files_in_an_older_site_too(tmp_path):
    new, old, shared = (tmp_path / name / "site.db" for name in ("new", "old", "shared"))
    for file in (old, shared):
        file.parent.mkdir()
        file.parent.chmod(0o755)
        with closing(sqlite3.connect(file)) as database:
            database.executescript((OLD_SITE / "site.sql").read_text())
        file.chmod(0o644)
    (shared.parent / "index.html").touch()
    with Server(f"sqlite:///{new}") as server:
        assert "This is a new site" in server.log
        assert set(modes(*new.parent.iterdir())) == {0o600}
    with Server(f"sqlite:///{old}") as server:
        assert "This is a new site" not in server.log
        assert modes(old, old.with_name("site.db-wal"), old.with_name("site.db-shm")) == [0o600] * 3
    await run(f"sqlite:///{shared}", "restore", OLD_SITE / "backup.jsonl")
    assert modes(new.parent, old.parent, shared.parent, shared) == [0o700, 0o700, 0o755, 0o600]


@pytest.mark.parametrize("mishap", ["deleted", "log deleted", "replaced"])
async def test_a_file_that_is_taken_away_stops_writes_at_once_and_nothing_acknowledged_is_lost(tmp_path, mishap):
    file, other = tmp_path / "site.db", tmp_path / "other.db"
    await run(f"sqlite:///{other}", "restore", OLD_SITE / "backup.jsonl")
    with Server(f"sqlite:///{file}") as server:
        async with client(server.url) as http:
            table = await Table.open(http, TIGER, start=True, reveal="after_row")
            await table.play(moves=3)
            before = await table.see((await table.see())["awaited"][0])
            if mishap == "replaced":
                with closing(sqlite3.connect(file)) as reader:
                    reader.executescript("BEGIN; SELECT * FROM rooms")
                    other.replace(file)
                    await http.get("/healthz")
            else:
                (file if mishap == "deleted" else tmp_path / "site.db-wal").unlink()
            answer = await table.send(before["you"], "move", match=1, turn=4, move=before["legal"][0])
            assert refusal(answer) == refusal(await http.get("/healthz")) == (503, "unavailable")
            assert "deleted or replaced" in answer.text

            async def is_saved():
                return "has been saved in" in server.log

            await eventually(is_saved)
    if mishap == "replaced":
        assert "Checked 10 rooms. Every match is whole" in await run(f"sqlite:///{file}", "check")
    (rescued,) = tmp_path.glob("site.db-rescued-*")
    with Server(f"sqlite:///{rescued}") as server:
        async with client(server.url) as http:
            assert await table.through(http).see(before["you"]) == served_from(server.url, before)


async def test_a_malformed_file_fails_the_health_check_and_is_written_no_more(tmp_path):
    file = tmp_path / "site.db"
    await run(f"sqlite:///{file}", "restore", OLD_SITE / "backup.jsonl")
    with closing(sqlite3.connect(file)) as database:
        (page,) = database.execute("SELECT rootpage FROM sqlite_master WHERE name = 'reviews'").fetchone()
    with Server(f"sqlite:///{file}") as server, file.open("r+b", buffering=0) as raw:
        async with client(server.url) as http:
            table = await Table.open(http)
            raw.seek(4096 * (page - 1))
            raw.write(b"\xff" * 4096)

            async def is_unhealthy():
                return "is damaged" in (await http.get("/healthz")).text

            await eventually(is_unhealthy, 60)
            assert refusal(await table.send(0, "start")) == (503, "unavailable")
    assert "The database file is damaged" in await run(f"sqlite:///{file}", "check", status=1)


async def test_new_things_are_refused_before_the_disk_is_full_and_deleting_works_on_a_full_one(tmp_path, monkeypatch):
    with small_disk(tmp_path / "disk", 80) as disk, Server(f"sqlite:///{disk}/site.db", admin_password="key") as server:
        async with client(server.url) as http:
            playing, waiting, idle = await Table.open(http, start=True), await Table.open(http), await Table.open(http)
            await http.post("/admin", data={"password": "key"})
            fill(disk, leaving=20 * 10**6)
            refused = await http.post("/api/rooms", json={"game": CHEESE, "name": "Sara"})
            assert refusal(refused) == refusal(await waiting.send(0, "start")) == (503, "unavailable")
            assert "nearly full" in refused.text
            assert (await playing.play())["status"] == "finished"
            assert "disk-low" in (await http.get("/admin")).text

            fill(disk)
            assert (await http.post("/admin", data={"do": "delete", "code": playing.code})).status_code == 303
            assert refusal(await http.get(playing.path)) == (404, "no_such_room")
            (disk / "filler").unlink()
            await waiting.do(0, "start")
            server.restart()

            async def has_its_reserve_again():
                return (disk / "site.db-reserve").exists() and (disk / "site.db-reserve").stat().st_size > 10**7

            await eventually(has_its_reserve_again)
            server.kill()
        fill(disk)
        await run(server.database_url, "backup", disk / "backup", status=1)
        fill(disk)
        monkeypatch.setattr("app.ops.rooms.now_ms", lambda: 4 * 10**12)
        assert idle.code in await run(server.database_url, "prune", "--days", 1)


async def test_a_command_that_fails_names_the_true_cause_and_leaves_nothing_behind(tmp_path, monkeypatch):
    site, good = f"sqlite:///{tmp_path}/site.db", OLD_SITE / "backup.jsonl"
    await run(site, "restore", good)
    with small_disk(tmp_path / "disk", 1) as disk:
        fill(disk, leaving=20_000)
        assert "No space left on device" in await run(site, "backup", disk / "backup", status=1)
        assert "No space is left on the disk" in await run(f"sqlite:///{disk}/new.db", "restore", good, status=1)
        with monkeypatch.context() as patch:
            patch.setattr(tempfile, "tempdir", str(disk))
            assert f"no space is left in {disk}" in await run(site, "restore", good, status=1)
        assert os.listdir(disk) == ["filler"]  # noqa: PTH208
    (tmp_path / "backup.gz").write_bytes(gzip.compress(good.read_bytes()))
    assert "compressed with gzip" in await run(site, "restore", tmp_path / "backup.gz", status=1)
    assert "is a SQLite database" in await run(site, "restore", tmp_path / "site.db", status=1)
    there = sorted(tmp_path.iterdir())
    for command in (["check"], ["rooms"], ["prune", "--days", 1], ["backup", tmp_path / "daily", "--keep", 3]):
        for mistyped in ("stie.db", "folder/site.db"):
            assert "There is no database at" in await run(f"sqlite:///{tmp_path}/{mistyped}", *command, status=1)
    assert sorted(tmp_path.iterdir()) == there
