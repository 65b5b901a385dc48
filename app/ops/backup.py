"""Backing a site up, and restoring it. Each returns what to tell whoever ran it."""

import os
import tempfile
from pathlib import Path

from app.ops.site_database import count_of_rooms, site_database
from app.store.backup import restore_backup, write_backup


async def backup(file: Path) -> str:
    # Written beside its place and then moved, so that a failure leaves any earlier backup whole. Only its owner can
    # read it: it holds the decks of matches in play.
    with tempfile.TemporaryDirectory(dir=file.parent) as folder:
        partial = Path(folder, file.name)
        partial.touch(0o600)
        async with site_database() as database:
            with partial.open("w", encoding="utf-8") as out:
                rooms = await write_backup(database, out)
                out.flush()
                os.fsync(out.fileno())
        partial.replace(file)
    return f"Saved {count_of_rooms(rooms)} to {file}."


async def restore(file: Path) -> str:
    async with site_database() as database:
        with file.open(encoding="utf-8-sig") as lines:
            added, present = await restore_backup(database, lines)
    return f"Restored {count_of_rooms(added)}." + (
        f" Left alone {count_of_rooms(present)} that the site already has." if present else ""
    )
