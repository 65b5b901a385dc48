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


class ChangeFeed:
    def __init__(self, database: Database, heard: Callable[[list[str] | None], None]) -> None:
        """`heard` is given None when any room may have changed."""
        self._database = database
        self._heard = heard
        self._sender = secrets.token_hex(8)
        self._changed: set[str] = set()
        self._pending = asyncio.Event()

    def publish(self, code: str) -> None:
        if self._database.postgres:
            self._changed.add(code)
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
                log.debug("the change feed is disconnected", extra={"cause": type(error).__name__})
                await asyncio.sleep(1)
            else:
                while True:
                    self._heard(None)
                    await asyncio.sleep(_POOLED_POLL_SECONDS)

    async def _listen_unless_pooled(self, server: "Postgres") -> None:
        """Behind a pooler, LISTEN would stay on a session that others then use, and we would hear nothing."""
        async with await server.connect("dorehami-changes", autocommit=True) as connection:
            while not connection.is_pooled:
                # Said again now and then, which shows up a connection that has died.
                await connection.execute(f"LISTEN {_CHANNEL}")
                async for notification in connection.notifies(timeout=_CHECK_SECONDS):
                    if not notification.payload.startswith(self._sender):
                        self._heard(notification.payload.split())
