"""How much room the database takes, and how much it has left."""

import shutil
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import text

from app.store.database import Database

# Enough for every running match to finish.
_LOW_BYTES = 32 * 10**6
_FREE_PAGES = text("SELECT freelist_count * page_size FROM pragma_freelist_count, pragma_page_size")


class Space(NamedTuple):
    used: int
    free: int | None
    """None for a Postgres on another machine, which does not tell."""

    @property
    def is_low(self) -> bool:
        return self.free is not None and self.free < _LOW_BYTES


async def space_of(database: Database) -> Space:
    async with database.reading() as connection:
        if file := database.file:
            # The file does not shrink when rooms are deleted, but their pages are used again.
            reusable = await connection.scalar(_FREE_PAGES)
            return Space(file.bytes_used - reusable, (_free_in(file.path.parent) or 0) + reusable)
        used = await connection.scalar(text("SELECT pg_database_size(current_database())"))
    return Space(
        used, _free_in(Path("/var/lib")) if database.postgres and database.postgres.is_on_this_machine else None
    )


def _free_in(folder: Path) -> int | None:
    try:
        return shutil.disk_usage(folder).free
    except OSError:
        return None
