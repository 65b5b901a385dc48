"""Backups, damage, and going back."""

import asyncio
import configparser
import json
import os
import shlex
import sqlite3
import subprocess
import time
from contextlib import closing

import pytest

from scripts.harness.api import TIGER, Table, client, next_json, refusal, served_from
from scripts.harness.missing import program
from scripts.harness.server import ROOT, Server, run

pytestmark = pytest.mark.xdist_group("backups")


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    file = tmp_path_factory.mktemp("own") / "site.db"
    with Server(f"sqlite:///{file}") as server:
        server.file = file
        yield server


@pytest.fixture
async def api(own):
    async with client(own.url) as http:
        yield http


def sql(file, statement):
    with closing(sqlite3.connect(file)) as database, database:
        return database.execute(statement).fetchall()


def copy_database(source, target):
    with closing(sqlite3.connect(source)) as one, closing(sqlite3.connect(target)) as other:
        one.backup(other)


def unit(name):
    parser = configparser.ConfigParser(interpolation=None)
    parser.read(ROOT / "deploy" / name)
    return parser["Service"]


async def test_a_backup_never_overwrites_a_database_under_any_spelling(own, api, tmp_path):
    table = await Table.open(api)
    (tmp_path / "link").symlink_to(own.file)
    (tmp_path / "folder").symlink_to(own.file.parent)
    (tmp_path / "same").hardlink_to(own.file)
    spellings = [own.file, os.path.relpath(own.file), f"{own.file}-wal", f"{own.file}-journal"]
    for path in (*spellings, *(tmp_path / name for name in ("link", "same", "folder/site.db-shm"))):
        assert "site's own database" in await run(own.database_url, "backup", path, status=1)
    copy_database(own.file, tmp_path / "other")
    assert "is a SQLite database" in await run(own.database_url, "backup", tmp_path / "other", status=1)
    assert "add --keep" in await run(own.database_url, "backup", tmp_path, status=1)
    await table.do(0, "start")


async def test_a_backup_that_was_changed_or_has_a_bad_value_is_refused_with_its_cause(own, api, tmp_path):
    await Table.open(api)
    file, empty = tmp_path / "backup", tmp_path / "empty.db"
    await run(own.database_url, "backup", file)
    new, old = file.read_text(), (ROOT / "tests/compat/format-1/backup.jsonl").read_text()
    for content, named in [
        (new.replace("Sara", "Dara"), "does not match its checksum"),
        (new.replace('"sha256": "', '"other": "'), "does not match its checksum"),
        (new.replace('"version": ', '"version": ' + "9" * 30, 1), "line 2, in rooms.version"),
        (old.replace('"seq": ', '"seq": 9999999999', 1), "line 2, in rooms.seq"),
        (old.replace('"kind": "', '"kind": "\\u0000', 1), "in events.kind"),
    ]:
        file.write_text(content)
        assert named in await run(f"sqlite:///{empty}", "restore", file, status=1)
        assert not empty.exists()
    file.write_text("\ufeff" + new + "\n", newline="\r\n")
    assert "Restored" in await run(f"sqlite:///{empty}", "restore", file)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE events SET data = CAST(x'7bff7d' AS TEXT) WHERE room = '{}' AND seq = 1",
        "UPDATE events SET at = 'noon' WHERE room = '{}' AND seq = 1",
        "UPDATE events SET data = replace(data, '\"move\":\"', '\"move\":\"x') WHERE room = '{}' AND seq = 1",
        "DELETE FROM events WHERE room = '{}' AND seq = 2",
    ],
    ids=["bytes", "time", "move", "end"],
)
async def test_damage_to_one_room_is_named_by_every_command_and_stops_none(own, api, postgres, tmp_path, damage):
    hurt, sound = [await Table.open(api, TIGER, start=True, reveal="after_row") for _ in range(2)]
    await hurt.play(moves=2)
    url, file = f"sqlite:///{tmp_path}/site.db", tmp_path / "backup"
    copy_database(own.file, tmp_path / "site.db")
    assert "Every match is whole" in await run(url, "check")
    sql(tmp_path / "site.db", damage.format(hurt.code))
    naming = f"Damage was found in 1 room: {hurt.code}"
    assert naming in await run(url, "check", status=1)
    assert naming in await run(url, "backup", file)
    listed = {line.split()[0]: line.split()[3] for line in (await run(url, "rooms")).splitlines()}
    assert (listed[sound.code], "x'7b" not in damage or listed[hurt.code] == "unreadable") == ("playing", True)
    for target in (f"sqlite:///{tmp_path}/new.db", postgres.new_database()):
        report = await run(target, "restore", file)
        assert (f"too damaged to be stored: {hurt.code}" if "noon" in damage else naming) in report
        assert sound.code in await run(target, "rooms")


