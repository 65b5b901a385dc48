"""Tells the other processes on one Postgres which rooms have changed. A ring can be lost, so readers also poll."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

from app.store.database import FAILURES, Database

log = logging.getLogger(__name__)

_CHANNEL = "dorehami_rooms"
# NOTIFY takes a lock across the whole cluster, so rings are gathered and sent after the commits that caused them.
_GATHER_SECONDS = 0.02
_CODES_PER_RING = 700  # A payload holds under 8,000 bytes.
_CHECK_SECONDS = 10


class Doorbell:
    def __init__(self, database: Database, heard: Callable[[list[str]], None]) -> None:
        self._database = database
        self._heard = heard
        self._changed: set[str] = set()
        self._pending = asyncio.Event()

    def ring(self, code: str) -> None:
        if self._database.is_postgres:
            self._changed.add(code)
            self._pending.set()

    async def run(self) -> None:
        while self._database.is_postgres:
            try:
                await self._listen_and_ring()
            except FAILURES as error:
                log.debug("the doorbell is disconnected", extra={"cause": type(error).__name__})
                await asyncio.sleep(1)

    async def _listen_and_ring(self) -> None:
        connection = await self._database.connect_directly("dorehami-doorbell")
        own_pid = None

        def on_ring(_connection: object, pid: int, _channel: str, payload: object) -> None:
            if pid != own_pid:
                self._heard(str(payload).split())

        try:
            # A pooler makes up the number that it gives at the start.
            own_pid = await connection.fetchval("SELECT pg_backend_pid()")
            connection.add_termination_listener(lambda _: self._pending.set())
            await connection.add_listener(_CHANNEL, on_ring)
            # A ring holds nothing worth a flush to disk.
            await connection.execute("SET synchronous_commit = off")
            while True:
                with suppress(TimeoutError):
                    async with asyncio.timeout(_CHECK_SECONDS):
                        await self._pending.wait()
                codes = [self._changed.pop() for _ in range(min(len(self._changed), _CODES_PER_RING))]
                if not self._changed:
                    self._pending.clear()
                if codes:
                    await connection.execute("SELECT pg_notify($1, $2)", _CHANNEL, " ".join(codes))
                else:
                    await connection.execute("SELECT 1")
                await asyncio.sleep(_GATHER_SECONDS)
        finally:
            connection.terminate()
