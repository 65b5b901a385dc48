"""Connections to Postgres. libpq reads the URL, and no session holds state, so a pooler in between is safe."""

import asyncio
import os
import re
import selectors
import socket
import ssl
import time
from contextlib import suppress
from typing import Any

import certifi
import psycopg
from psycopg.conninfo import conninfo_to_dict
from psycopg.errors import ConnectionTimeout
from psycopg.rows import TupleRow
from sqlalchemy.exc import DisconnectionError

from app.errors import SetupError

_CONNECT_SECONDS = 15
# A NAT forgets a connection that is silent for a few minutes, and the system's first keepalive comes after two hours.
_KEEPALIVES = {"keepalives_idle": 30, "keepalives_interval": 10, "keepalives_count": 3}
# Some drop it in spite of those, and tell neither end. So one that has been idle is asked before it is relied on.
_IDLE_SECONDS, _ASKING_SECONDS = 2, 1
_Selector = getattr(selectors, "PollSelector", selectors.SelectSelector)
_MISREAD = (
    "DATABASE_URL must look like postgresql://USER:PASSWORD@HOST:PORT/NAME. "
    "In a password, write @ as %40, / as %2F and % as %25."
)


class Connection(psycopg.AsyncConnection[TupleRow]):
    patience: float | None = None
    is_pooled = False
    """Whether a pooler may hand its session to others between transactions."""
    _used_at = 0.0

    async def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:  # noqa: ASYNC109
        """psycopg has no time limit for a statement, and cancelling one waits for the server that has hung."""
        self._used_at = time.monotonic()
        if self.patience is None or timeout is not None:
            return await super().wait(gen, interval, timeout)
        timer = asyncio.get_running_loop().call_later(self.patience, self._cut)
        try:
            return await super().wait(gen, interval)
        except psycopg.OperationalError:
            if self.patience is None:
                raise ConnectionTimeout("the server did not answer in time") from None
            raise
        finally:
            timer.cancel()

    async def rows_of(self, statement: str, values: tuple[object, ...]) -> list[TupleRow]:
        return await (await psycopg.AsyncRawCursor(self).execute(statement, values)).fetchall()

    @property
    def has_been_idle(self) -> bool:
        return time.monotonic() > self._used_at + _IDLE_SECONDS

    async def has_dropped(self) -> bool:
        if self.closed or self._has_hung_up():
            return True
        return self.has_been_idle and not await self._answers()

    def _has_hung_up(self) -> bool:
        """Otherwise an idle connection has nothing to read."""
        with _Selector() as selector:
            selector.register(self.fileno(), selectors.EVENT_READ)
            return bool(selector.select(0))

    async def _answers(self) -> bool:
        patience, autocommit, self.patience = self.patience, self.autocommit, _ASKING_SECONDS
        try:
            await self.set_autocommit(True)
            await self.execute("SELECT 1", prepare=False)
            await self.set_autocommit(autocommit)
        except psycopg.Error:
            return False
        finally:
            self.patience = patience
        return True

    def _cut(self) -> None:
        self.patience = None
        with suppress(OSError, psycopg.Error), socket.socket(fileno=socket.dup(self.fileno())) as line:
            line.shutdown(socket.SHUT_RDWR)


class Postgres:
    Failure, Timeout = psycopg.Error, ConnectionTimeout

    def __init__(self, url: str, patience: float | None) -> None:
        self._options, self._patience = _options_in(url), patience
        user, host, port, name = (self._options.get(part, "") for part in ("user", "host", "port", "dbname"))
        self.place = f"postgresql://{user and f'{user}@'}{host}{port and f':{port}'}/{name}"
        # A name with no dot is `localhost`, or a container beside ours.
        self.is_on_this_machine = host in ("127.0.0.1", "::1") or host.startswith("/") or not {".", ":"} & set(host)
        if self._options.get("sslrootcert") == "system":
            # The OpenSSL inside psycopg's wheel would look in the folder of the machine that built it.
            os.environ.setdefault("SSL_CERT_FILE", ssl.get_default_verify_paths().cafile or certifi.where())

    async def connect(self, purpose: str = "dorehami", autocommit: bool = False) -> Connection:
        usual = {"fallback_application_name": purpose, "connect_timeout": int(self._patience or _CONNECT_SECONDS)}
        options: dict[str, Any] = {**usual, **_KEEPALIVES, **self._options, "client_encoding": "utf8"}
        connection = await Connection.connect(autocommit=True, prepare_threshold=None, **options)
        connection.patience = self._patience
        try:
            # A pooler makes up the number that it gives at the start.
            answer = await connection.execute("SELECT pg_backend_pid()")
            connection.is_pooled = await answer.fetchone() != (connection.info.backend_pid,)
            connection.prepare_threshold = None if connection.is_pooled else 1
            await connection.set_autocommit(autocommit)
        except BaseException:
            await connection.close()
            raise
        return connection

    @staticmethod
    def checked_out(pooled: Any, _record: object, _proxy: object) -> None:
        """The pool answers this error with a new connection."""
        if pooled.driver_connection.has_been_idle and pooled.run_async(Connection.has_dropped):
            raise DisconnectionError


def _options_in(url: str) -> dict[str, str]:
    try:
        options = {name: str(value) for name, value in conninfo_to_dict(url.replace(" ", "%20")).items()}
    except (psycopg.ProgrammingError, UnicodeError) as error:
        # libpq's other messages quote the URL, password and all.
        names_an_option = str(error).startswith("invalid URI query parameter")
        raise SetupError(f"DATABASE_URL has an {str(error).strip()}." if names_an_option else _MISREAD) from None
    # libpq lets the last of them win, so `ssl=true` would undo a `verify-full` before it.
    if len({"ssl", "requiressl", "sslmode"} & set(re.findall(r"[?&](\w+)=", url))) > 1:
        raise SetupError("DATABASE_URL has ssl or requiressl beside sslmode. Keep only sslmode.")
    # A stray sign in a password spills the rest of it into these, where messages would show it.
    ports = options.get("port", "").replace(",", "")
    if "@" in options.get("host", "") + options.get("dbname", "") or not (ports or "0").isdecimal():
        raise SetupError(_MISREAD)
    if options.get("client_encoding", "auto").lower().replace("-", "") not in ("utf8", "auto"):
        raise SetupError("DATABASE_URL has a client_encoding that cannot carry Persian. Leave it out.")
    return options
