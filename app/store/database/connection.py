"""The site's database, on Postgres or SQLite. Every failure of it becomes the refusal `unavailable`."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any, Literal

from sqlalchemy import ARRAY, URL, ColumnElement, Insert, Table, Text, any_, bindparam, event, literal, text
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from app.domain.errors import Code, Refusal
from app.store.database.postgres import DURABLE, is_postgres, postgres_at
from app.store.database.sqlite import SqliteFile, is_damage

if TYPE_CHECKING:
    from app.store.database.postgres_driver import Connection, Postgres

log = logging.getLogger(__name__)

Stop = Literal["file_replaced", "file_damaged", "newer_schema"]

_PATIENCE_SECONDS = 3
# After a database has hung, callers are refused at once for this long, rather than each waiting in turn.
_REST_SECONDS = 2
_LAST_TRIES, _LAST_TRY_SECONDS = 10, 0.05
_DISK_FULL, _SQLITE_FULL = "53100", ("SQLITE_FULL", "SQLITE_IOERR_WRITE", "SQLITE_IOERR_SHMSIZE")


class Database:
    def __init__(self, url: str, patient: bool = False) -> None:
        """A patient one waits as long as a statement takes: it is for migrations and backups, not for players."""
        self.is_up = True
        self.last_failure = ""
        self.was_full_at: float | None = None
        self.stopped_by: Stop | None = None
        """Why nothing more is written until the process starts again."""
        self.failures: tuple[type[Exception], ...] = (SQLAlchemyError, ConnectionError)
        self.log_holds_erased = False
        """Whether a reader has kept `empty_log` from finishing, so that it must be called again."""
        self._patience = None if patient else _PATIENCE_SECONDS
        self._resting_until = self._answered_at = 0.0
        self._attempts, self._is_finishing, self._finished = 0, False, asyncio.Event()
        self._direct: Connection | None = None
        self._rescue: asyncio.Task[None] | None = None
        self.postgres: Postgres | None = None
        self.file: SqliteFile | None = None
        pool: dict[str, Any] = {"hide_parameters": True, "max_overflow": 0, "pool_timeout": _PATIENCE_SECONDS}
        if is_postgres(url):
            self.postgres = server = postgres_at(url, self._patience)
            self.failures += (server.Failure,)
            self.engine = create_async_engine(
                "postgresql+psycopg://", async_creator=server.connect, pool_size=8, **pool
            )
            self.place = server.place
            event.listen(self.engine.sync_engine, "checkout", server.checked_out)
            # A lone SELECT needs no BEGIN and ROLLBACK around it, which would be two more round trips.
            self._reader = self.engine.execution_options(isolation_level="AUTOCOMMIT")
        else:
            self.file = file = SqliteFile(url.strip())
            address = URL.create("sqlite+aiosqlite", database=file.uri, query={"uri": "true"})
            # One connection: SQLite has one writer anyway, and waiting in the pool is fairer than its busy handler.
            self._reader = self.engine = create_async_engine(address, pool_size=1, **pool)
            self.place = file.place
            event.listen(self.engine.sync_engine, "connect", file.opened)
            event.listen(self.engine.sync_engine, "close", file.closed)

    async def __aenter__(self) -> "Database":
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    @contextmanager
    def attempt(self) -> Iterator[None]:
        began = time.monotonic()
        if self._is_finishing or (not self.is_up and began < self._resting_until):
            raise Refusal(Code.UNAVAILABLE)
        self._attempts += 1
        try:
            yield
        except self.failures as error:
            self._note_failure(getattr(error, "orig", None) or error, began)
            raise Refusal(Code.UNAVAILABLE, self.stopped_by or "") from None
        finally:
            self._attempts -= 1
            if self._is_finishing and not self._attempts:
                self._finished.set()
        self._answered_at = time.monotonic()
        if not self.is_up:
            self.is_up = True
            log.info("the database is back")

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[AsyncConnection]:
        self._watch_file()
        with self.attempt():
            async with self._reader.connect() as connection:
                yield connection

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[AsyncConnection]:
        """A transaction that is on disk once the block has ended."""
        self.require_writable()
        with self.attempt():
            async with self.engine.begin() as connection:
                if self.postgres:
                    await connection.exec_driver_sql(f"SELECT {DURABLE}")
                yield connection
        self.require_writable()

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[AsyncConnection]:
        """Every read in the block sees the same moment, and holds up no writer."""
        with self.attempt():
            async with self.engine.connect() as connection:
                if self.postgres:
                    await connection.execution_options(isolation_level="REPEATABLE READ")
                else:
                    await connection.exec_driver_sql("BEGIN")
                yield connection

    async def run_directly(self, statement: str, *values: object) -> list[tuple[Any, ...]]:
        """One Postgres statement, committed by itself, on a connection that is kept for one caller at a time.

        This is the path of every move, and going through SQLAlchemy's pool and layers would add to its latency.
        """
        assert self.postgres
        self.require_writable()
        with self.attempt():
            if self._direct is None or await self._direct.has_dropped():
                if self._direct:
                    await self._direct.close()
                self._direct = await self.postgres.connect(autocommit=True)
            return await self._direct.rows_of(statement, values)

    def insert(self, table: Table) -> postgresql.Insert | sqlite.Insert:
        """An INSERT that offers ON CONFLICT, which each dialect spells for itself."""
        return postgresql.insert(table) if self.postgres else sqlite.insert(table)

    def upsert(self, table: Table, *replaced: str) -> Insert:
        """A row that is there already gets these columns anew."""
        insert = self.insert(table)
        return insert.on_conflict_do_update(table.primary_key, set_={name: insert.excluded[name] for name in replaced})

    def among(self, column: ColumnElement[str], values: Iterable[str]) -> ColumnElement[bool]:
        """On Postgres, each length of an IN list would be a statement of its own, which every connection keeps."""
        listed = list(values)
        return column == any_(literal(listed, ARRAY(Text))) if self.postgres else column.in_(listed)

    def among_bound(self, column: ColumnElement[str], name: str) -> ColumnElement[bool]:
        """As `among`, for a statement that is built once."""
        return column == any_(bindparam(name, type_=ARRAY(Text))) if self.postgres else column.in_(bindparam(name))

    async def empty_log(self) -> None:
        """SQLite's log keeps old copies of pages, with whatever was just erased.

        A reader such as a backup needs those, and waiting for it would hold up every table. So this waits for nobody.
        """
        if not self.file or self.stopped_by:
            return
        self.log_holds_erased = True
        with suppress(Refusal):
            async with self.reading() as connection:
                usual = await connection.scalar(text("PRAGMA busy_timeout"))
                try:
                    await connection.exec_driver_sql("PRAGMA busy_timeout=0")
                    is_busy = await connection.scalar(text("PRAGMA wal_checkpoint(TRUNCATE)"))
                    self.log_holds_erased = bool(is_busy)
                finally:
                    await connection.exec_driver_sql(f"PRAGMA busy_timeout={usual}")

    async def ping(self) -> None:
        async with self.reading() as connection:
            await connection.execute(text("SELECT 1"))

    def stop_writing(self, cause: Stop) -> None:
        if self.stopped_by is None:
            self.stopped_by = cause
            log.error("nothing more is written to the database", extra={"cause": cause})

    def require_writable(self) -> None:
        self._watch_file()
        if self.stopped_by:
            raise Refusal(Code.UNAVAILABLE, self.stopped_by)

    async def finish(self) -> None:
        """Lets the work under way end, and refuses any more, so that no connection is out when the pool is closed."""
        self._is_finishing = True
        if self._attempts:
            await self._finished.wait()

    async def close(self) -> None:
        # A command has no later chance, and the running site is in its way only for moments.
        for _ in range(_LAST_TRIES):
            if self.log_holds_erased and not self._is_finishing:
                await asyncio.sleep(_LAST_TRY_SECONDS)
                await self.empty_log()
        await self.finish()
        self._watch_file()
        if self._rescue:
            await self._rescue
        if self._direct:
            await self._direct.close()
        await self.engine.dispose()

    def _note_failure(self, cause: BaseException, began: float) -> None:
        if self.is_up and self._patience:
            # The kind alone is logged: a database's message can quote the row that it was given.
            log.warning("the database is unavailable", extra={"cause": type(cause).__name__})
        self.is_up, self.last_failure = False, (str(cause) or type(cause).__name__).splitlines()[0]
        if getattr(cause, "sqlstate", None) == _DISK_FULL or getattr(cause, "sqlite_errorname", "") in _SQLITE_FULL:
            self.was_full_at = time.monotonic()
        if is_damage(cause) and self._patience:
            self.stop_writing("file_damaged")
        # One that began before the database last answered tells of a hang that is over.
        if self.postgres and isinstance(cause, self.postgres.Timeout) and began > self._answered_at:
            self._resting_until = time.monotonic() + _REST_SECONDS

    def _watch_file(self) -> None:
        if self.file and self._rescue is None and self.file.was_replaced:
            self.stop_writing("file_replaced")
            self._rescue = asyncio.create_task(self._save_what_is_open(self.file))

    async def _save_what_is_open(self, file: SqliteFile) -> None:
        """Our connection is the last hold on the old file."""
        file.unlink_own_log()
        for folder in file.rescue_folders():
            copy = folder / f"{file.path.name}-rescued-{datetime.now(UTC):%Y-%m-%d-%H%M%S}"
            with suppress(SQLAlchemyError, OSError):
                await asyncio.to_thread(copy.touch, 0o600, exist_ok=False)
                async with self.engine.connect() as connection:
                    # A file that was only moved away is whole once its log has been copied into it.
                    await connection.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)")
                    await connection.exec_driver_sql("VACUUM INTO ?", (str(copy),))
                log.error("the site as it was has been saved in %s", copy)
                return
        log.error("the site as it was could not be saved: copy it out of /proc/PID/fd before this process ends")
