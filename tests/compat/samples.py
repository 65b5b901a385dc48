"""Putting a release's stored site into an empty database."""

import hashlib
import json
import sqlite3
from contextlib import closing
from pathlib import Path

from app.service.wall_clock import now_ms
from app.store.backup.file import BackupFile
from app.store.backup.restoring import restore_backup
from app.store.database.connection import Database
from app.store.database.migrate import migrate

FORMATS = sorted(Path(__file__).parent.glob("format-*"))


def shown_by(stored):
    return json.loads((stored / "shown.json").read_text())


def rows_of(stored, table):
    entries = map(json.loads, (stored / "backup.jsonl").read_text().splitlines())
    return [entry["row"] for entry in entries if entry.get("table") == table]


async def put_in_place(stored, url, source, swaps=None):
    """As the database that its release left, or from its backup. `swaps` replaces texts in this copy of it."""
    if source == "database" and url.startswith("sqlite"):
        with closing(sqlite3.connect(url.removeprefix("sqlite:///"))) as file:
            file.executescript(_swapped(stored / "site.sql", swaps))
        return
    lines = _swapped(stored / "backup.jsonl", swaps).splitlines()
    if swaps and "sha256" in (last := json.loads(lines[-1])):
        checksum = hashlib.sha256("".join(f"{line}\n" for line in lines[:-1]).encode()).hexdigest()
        lines[-1] = json.dumps({**last, "sha256": checksum})
    async with Database(url, patient=True) as database:
        if source == "backup":
            await restore_backup(database, lines, now_ms())
        else:
            backup = BackupFile(lines)
            await migrate(database, backup.revision)
            await backup.load_into(database)


def _swapped(file, swaps):
    text = file.read_text()
    for old, new in (swaps or {}).items():
        text = text.replace(old, new)
    return text
