"""Connections to Postgres or SQLite."""

import logging
import time
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from typing import Any

import asyncpg
from sqlalchemy import ARRAY, URL, ColumnElement, Table, Text, any_, event, literal, text
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from app.domain.errors import Code, Refusal
from app.errors import SetupError
from app.store.addresses import MALFORMED, PostgresAddress, address_in

log = logging.getLogger(__name__)

FAILURES = (SQLAlchemyError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError, OSError)
_PATIENCE_SECONDS = 3
# After a database has hung, callers are refused at once for this long, rather than each waiting in turn.
_REST_SECONDS = 2
_DISK_FULL, _SQLITE_FULL = "53100", ("SQLITE_FULL", "SQLITE_IOERR_WRITE")


class Database:
    def __init__(self, url: str, patient: bool = False) -> None:
        """A patient one waits as long as a statement takes: it is for migrations and backups, not for players."""
        self._address = address = address_in(url)
        self.file = address if isinstance(address, Path) else None
        self.place = f"sqlite:///{address}" if isinstance(address, Path) else address.place
        self.is_up = True
        self.last_failure = ""
        self.was_full_at: float | None = None
        self._patience = None if patient else _PATIENCE_SECONDS
        self._resting_until = self._answered_at = 0.0
        self._direct: asyncpg.Connection[asyncpg.Record] | None = None
        self.is_postgres = self.file is None
        self.engine = self._postgres_engine() if self.is_postgres else self._sqlite_engine()
        # A lone SELECT needs no BEGIN and ROLLBACK around it, which would be two more round trips.
        self._reader = self.engine.execution_options(isolation_level="AUTOCOMMIT") if self.is_postgres else self.engine

    async def __aenter__(self) -> "Database":
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """Turns every failure of the database into the refusal `unavailable`."""
        if not self.is_up and time.monotonic() < self._resting_until:
            raise Refusal(Code.UNAVAILABLE)
        began = time.monotonic()
        try:
            yield
        except FAILURES as error:
            cause = getattr(error, "orig", None) or error
            if self.is_up and self._patience:
                # The kind alone is logged: a database's message can quote the row that it was given.
                log.warning("the database is unavailable", extra={"cause": type(cause).__name__})
            self.is_up, self.last_failure = False, (str(cause) or type(cause).__name__).splitlines()[0]
            if getattr(cause, "sqlstate", None) == _DISK_FULL or getattr(cause, "sqlite_errorname", "") in _SQLITE_FULL:
                self.was_full_at = time.monotonic()
            # One that began before the database last answered tells of a hang that is over.
            if isinstance(cause, TimeoutError) and began > self._answered_at:
                self._resting_until = time.monotonic() + _REST_SECONDS
            raise Refusal(Code.UNAVAILABLE) from None
        self._answered_at = time.monotonic()
        if not self.is_up:
            self.is_up = True
            log.info("the database is back")

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[AsyncConnection]:
        with self.attempt():
            async with self._reader.connect() as connection:
                yield connection

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[AsyncConnection]:
        """A transaction that is on disk once the block has ended."""
        with self.attempt():
            async with self.engine.begin() as connection:
                yield connection

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[AsyncConnection]:
        """Every read in the block sees the same moment, and holds up no writer."""
        with self.attempt():
            async with self.engine.connect() as connection:
                if self.is_postgres:
                    await connection.execution_options(isolation_level="REPEATABLE READ")
                else:
                    await connection.exec_driver_sql("BEGIN")
                yield connection

    async def run_directly(self, statement: str, *values: object) -> list[asyncpg.Record]:
        """One Postgres statement, committed by itself, on a connection that is kept for one caller at a time.

        This is the path of every move, and going through SQLAlchemy's pool and layers would add to its latency.
        """
        with self.attempt():
            if self._direct is None or self._direct.is_closed():
                self._direct = await self.connect_directly()
            try:
                return await self._direct.fetch(statement, *values)
            except BaseException:
                self._direct.terminate()
                raise

    def insert(self, table: Table) -> postgresql.Insert | sqlite.Insert:
        """An INSERT that offers ON CONFLICT, which each dialect spells for itself."""
        return postgresql.insert(table) if self.is_postgres else sqlite.insert(table)

    def among(self, column: ColumnElement[str], values: Iterable[str]) -> ColumnElement[bool]:
        """On Postgres, each length of an IN list would be a statement of its own, which every connection keeps."""
        listed = list(values)
        return column == any_(literal(listed, ARRAY(Text))) if self.is_postgres else column.in_(listed)

    async def ping(self) -> None:
        async with self.reading() as connection:
            await connection.execute(text("SELECT 1"))

    async def connect_directly(self, purpose: str = "dorehami") -> "asyncpg.Connection[asyncpg.Record]":
        address = self._address
        assert isinstance(address, PostgresAddress)
        try:
            connection = await asyncpg.connect(
                address.url,
                ssl=address.tls,
                timeout=address.connect_seconds or self._patience or 15,
                command_timeout=self._patience,
                server_settings={"application_name": purpose},
            )
        except asyncpg.ClientConfigurationError as error:
            raise SetupError(f"DATABASE_URL cannot be used: {str(error).splitlines()[0]}") from None
        except ValueError as error:
            # A certificate that fails its check is a ValueError too. Any other could quote the password.
            raise error if isinstance(error, OSError) else SetupError(MALFORMED) from None
        try:
            # As a start-up parameter, PgBouncer would refuse it.
            await connection.execute("SET synchronous_commit = on")
        except BaseException:
            connection.terminate()
            raise
        return connection

    async def close(self) -> None:
        if self._direct:
            self._direct.terminate()
        await self.engine.dispose()

    def _postgres_engine(self) -> AsyncEngine:
        return create_async_engine(
            "postgresql+asyncpg://",
            async_creator=self.connect_directly,
            hide_parameters=True,
            pool_size=8,
            max_overflow=0,
            pool_timeout=_PATIENCE_SECONDS,
        )

    def _sqlite_engine(self) -> AsyncEngine:
        # One connection: SQLite has one writer anyway, and waiting in the pool is fairer than its busy handler.
        engine = create_async_engine(
            URL.create("sqlite+aiosqlite", database=str(self.file)),
            hide_parameters=True,
            pool_size=1,
            max_overflow=0,
            pool_timeout=_PATIENCE_SECONDS,
        )
        event.listen(engine.sync_engine, "connect", _prepare_sqlite)
        return engine


def _text_or_bytes(stored: bytes) -> str | bytes:
    """SQLite keeps whatever it is given. One damaged value would otherwise fail every query that comes across it."""
    try:
        return stored.decode()
    except UnicodeDecodeError:
        return stored


def _prepare_sqlite(connection: Any, _record: object) -> None:
    connection.driver_connection.text_factory = _text_or_bytes
    cursor = connection.cursor()
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()
