"""Brings a database up to this program's schema."""

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from app.domain.errors import Refusal
from app.errors import SetupError
from app.folders import shipped
from app.store.database import Database

_MIGRATION_LOCK = int.from_bytes(b"dorehami")


async def migrate(database: Database, revision: str = "head") -> None:
    try:
        async with database.writing() as connection:
            await connection.run_sync(_upgrade, revision)
    except Refusal:
        raise SetupError(f"Cannot use the database at {database.place}: {database.last_failure}") from None


async def stored_revision(database: Database) -> str:
    async with database.reading() as connection:
        revision = await connection.run_sync(lambda sync: MigrationContext.configure(sync).get_current_revision())
    if revision is None:
        raise SetupError(f"The database at {database.place} holds no Dorehami site.")
    if revision not in _known(_config()):
        raise SetupError(f"The database (revision {revision}) is newer than this program. Upgrade Dorehami.")
    return revision


def _config(**attributes: object) -> Config:
    config = Config(attributes=attributes)
    config.set_main_option("script_location", str(shipped("migrations")).replace("%", "%%"))
    return config


def _known(config: Config) -> set[str]:
    return {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}


def _upgrade(connection: Connection, revision: str) -> None:
    # Without a lock, one of two processes that start together would crash.
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
    else:
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    config = _config(connection=connection)
    stored = MigrationContext.configure(connection).get_current_revision()
    known = _known(config)
    if stored is not None and stored not in known:
        raise SetupError(f"The database (revision {stored}) is newer than this program. Upgrade Dorehami.")
    if revision != "head" and revision not in known:
        raise SetupError("That backup is newer than this program. Upgrade Dorehami.")
    command.upgrade(config, revision)
