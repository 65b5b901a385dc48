"""What a process does for the site as a whole: its health, the owner's notice, and what the owner's page shows."""

import asyncio
import multiprocessing
import os
import secrets
import signal
import time
from contextlib import suppress
from itertools import count
from typing import Literal

from app.domain.errors import Code, Refusal
from app.service.rooms.cache import POLL_SECONDS, PartyCache
from app.service.wall_clock import now_ms
from app.store.backup.audit import note_damaged
from app.store.database import space
from app.store.database.connection import Database
from app.store.database.migrate import known_revisions, stored_revision
from app.store.parties.deleting import finish_deleting
from app.store.site.notes import LAST_BACKUP, NOTICE, PROBE, Note, Notes
from app.store.site.usage import DAY_MS, Usage

FreeSpace = Literal["enough", "low", "short", "unknown"]

_POLLS_A_COUNT = 15
_PROBE_EVERY_SECONDS = 1
# As much as a large commit. A smaller write can still find space on a disk that has none for a move.
_PROBE_BYTES = 32 * 1024
_FULL_FOR_SECONDS = 10
# Reading the whole file takes at most this share of the time.
_READING_SHARE = 0.002
_LOW_BYTES = 10**9


class Health:
    def __init__(self, database: Database, cache: PartyCache) -> None:
        self._database, self._cache, self._notes = database, cache, Notes(database)
        self._next_probe = self._next_reading = 0.0
        self.notice = ""

    async def check(self) -> None:
        """Raises `unavailable` unless the database is whole, and can be both read and written."""
        await self._database.ping()
        await self._look_for_damage()
        self._database.require_writable()
        full_at = self._database.was_full_at
        if full_at is not None and time.monotonic() < full_at + _FULL_FOR_SECONDS:
            raise Refusal(Code.UNAVAILABLE, "writing")
        if time.monotonic() >= self._next_probe:
            try:
                await self._notes.write(PROBE, Note(now_ms(), secrets.token_hex(_PROBE_BYTES // 2)))
            except Refusal:
                raise Refusal(Code.UNAVAILABLE, self._database.stopped_by or "writing") from None
            self._next_probe = time.monotonic() + _PROBE_EVERY_SECONDS

    @property
    def is_up(self) -> bool:
        """Whether the database answered when it was last asked, which the sweeper does twice a second."""
        return self._database.is_up

    async def days_since_backup(self) -> int | None:
        backup = await self._notes.read(LAST_BACKUP)
        return None if backup is None else max(0, (now_ms() - backup.at) // DAY_MS)

    async def free_space(self) -> FreeSpace:
        """For `dorehami doctor`. Anyone may ask, so it is told only roughly."""
        if (free := await space.bytes_free(self._database)) is None:
            return "unknown"
        if free >= _LOW_BYTES:
            return "enough"
        return "short" if await space.is_short_of_space(self._database) else "low"

    async def run(self) -> None:
        for poll in count():
            # The process before this one may have ended while a reader was in its way.
            if poll == 0 or self._database.log_holds_erased:
                await self._database.empty_log()
            with suppress(Refusal):
                await self._stop_at_a_newer_schema()
                await self.read_notice()
                await self.note_damaged()
                if poll % _POLLS_A_COUNT == 0:
                    if self._database.file:
                        await asyncio.to_thread(self._database.file.keep_reserve)
                    await self._look_for_damage()
                    await finish_deleting(self._database)
                    await Usage(self._database).note_busiest(now_ms())
            await asyncio.sleep(POLL_SECONDS)

    async def read_notice(self) -> None:
        note = await self._notes.read(NOTICE)
        if (text := note.value if note and note.at > now_ms() else "") != self.notice:
            self.notice = text
            self._cache.tell_everyone()

    async def note_damaged(self) -> None:
        if found := set(self._cache.unreadable):
            await note_damaged(self._database, found)
            self._cache.unreadable -= found

    async def _stop_at_a_newer_schema(self) -> None:
        """Whatever supervises the site then starts the release that knows that schema."""
        if not self._database.stopped_by and await stored_revision(self._database) not in (None, *known_revisions()):
            self._database.stop_writing("newer_schema")
            os.kill(os.getppid() if multiprocessing.parent_process() else os.getpid(), signal.SIGTERM)

    async def _look_for_damage(self) -> None:
        file, began = self._database.file, time.monotonic()
        if file and began >= self._next_reading and not file.was_replaced:
            self._next_reading = began + 3600
            if await asyncio.to_thread(file.faults):
                self._database.stop_writing("file_damaged")
            self._next_reading = began + (time.monotonic() - began) / _READING_SHARE
