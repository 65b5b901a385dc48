"""Tells the other processes on one Postgres which rooms have changed. A message can be lost, so readers also poll."""

import asyncio
import logging
import secrets
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from sqlalchemy import text

from app.domain.errors import Refusal
from app.store.database.connection import Database

if TYPE_CHECKING:
    from app.store.database.postgres_driver import Postgres

log = logging.getLogger(__name__)

_CHANNEL = "dorehami_rooms"
# It holds nothing worth a flush to disk.
_PUBLISH = text(f"SELECT set_config('synchronous_commit', 'off', true), pg_notify('{_CHANNEL}', :codes)")
# NOTIFY takes a lock across the whole cluster, so changes are gathered and sent after the commits that caused them.
_GATHER_SECONDS = 0.02
_CODES_AT_ONCE = 700  # A payload holds under 8,000 bytes.
_CHECK_SECONDS = 10
_POOLED_POLL_SECONDS = 0.25
# In place of a code: a process has begun to listen, and another answers it.
_HELLO, _WELCOME = "hello", "welcome"


class ChangeFeed:
    def __init__(self, database: Database, heard: Callable[[list[str] | None], None]) -> None:
        """`heard` is given None when any room may have changed."""
        self._database = database
        self._heard = heard
        self._sender = secrets.token_hex(8)
        self._changed: set[str] = set()
        self._pending = asyncio.Event()
        self._may_have_company = False

    def publish(self, code: str) -> None:
        """A process that has never heard of another has nobody to tell."""
        if self._may_have_company:
            self._say(code)

    def _say(self, word: str) -> None:
        self._changed.add(word)
        self._pending.set()

    async def send(self) -> None:
        while await self._pending.wait():
            codes = [self._changed.pop() for _ in range(min(len(self._changed), _CODES_AT_ONCE))]
            if not self._changed:
                self._pending.clear()
            with suppress(Refusal):
                async with self._database.reading() as connection:
                    await connection.execute(_PUBLISH, {"codes": " ".join([self._sender, *codes])})
            await asyncio.sleep(_GATHER_SECONDS)

    async def listen(self) -> None:
        while server := self._database.postgres:
            try:
                await self._listen_unless_pooled(server)
            except self._database.failures as error:
                self._may_have_company = True
                log.debug("the change feed is disconnected", extra={"cause": type(error).__name__})
                await asyncio.sleep(1)
            else:
                self._may_have_company = True
                while True:
                    self._heard(None)
                    await asyncio.sleep(_POOLED_POLL_SECONDS)

    async def _listen_unless_pooled(self, server: "Postgres") -> None:
        """Behind a pooler, LISTEN would stay on a session that others then use, and we would hear nothing."""
        async with await server.connect("dorehami-changes", autocommit=True) as connection:
            if connection.is_pooled:
                return
            await connection.execute(f"LISTEN {_CHANNEL}")
            await connection.execute(f"NOTIFY {_CHANNEL}, '{self._sender} {_HELLO}'")
            while True:
                async for notification in connection.notifies(timeout=_CHECK_SECONDS):
                    if not notification.payload.startswith(self._sender):
                        self._hear(notification.payload.split())
                # Said again now and then, which shows up a connection that has died.
                await connection.execute(f"LISTEN {_CHANNEL}")

    def _hear(self, words: list[str]) -> None:
        self._may_have_company = True
        if _HELLO in words:
            self._say(_WELCOME)
        self._heard(words)
