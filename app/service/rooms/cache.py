"""The rooms that this process has in memory, kept up with what other processes write."""

import asyncio
import logging
import time
from collections import OrderedDict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from weakref import WeakValueDictionary

from app.domain.errors import Code, Refusal
from app.domain.group.standings import NIGHT_ENDS_AFTER_MS, Finished, Night, Totals, finished, of_tonight
from app.domain.match.audit import UNREADABLE
from app.domain.match.events import MoveMade
from app.domain.model.table import Room, closed, fold
from app.service import metrics
from app.service.people.presence import PresenceTracker
from app.service.rooms.cached_party import CachedRoom
from app.service.wall_clock import now_ms
from app.store.database.change_feed import ChangeFeed
from app.store.database.connection import Database
from app.store.parties.reading import RolledBack, RoomLog
from app.store.people.presence import PresenceStore
from app.store.projections.results import ResultStore
from app.store.talk.activity import activity_counts
from app.store.talk.chat import ChatStore
from app.store.talk.votes import VoteStore

log = logging.getLogger(__name__)

POLL_SECONDS = 2.0
KEPT_SECONDS = 30.0
_RECENT_ROOMS = 256
_LONGEST_NIGHT_MS = 3 * 24 * 3_600_000
_CATCH_UPS_AT_ONCE = 4


