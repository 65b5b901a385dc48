"""Backing a site up, and restoring it. Each returns what to tell whoever ran it."""

import io
import os
import sys
import tempfile
import time
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from app.config import load_settings
from app.domain.errors import Refusal
from app.domain.text import room_code
from app.errors import SetupError
from app.ops.check import find_and_note, naming
from app.ops.site_database import count_of_rooms, in_words, site_database
from app.service.wall_clock import now_ms
from app.store.backup.restoring import restore_backup
from app.store.backup.saving import BEGINNING, write_backup
from app.store.database.connection import Database
from app.store.database.migrate import known_revisions, stored_revision
from app.store.site.notes import BEFORE_A_FALL, LAST_BACKUP, Note, Notes
from app.store.site.usage import DAY_MS

_DAILY = "dorehami-????-??-??.jsonl"
_BEFORE_AN_UPGRADE = "before-upgrade-????-??-??-??????.jsonl"
_SET_ASIDE = "-before-a-fall"
_MISTAKEN_FOR_A_BACKUP = {
    b"\x1f\x8b": "is compressed with gzip. Unpack it with gunzip first",
    b"PK\x03\x04": "is a zip archive. Unpack it first",
    b"SQLite format 3\0": "is a SQLite database, not a backup. Name it in DATABASE_URL, and run `backup` on it",
}


async def backup(file: Path, before: Path | None = None) -> str:
    """`before` is the backup that this one follows, if that is not the file which it replaces."""
    async with site_database(upgraded=False) as database:
        _require_replaceable(file, database)
        # Written beside its place and then moved, so that a failure leaves any earlier backup whole. Only its owner
        # can read it: it holds the decks of matches in play.
        with tempfile.TemporaryDirectory(dir=file.parent, prefix=".unfinished-") as folder:
            partial, now = Path(folder, "backup"), now_ms()
            partial.touch(0o600)
            with partial.open("w", encoding="utf-8") as out:
                rooms = await write_backup(database, out, now)
                out.flush()
                os.fsync(out.fileno())
            _set_aside_if_far_larger(before or file, partial)
            partial.replace(file)
        set_aside = set(file.resolve().parent.glob(f"*{_SET_ASIDE}*"))
        with suppress(Refusal):
            noted = await Notes(database).read(BEFORE_A_FALL)
            set_aside |= set(filter(Path.exists, map(Path, noted.value.splitlines() if noted else ())))
        kept = "\n".join(sorted(map(str, set_aside)))
        with suppress(Refusal):
            await Notes(database).write(LAST_BACKUP, Note(now))
            await Notes(database).write(BEFORE_A_FALL, Note(now, kept))
        is_upgraded = await stored_revision(database) == known_revisions()[0]
        damaged = (await find_and_note(database)).damaged if is_upgraded else []
        # While we read, the site could not clear away what people erased, and it may have stopped since.
        await database.empty_log()
    fall = (
        kept and f"The site once lost over half of its data. Its backup from before is kept until you delete it: {kept}"
    )
    return " ".join(filter(None, [f"Saved {count_of_rooms(rooms)} to {file.absolute()}.", naming(damaged), fall]))


async def daily_backup(folder: Path, keep: int) -> str:
    """One file a day, so that neither restarts nor a site that has just lost its data can spoil a good one."""
    today = folder / f"dorehami-{datetime.now(UTC):%Y-%m-%d}.jsonl"
    if today.exists():
        return f"Today's backup is there already: {today}."
    # A mistyped DATABASE_URL must not leave a folder behind.
    async with site_database(upgraded=False):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    report = await backup(today, max(folder.glob(_DAILY), default=None))
    for old in sorted(set(folder.glob(_DAILY)) - {today}, reverse=True)[keep - 1 :]:
        old.unlink()
    # deploy/install leaves these. They hold people who have erased themselves since, so they last no longer.
    for old in folder.glob(_BEFORE_AN_UPGRADE):
        if old.stat().st_mtime < time.time() - keep * DAY_MS / 1000:
            old.unlink()
    return report


async def restore(file: Path, only: list[str]) -> str:
    """The file `-` is standard input."""
    is_piped = file == Path("-")
    with open(sys.stdin.fileno(), "rb", closefd=False) if is_piped else file.open("rb") as raw:
        for mark, what in _MISTAKEN_FOR_A_BACKUP.items():
            if raw.peek(len(mark)).startswith(mark):
                raise SetupError(f"{'That file' if is_piped else file} {what}. Nothing was restored.")
        async with Database(load_settings().database_url, patient=True) as database:
            with in_words(database), io.TextIOWrapper(raw, encoding="utf-8-sig") as lines:
                done = await restore_backup(database, lines, now_ms(), [room_code(typed) for typed in only])
    report = [f"Restored {count_of_rooms(done.added)}."]
    if done.already_there:
        report.append(f"Left alone {count_of_rooms(done.already_there)} that the site already has.")
    if done.behind:
        report.append(
            f"The backup is ahead of the site in these. Delete one to take it with --room: {' '.join(done.behind)}."
        )
    if done.deleted:
        report.append(
            f"Left out what was deleted on this site, which only --room brings back: {' '.join(done.deleted)}."
        )
    if done.skipped:
        report.append(f"Skipped what is too damaged to be stored: {' '.join(done.skipped)}.")
    if count := done.dropped_subscriptions:
        report.append(f"Dropped the backup's push subscriptions ({count}), since this site's own use another key.")
    return " ".join(filter(None, [*report, f"The site is at {database.place}.", naming(done.damaged)]))


def _set_aside_if_far_larger(earlier: Path, new: Path) -> None:
    if earlier.exists() and (facts := earlier.stat()).st_size > 2 * new.stat().st_size:
        earlier.rename(earlier.with_stem(f"{earlier.stem}{_SET_ASIDE}-{facts.st_mtime:.0f}"))


def _require_replaceable(file: Path, database: Database) -> None:
    own = database.file.parts if database.file else []
    if any(file.resolve() == part or (file.exists() and part.exists() and file.samefile(part)) for part in own):
        raise SetupError(f"{file} is the site's own database. Give the backup another name.")
    if file.is_file():
        with file.open("rb") as existing:
            beginning = existing.read(64)
        if beginning and BEGINNING.encode() not in beginning:
            what = "is a SQLite database" if beginning.startswith(b"SQLite") else "is not a backup"
            raise SetupError(f"{file} {what}, and would be destroyed. Give the backup another name.")
    elif file.exists():
        raise SetupError(f"{file} is not a file. Name one, or add --keep to keep daily backups in a folder.")
