"""How much room the database takes, and how much it has left."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from sqlalchemy import text

from app.store.database.connection import Database

# Enough for every running match to finish. Postgres also needs room for its log.
_SQLITE_NEEDS, _POSTGRES_NEEDS = 32 * 10**6, 256 * 10**6
_FREE_PAGES = text("SELECT freelist_count * page_size FROM pragma_freelist_count, pragma_page_size")


async def bytes_used(database: Database) -> int:
    if database.file:
        return database.file.bytes_used
    async with database.reading() as connection:
        return int(await connection.scalar(text("SELECT pg_database_size(current_database())")))


async def bytes_free(database: Database) -> int | None:
    """Postgres does not tell. One on this machine is taken to share the disk of the site's home."""
    with suppress(OSError, RuntimeError):
        if database.file:
            # The file does not shrink when rooms are deleted, but their pages are used again.
            async with database.reading() as connection:
                reusable = int(await connection.scalar(_FREE_PAGES))
            return shutil.disk_usage(database.file.path.parent).free + reusable
        if database.postgres and database.postgres.is_on_this_machine and os.access(Path.home(), os.W_OK):
            return shutil.disk_usage(Path.home()).free
    return None


async def is_short_of_space(database: Database) -> bool:
    free = await bytes_free(database)
    return free is not None and free < (_SQLITE_NEEDS if database.file else _POSTGRES_NEEDS)