class RoomCache:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.seen = PresenceStore(database)
        self.log = RoomLog(database)
        self.chat = ChatStore(database)
        self.slips = VoteStore(database)
        self.results = ResultStore(database)
        self.doorbell = ChangeFeed(database, self._heard)
        self.presence = PresenceTracker(self.seen, self._presence_changed)
        # A room stays in memory while a socket or a request holds it, and for a little while after it was last read.
        self._held: WeakValueDictionary[str, CachedRoom] = WeakValueDictionary()
        self._recent: OrderedDict[str, tuple[CachedRoom, float]] = OrderedDict()
        self.unreadable: set[str] = set()
        """Rooms that were found damaged, until that has been stored."""
        self._rung: set[str] = set()
        self._ringing = asyncio.Event()

    async def current(self, code: str) -> CachedRoom:
        """The room with everything that was committed before this call, and so its parent or its open tables."""
        cached = await self._read(code)
        if (parent := cached.room.group.parent) is not None:
            await self._follow_parent(cached, parent)
        elif codes := [table.code for table in cached.room.group.tables]:
            for table, (version, *_) in (await self.log.heads(codes)).items():
                known = cached.tables.get(table)
                # One table that cannot be read must not shut the hall.
                with suppress(Refusal):
                    if known is None or known.room.version != version:
                        known = await self._read(table)
                    if known.parent is not cached and known.room.group.parent == code:
                        known.follow(cached)
            cached.glance_at_tables()
        return cached

    async def _follow_parent(self, table: CachedRoom, code: str) -> None:
        parent = await self._read(code)
        if table.parent is not parent or table.room.code not in parent.tables:
            table.follow(parent)

    async def _read(self, code: str) -> CachedRoom:
        cached, is_rolled_back = self._held.get(code), False
        with self._reading(code):
            try:
                entries = await self.log.since(code, cached.room if cached else None)
            except RolledBack:
                entries, is_rolled_back = await self.log.since(code), True
            cached = cached or self._held.get(code)
            if entries is None:
                self._forget(code)
                raise Refusal(Code.NO_SUCH_ROOM)
            if cached is None:
                cached = self._held[code] = CachedRoom(fold(code, None, entries))
            elif is_rolled_back:
                log.warning("a room's log went back, and was read again", extra={"room": code})
                cached.start_over(fold(code, None, entries))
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
        if cached is None or cached.room.closed:
            return await self.current(code)
        if parent := cached.room.group.parent:
            # An append checks only the table's own version, and would not notice that its player was removed.
            await self._follow_parent(cached, parent)
        return cached

    async def past(self, code: str, match: int) -> Room:
        """The room as it was at the end of an earlier match."""
        with self._reading(code):
            return fold(code, None, await self.log.of_match(code, match))

    async def finished_match(self, code: str, match: int) -> list[Finished]:
        """Empty for a match that cannot be read, which must not hide the others."""
        try:
            entries = await self.log.of_match(code, match)
            ended_at = max(entry.at for entry in entries if isinstance(entry.event, MoveMade))
            ended = finished(fold(code, None, entries), ended_at)
        except UNREADABLE:
            ended = None
        return [ended] if ended else []

    async def refresh_activity(self, cached: CachedRoom) -> None:
        """Brings up to date the room's chat and guesses, and its party's presence and standings."""
        for one in {cached, cached.root}:
            await self._read_activity(one)
        await self.refresh_tonight(cached.root)
        self._age(cached.root)

    async def _read_activity(self, cached: CachedRoom) -> None:
        code, known = cached.room.code, (cached.activity_count, cached.slip_count)
        count, slips = await activity_counts(self._database, code)
        if count < known[0] or slips < known[1]:
            cached.start_over(cached.room)
        if count > cached.activity_count:
            chat, seen = await self.chat.read(code), await self.seen.read(code)
            if count > cached.activity_count:
                cached.activity_count, cached.seen = count, seen
                cached.show(replace(cached.activity, chat=chat))
        if slips > cached.slip_count:
            new = await self.slips.since(code, cached.room.match_number, cached.slip_count)
            cached.add_slips(new, max(slips, cached.slip_count))

    async def refresh_tonight(self, root: CachedRoom) -> None:
        """Reads the standings again only if a match has finished in the party."""
        group = root.room.group
        tables = [root.tables[table.code].room.matches_finished for table in group.tables if table.code in root.tables]
        as_of = (root.room.matches_finished, group.tables_opened, tables)
        if as_of != root.tonight_as_of and (root.room.matches_finished or group.tables_opened):
            now = now_ms()
            matches = of_tonight(await self.results.newest(root.room.code, since=now - _LONGEST_NIGHT_MS), now)
            night = Night(Totals().add(reversed(matches)).standings(), matches[0].finished_at) if matches else Night()
            root.tonight_as_of = as_of
            root.show(replace(root.activity, tonight=night))

    def tell_everyone(self) -> None:
        for cached in list(self._held.values()):
            cached.watchers.tell(tuple)

    def watched_parties(self) -> list[CachedRoom]:
        return [cached for cached in self._held.values() if cached.tables and cached.is_watched]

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
        watched = {code: cached for code, cached in self._held.items() if cached.is_watched}
        metrics.ROOMS_WATCHED.set(sum(bool(cached.watchers) for cached in watched.values()))
        for cached in (cached for cached in watched.values() if cached.parent is None):
            self._age(cached)
            cached.tables = {
                code: one for code, one in cached.tables.items() if one.watchers or cached.room.group.table(code)
            }
        await self._catch_up(watched)

    def _forget(self, code: str) -> None:
        """For a room that was pruned while it was in memory."""
        self._recent.pop(code, None)
        if cached := self._held.pop(code, None):
            cached.move_to(closed(cached.room, cached.room.version + 1))

    def _age(self, root: CachedRoom) -> None:
        night = root.activity.tonight
        tonight = night if now_ms() - night.last_match_at <= NIGHT_ENDS_AFTER_MS else Night()
        root.show(replace(root.activity, presence=self.presence.in_room(root.room.code, root.seen), tonight=tonight))

    def _presence_changed(self, codes: list[str]) -> None:
        for code in codes:
            self.doorbell.ring(code)
        self._heard(codes)

    def _heard(self, codes: list[str] | None) -> None:
        codes = list(self._held) if codes is None else codes
        self._rung.update(code for code in codes if (cached := self._held.get(code)) and cached.is_watched)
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
            for code, (version, count, slips) in pending:
                # One room that cannot be read must not hold up the others.
                with suppress(Refusal):
                    if version != rooms[code].room.version or rooms[code].lacks_a_table:
                        await self.current(code)
                    await self.refresh_tonight(rooms[code].root)
                    if (count, slips) != (rooms[code].activity_count, rooms[code].slip_count):
                        await self.refresh_activity(rooms[code])

        # A few at a time, so that moves still find a free connection.
        await asyncio.gather(*(work_through() for _ in range(_CATCH_UPS_AT_ONCE)))

    @contextmanager
    def _reading(self, code: str) -> Iterator[None]:
        try:
            yield
        except UNREADABLE as error:
            if code not in self.unreadable:
                self.unreadable.add(code)
                log.error("a room cannot be read", extra={"room": code, "cause": type(error).__name__})
            raise Refusal(Code.UNAVAILABLE, "unreadable") from None