async def test_a_restore_restarts_the_clocks_of_its_own_rooms_and_no_others(own, api, web, site, tmp_path):
    running = await Table.open(api, start=True, turn_seconds=600)
    restored = await Table.open(web, start=True, turn_seconds=600)
    before, deadline = await running.see(), (await restored.see())["deadline"]
    await restored.until(lambda _: time.time() * 1000 > deadline - 598_000)
    await run(site.database_url, "backup", tmp_path / "all")
    await run(own.database_url, "restore", tmp_path / "all", "--room", restored.code)
    assert (await restored.through(api).until(lambda room: room["deadline"] > deadline))["turn"] == 1
    assert await running.see() == before


async def test_when_the_database_is_put_back_under_a_running_site_its_rooms_reload(own, api, tmp_path):
    watched, posted = [await Table.open(api, TIGER, start=True, reveal="after_row") for _ in range(2)]
    await watched.do(0, "chat", text="before")
    before = await watched.see(0)
    copy_database(own.file, tmp_path / "earlier.db")
    first = await posted.see((await posted.see())["awaited"][0])
    for table in (watched, posted):
        await table.play(moves=4)
    await watched.do(0, "chat", text="after")
    later = await Table.open(api)
    async with watched.socket(0) as socket:
        await next_json(socket)
        await asyncio.sleep(1)
        # People's comings can bring the count of chat and presence to just where it was, before anyone looks.
        ((count,),) = sql(own.file, f"SELECT count FROM stirs WHERE room = '{watched.code}'")
        sql(tmp_path / "earlier.db", f"UPDATE stirs SET count = {count} WHERE room = '{watched.code}'")
        copy_database(tmp_path / "earlier.db", own.file)
        await posted.do(first["you"], "move", match=1, turn=1, move=first["legal"][-1])
        await next_json(socket, lambda frame: frame == before)
    assert (await posted.see())["version"] == first["version"] + 1
    assert refusal(await api.get(later.path)) == (404, "no_such_room")
    assert (await watched.play())["status"] == "finished"


async def test_chat_keeps_its_newest_words_and_reactions(own, api):
    table = await Table.open(api)
    async with table.socket(0, max_queue=None) as socket:
        for number in range(205):
            await socket.send(json.dumps({"type": "chat", "text": str(number)}))
            await socket.send(json.dumps({"id": number, "type": "react", "reaction": "laugh"}))
        for number in range(205):
            await next_json(socket, lambda frame, number=number: frame.get("reply") == number)
    kept = f"SELECT count(text), min(CAST(text AS INT)), count(reaction) FROM chat WHERE room = '{table.code}'"
    assert sql(own.file, kept) == [(200, 5, 200)]


async def test_from_the_daily_backup_of_a_lost_server_to_a_running_site(own, api, tmp_path):
    """The timer's own command, and then the steps in docs/hosting.md."""
    table, folder = await Table.open(api, TIGER, start=True, reveal="after_row"), tmp_path / "backups"
    await table.play(moves=5)
    folder.mkdir()
    for name in ("notes.txt", *(f"dorehami-2020-01-{day:02}.jsonl" for day in range(1, 21))):
        (folder / name).touch()
    _, *command = shlex.split(unit("dorehami-backup.service")["ExecStart"].replace("/var/lib/dorehami", str(tmp_path)))
    await run(own.database_url, *command)
    assert "there already" in await run(f"sqlite:///{tmp_path}/emptied.db", *command)
    oldest, *_, newest, other = kept = sorted(folder.iterdir())
    assert (len(kept), oldest.name, other.name) == (15, "dorehami-2020-01-08.jsonl", "notes.txt")
    assert " ".join(command[-2:]) in (ROOT / "docker-compose.yml").read_text()

    url = f"sqlite:///{tmp_path}/new/dorehami.db"
    await run(url, "restore", newest)
    await run(url, "check")
    with Server(url) as server:
        async with client(server.url) as http:
            before = served_from(server.url, await table.see(0))
            assert await table.through(http).see(0) == {**before, "restored": True}
            assert (await table.through(http).play())["status"] == "finished"


def test_the_units_are_sound_and_each_has_a_home_that_it_may_read(tmp_path):
    for file in (ROOT / "deploy").glob("dorehami*"):
        (tmp_path / file.name).write_text(file.read_text().replace("/opt/dorehami/bin/dorehami", "/bin/true"))
        if file.suffix == ".service":
            assert unit(file.name)["Environment"] == f"HOME=/var/lib/{unit(file.name)['StateDirectory'].split()[0]}"
    verify = [program("systemd-analyze", "systemd"), "verify", *tmp_path.iterdir()]
    done = subprocess.run(verify, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
