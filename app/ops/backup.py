"""Backing a site up, and restoring it. Each returns what to tell whoever ran it."""

import os
import tempfile
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from app.domain.errors import Refusal
from app.errors import SetupError
from app.ops.check import find_and_note, naming
from app.ops.site_database import count_of_rooms, site_database
from app.service.wall_clock import now_ms
from app.store.backup import write_backup
from app.store.database import Database
from app.store.notes import LAST_BACKUP, Note, Notes
from app.store.restore import restore_backup

_SQLITE_BEGINS = b"SQLite format 3\0"
_SQLITE_COMPANIONS = ("", "-wal", "-shm", "-journal")
_DAILY = "dorehami-????-??-??.jsonl"


async def backup(file: Path) -> str:
    async with site_database() as database:
        _require_no_database(file, database)
        # Written beside its place and then moved, so that a failure leaves any earlier backup whole. Only its owner
        # can read it: it holds the decks of matches in play.
        with tempfile.TemporaryDirectory(dir=file.parent, prefix=".unfinished-") as folder:
            partial, now = Path(folder, "backup"), now_ms()
            partial.touch(0o600)
            with partial.open("w", encoding="utf-8") as out:
                rooms = await write_backup(database, out, now)
                out.flush()
                os.fsync(out.fileno())
            partial.replace(file)
        with suppress(Refusal):
            await Notes(database).write(LAST_BACKUP, Note(now))
        _, damaged = await find_and_note(database)
    return f"Saved {count_of_rooms(rooms)} to {file}. {naming(damaged)}".rstrip()


async def daily_backup(folder: Path, keep: int) -> str:
    """One file a day, so that neither restarts nor a site that has just lost its data can spoil a good one."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    today = folder / f"dorehami-{datetime.now(UTC):%Y-%m-%d}.jsonl"
    if today.exists():
        return f"Today's backup is there already: {today}."
    report = await backup(today)
    for old in sorted(set(folder.glob(_DAILY)) - {today}, reverse=True)[keep - 1 :]:
        old.unlink()
    return report


async def restore(file: Path) -> str:
    async with site_database() as database:
        with file.open(encoding="utf-8-sig") as lines:
            done = await restore_backup(database, lines, now_ms())
    left = f"Left alone {count_of_rooms(done.already_there)} that the site already has." if done.already_there else ""
    dropped = ""
    if count := done.dropped_subscriptions:
        dropped = f"Dropped the backup's push subscriptions ({count}), since this site's own use another key."
    return " ".join(filter(None, [f"Restored {count_of_rooms(done.added)}.", left, dropped, naming(done.damaged)]))


def _require_no_database(file: Path, database: Database) -> None:
    own = [Path(f"{database.file.resolve()}{ending}") for ending in _SQLITE_COMPANIONS] if database.file else []
    if any(file.resolve() == part or (file.exists() and part.exists() and file.samefile(part)) for part in own):
        raise SetupError(f"{file} is the site's own database. Give the backup another name.")
    if file.is_file():
        with file.open("rb") as existing:
            if existing.read(len(_SQLITE_BEGINS)) == _SQLITE_BEGINS:
                raise SetupError(f"{file} is a SQLite database, which a backup would destroy. Give it another name.")
    elif file.exists():
        raise SetupError(f"{file} is not a file. Name one, or add --keep to keep daily backups in a folder.")
