"""The rooms that this process has in memory, kept up with what other processes write."""

import asyncio
import logging
import time
from collections import OrderedDict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from weakref import WeakValueDictionary

from app.domain.errors import Code, Refusal
from app.domain.room.activity import Activity
from app.domain.room.state import Room, closed, fold
from app.service import metrics
from app.service.cached_room import CachedRoom
from app.service.presence import PresenceTracker
from app.store.activity import activity_count
from app.store.chat import ChatStore
from app.store.database import Database
from app.store.doorbell import Doorbell
from app.store.log import RoomLog
from app.store.presence import PresenceStore

log = logging.getLogger(__name__)

POLL_SECONDS = 2.0
KEPT_SECONDS = 30.0
_RECENT_ROOMS = 256
_CATCH_UPS_AT_ONCE = 4


class RoomCache:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._seen = PresenceStore(database)
        self.log = RoomLog(database)
        self.chat = ChatStore(database)
        self.doorbell = Doorbell(database, self._heard)
        self.presence = PresenceTracker(self._seen, self._presence_changed)
        # A room stays in memory while a socket or a request holds it, and for a little while after it was last read.
        self._held: WeakValueDictionary[str, CachedRoom] = WeakValueDictionary()
        self._recent: OrderedDict[str, tuple[CachedRoom, float]] = OrderedDict()
        self._rung: set[str] = set()
        self._ringing = asyncio.Event()

    async def current(self, code: str) -> CachedRoom:
        """The room with everything that was committed before this call."""
        cached = self._held.get(code)
        with _reading(code):
            entries = await self.log.since(code, cached.room.version if cached else 0)
            cached = cached or self._held.get(code)
            if entries is None:
                self._forget(code)
                raise Refusal(Code.NO_SUCH_ROOM)
            if cached is None:
                cached = self._held[code] = CachedRoom(fold(code, None, entries))
            else:
                cached.move_to(fold(code, cached.room, [entry for entry in entries if entry.seq > cached.room.version]))
        if cached.room.closed:
            raise Refusal(Code.NO_SUCH_ROOM, "closed")
        self._recent[code] = (cached, time.monotonic() + KEPT_SECONDS)
        self._recent.move_to_end(code)
        if len(self._recent) > _RECENT_ROOMS:
            self._recent.popitem(last=False)
        return cached

    async def possibly_stale(self, code: str) -> CachedRoom:
        cached = self._held.get(code)
        return cached if cached and not cached.room.closed else await self.current(code)

    async def past(self, code: str, match: int) -> Room:
        """The room as it was at the end of an earlier match."""
        with _reading(code):
            return fold(code, None, await self.log.of_match(code, match))

    async def refresh_activity(self, cached: CachedRoom) -> None:
        """Brings the room's chat and presence up to date."""
        code = cached.room.code
        count = await activity_count(self._database, code)
        if count > cached.activity_count:
            chat, seen = await self.chat.read(code), await self._seen.read(code)
            if count > cached.activity_count:
                cached.activity_count, cached.seen = count, seen
                cached.show(Activity(chat, cached.activity.presence))
        self._age_presence(cached)

    async def follow_rings(self) -> None:
        while True:
            await self._ringing.wait()
            self._ringing.clear()
            rung, self._rung = self._rung, set()
            await self._catch_up(rung)

    async def poll(self) -> None:
        while True:
            await asyncio.sleep(POLL_SECONDS)
            await self.poll_once()

    async def poll_once(self) -> None:
        """Lets idle rooms go, makes up for lost rings, and notices who has now been gone long enough to be away."""
        now = time.monotonic()
        self._recent = OrderedDict((code, kept) for code, kept in self._recent.items() if kept[1] > now)
        watched = {code: cached for code, cached in self._held.items() if cached.watchers}
        metrics.ROOMS_WATCHED.set(len(watched))
        for cached in watched.values():
            self._age_presence(cached)
        await self._catch_up(watched)

    def _forget(self, code: str) -> None:
        """For a room that was pruned while it was in memory."""
        self._recent.pop(code, None)
        if cached := self._held.pop(code, None):
            cached.move_to(closed(cached.room, cached.room.version + 1))

    def _age_presence(self, cached: CachedRoom) -> None:
        cached.show(Activity(cached.activity.chat, self.presence.in_room(cached.room.code, cached.seen)))

    def _presence_changed(self, codes: list[str]) -> None:
        for code in codes:
            self.doorbell.ring(code)
        self._heard(codes)

    def _heard(self, codes: list[str]) -> None:
        self._rung.update(code for code in codes if (cached := self._held.get(code)) and cached.watchers)
        if self._rung:
            self._ringing.set()

    async def _catch_up(self, codes: Iterable[str]) -> None:
        """One query finds which of these rooms are behind."""
        rooms = {code: cached for code in codes if (cached := self._held.get(code))}
        try:
            heads = await self.log.heads(rooms) if rooms else {}
        except Refusal:
            return
        for code in rooms.keys() - heads.keys():
            self._forget(code)
        pending = iter(heads.items())

        async def work_through() -> None:
            for code, (version, count) in pending:
                # One room that cannot be read must not hold up the others.
                with suppress(Refusal):
                    if version > rooms[code].room.version:
                        await self.current(code)
                    if count > rooms[code].activity_count:
                        await self.refresh_activity(rooms[code])

        # A few at a time, so that moves still find a free connection.
        await asyncio.gather(*(work_through() for _ in range(_CATCH_UPS_AT_ONCE)))


@contextmanager
def _reading(code: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, LookupError, TypeError) as error:
        log.error("a room cannot be read", extra={"room": code, "cause": type(error).__name__})
        raise Refusal(Code.UNAVAILABLE, "unreadable") from None
