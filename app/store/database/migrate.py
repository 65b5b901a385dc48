"""Brings a database up to this program's schema, and never under a process that knows only an older one."""

import asyncio
import time
from functools import cache

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, func, select

from app.domain.errors import Refusal
from app.errors import SetupError
from app.folders import shipped
from app.progress import progress
from app.store.database.connection import Database
from app.store.database.schema import processes

WAIT_SECONDS = 15
# Every release's processes write a heartbeat each three seconds.
SILENT_SECONDS = 7
# A heartbeat that is older than this is over, even if the other machine's clock is far out.
_LONG_AGO_MS = 600_000
_MIGRATION_LOCK = int.from_bytes(b"dorehami")


async def migrate(database: Database, revision: str = "head") -> str | None:
    """Returns the revision that it found."""
    if revision != "head" and revision not in known_revisions():
        raise SetupError("That backup is newer than this program. Upgrade Dorehami.")
    if database.file:
        database.file.create()
    try:
        if (found := await stored_revision(database)) in known_revisions()[1:-2]:  # The first two were never released.
            await _outwait_older_processes(database)
        with progress("Upgrading the database"):
            async with database.writing() as connection:
                await connection.run_sync(_upgrade, revision)
    except Refusal:
        if database.was_full_at:
            raise SetupError(f"No space is left on the disk of {database.place}.") from None
        raise SetupError(f"Cannot use the database at {database.place}: {database.last_failure}") from None
    if database.file:
        database.file.make_private()
    return found


async def stored_revision(database: Database) -> str | None:
    async with database.reading() as connection:
        return await connection.run_sync(_revision)


async def require_site(database: Database, upgraded: bool = True) -> str:
    """For commands that leave the schema alone. Returns its revision."""
    if database.file and not database.file.path.is_file():
        raise SetupError(f"There is no database at {database.file.path}. Check DATABASE_URL.")
    if (revision := await stored_revision(database)) is None:
        raise SetupError(f"The database at {database.place} holds no Dorehami site.")
    _require_known(revision)
    if upgraded and revision != known_revisions()[0]:
        raise SetupError("The database is that of an older release. Start `dorehami serve` once, which upgrades it.")
    return revision


@cache
def known_revisions() -> list[str]:
    """The newest first."""
    return [script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()]


def _config(**attributes: object) -> Config:
    config = Config(attributes=attributes)
    config.set_main_option("script_location", str(shipped("migrations")).replace("%", "%%"))
    return config


def _revision(connection: Connection) -> str | None:
    return MigrationContext.configure(connection).get_current_revision()


def _require_known(revision: str | None) -> None:
    if revision is not None and revision not in known_revisions():
        raise SetupError(f"The database (revision {revision}) is newer than this program. Upgrade Dorehami.")


async def _outwait_older_processes(database: Database) -> None:
    """It watches whether their heartbeats go on, since their clock need not agree with ours."""
    began = last_change = time.monotonic()
    last_beat = None
    while await stored_revision(database) != known_revisions()[0]:
        async with database.reading() as connection:
            beat = await connection.scalar(select(func.max(processes.c.seen_at)))
        if beat != last_beat:
            last_beat, last_change = beat, time.monotonic()
        if beat is None or time.time() * 1000 - beat > _LONG_AGO_MS or time.monotonic() > last_change + SILENT_SECONDS:
            return
        if last_change > began + WAIT_SECONDS:
            raise SetupError("An older release of Dorehami is still running on this database. Stop it first.")
        await asyncio.sleep(0.25)


def _upgrade(connection: Connection, revision: str) -> None:
    # Without a lock, one of two processes that start together would crash.
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
        if (encoding := connection.exec_driver_sql("SHOW server_encoding").scalar()) not in ("UTF8", "SQL_ASCII"):
            raise SetupError(f"The database's encoding is {encoding}, which cannot hold Persian. Create it as UTF8.")
    else:
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    _require_known(_revision(connection))
    command.upgrade(_config(connection=connection), revision)
