"""Sites stored by each release open whole. Never change the files here: add a folder for a new format."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from app.ops.verify import verify
from app.service.wall_clock import now_ms
from app.store.backup.restoring import restore_backup
from app.store.database.connection import Database
from app.store.parties import codec
from tests.support.api import Table, client
from tests.support.server import Server

FORMATS = sorted(Path(__file__).parent.glob("format-*"))


def as_stored(now, then):
    """Today's answer, less the fields that have been added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {name: as_stored(now[name], then[name]) for name in then if name in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_stored, now, then))
    return now


@pytest.mark.parametrize("stored", FORMATS, ids=lambda folder: folder.name)
async def test_a_stored_site_shows_what_it_showed_and_its_matches_go_on(stored, database_url):
    if database_url.startswith("sqlite"):
        with closing(sqlite3.connect(database_url.removeprefix("sqlite:///"))) as file:
            file.executescript((stored / "site.sql").read_text())
    else:
        async with Database(database_url, patient=True) as database:
            await restore_backup(database, (stored / "backup.jsonl").read_text().splitlines(), now_ms())
    with Server(database_url) as server:
        async with client(server.url) as http:
            for code, then in json.loads((stored / "shown.json").read_text()).items():
                table = Table(http, code, then["tokens"])
                now = {
                    "tokens": table.tokens,
                    "snapshots": [await table.see(who) for who in range(len(table.tokens))],
                    "records": [
                        (await http.get(f"{table.path}/matches/{n + 1}")).json() for n in range(len(then["records"]))
                    ],
                }
                for new, old in zip(now["snapshots"], then["snapshots"], strict=True):
                    if new["status"] == "lobby" and not database_url.startswith("sqlite"):
                        assert new["commitment"] != old.pop("commitment"), "a restored lobby has a new seed"
                assert as_stored(now, then) == then
                if not now["snapshots"][0]["parent"]:
                    listed = (await http.get(f"{table.path}/matches")).json()["matches"]
                    own = [(match["seats"], match["result"]) for match in reversed(listed) if match["room"] == code]
                    assert own == [(record["seats"], record["result"]) for record in then["records"]]
                assert all(verify(json.dumps(record).encode()) for record in then["records"])
                if now["snapshots"][0]["status"] == "lobby" and not now["snapshots"][0]["seats"]:
                    continue
                if now["snapshots"][0]["status"] == "lobby":
                    await table.do(0, "start")
                elif now["snapshots"][0]["paused"]:
                    await table.do(0, "resume")
                assert (await table.play())["status"] == "finished"


def test_the_stored_sites_hold_every_kind_of_event():
    lines = [json.loads(line) for stored in FORMATS for line in (stored / "backup.jsonl").read_text().splitlines()]
    assert {line["row"]["kind"] for line in lines if line.get("table") == "events"} == set(codec._KINDS)
