"""The parties that this process has in memory, kept up with what other processes write.

Memory holds only what has been stored, and a room's `Head` says how far that goes. One query fetches the store's heads:

- Where the store has gone further, memory is *behind*, and reads what is newer.
- Where the store lacks something that memory had before it asked, as when the database has been put back, memory is
  *in doubt*. It forgets all that it knew of the party, and reads it whole.

Such reads take turns, so an older answer never follows a newer one, and one serves all who wait for it.
"""

import asyncio
import logging
import time
from collections import OrderedDict
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from weakref import WeakValueDictionary

from app.domain.errors import Code, Refusal
from app.domain.match.audit import UNREADABLE
from app.domain.match.play import Match
from app.domain.model.party import Party
from app.service import metrics
from app.service.people.presence import PresenceTracker
from app.service.rooms.cached_party import CachedParty, Past
from app.service.wall_clock import now_ms
from app.store.database.change_feed import ChangeFeed
from app.store.database.connection import Database
from app.store.parties.reading import Head, PartyReader
from app.store.people.presence import PresenceStore
from app.store.people.prompts import PromptStore
from app.store.projections.results import ResultStore
from app.store.talk.chat import ChatStore
from app.store.talk.votes import VoteStore

log = logging.getLogger(__name__)

POLL_SECONDS = 2.0
KEPT_SECONDS = 30.0
_RECENT_PARTIES = 256
_CATCH_UPS_AT_ONCE = 4

Heads = Mapping[str, Head]


class PartyCache:
    def __init__(self, database: Database) -> None:
        self.reader, self.results = PartyReader(database), ResultStore(database)
        self.chat, self.votes, self.seen = ChatStore(database), VoteStore(database), PresenceStore(database)
        self.prompts = PromptStore(database)
        self.changes = ChangeFeed(database, self._heard)
        self.presence = PresenceTracker(self.seen, self._presence_changed)
        # By the code of each of its rooms. A party stays while a socket or a request holds it, and a little longer.
        self._held: WeakValueDictionary[str, CachedParty] = WeakValueDictionary()
        self._recent: OrderedDict[str, tuple[CachedParty, float]] = OrderedDict()
        self.unreadable: set[str] = set()
        """Rooms that were found damaged, until that has been stored."""
        self._behind: set[CachedParty] = set()
        self._has_heard = asyncio.Event()

    async def current(self, code: str, even_if_closed: bool = False) -> CachedParty:
        """This room's party, with everything that was committed before this call by any process."""
        cached = self._held.get(code)
        if cached is None or code not in cached.rooms:
            cached = await self._read_newer(code, cached)
        cached.rooms[code].use()
        known = cached.heads
        heads = await self.reader.heads(known)
        if await self._update_party(cached, code, known, heads):
            # Chat and votes must be no older than the tables, of which some may be new.
            heads = await self.reader.heads(cached.party.tables)
        if cached.party.group.is_closed and not even_if_closed:
            raise Refusal(Code.NO_SUCH_ROOM, "closed")
        self.hold(cached)
        cached.drop_closed_tables(unused_since=time.monotonic() - KEPT_SECONDS)
        await self._update_activity(cached, heads, {code, cached.code, cached.spotlight.code or code})
        return cached

    async def possibly_stale(self, code: str) -> CachedParty:
        """For a command, whose commit shows whether it was."""
        cached = self._held.get(code)
        if cached is None or code not in cached.rooms or cached.party.group.is_closed or cached.is_in_doubt:
            return await self.current(code)
        cached.rooms[code].use()
        return cached

    def hold(self, cached: CachedParty) -> None:
        for code in cached.party.tables:
            self._held[code] = cached
        self._recent[cached.code] = (cached, time.monotonic() + KEPT_SECONDS)
        self._recent.move_to_end(cached.code)
        if len(self._recent) > _RECENT_PARTIES:
            self._recent.popitem(last=False)

    async def past_match(self, code: str, number: int) -> Match:
        with self._reading(code):
            return await self.reader.match(code, number)

    async def changed_in_store(self, codes: Collection[str]) -> None:
        """For groups that this process has changed by another way than the write path."""
        for code in codes:
            self.changes.publish(code)
        await self.catch_up(filter(None, map(self._held.get, codes)))

    def tell_everyone(self) -> None:
        for cached in set(self._held.values()):
            cached.tell_all()

    async def follow_changes(self) -> None:
        while await self._has_heard.wait():
            self._has_heard.clear()
            behind, self._behind = self._behind, set()
            await self.catch_up(behind)

    async def poll(self) -> None:
        while True:
            await asyncio.sleep(POLL_SECONDS)
            await self.poll_once()

    async def poll_once(self) -> None:
        """Lets idle parties go, makes up for lost messages, and notices who has been gone long enough to be away."""
        now = time.monotonic()
        self._recent = OrderedDict((code, kept) for code, kept in self._recent.items() if kept[1] > now)
        watched = [cached for code, cached in self._held.items() if code == cached.code and cached.is_watched]
        metrics.ROOMS_WATCHED.set(sum(bool(room.watchers) for cached in watched for room in cached.rooms.values()))
        await self.catch_up(watched)

    async def catch_up(self, parties: Iterable[CachedParty]) -> None:
        """One query finds which of them are behind."""
        known = {cached: cached.heads for cached in parties}
        try:
            heads = await self.reader.heads([code for own in known.values() for code in own]) if known else {}
        except Refusal:
            # People still come and go while the database is down.
            for cached in known:
                self._age(cached)
            return
        pending = iter(known)

        async def work_through() -> None:
            for cached in pending:
                # One that cannot be read must not hold up the others.
                with suppress(Refusal):
                    if await self._update_party(cached, cached.code, known[cached], heads):
                        self.hold(cached)
                    watched = {code for code, room in cached.rooms.items() if room.watchers}
                    await self._update_activity(cached, heads, {cached.code, *watched})
                # Most have nothing to read, and all of those together would hold up a move.
                await asyncio.sleep(0)

        # A few at a time, so that moves still find a free connection.
        await asyncio.gather(*(work_through() for _ in range(_CATCH_UPS_AT_ONCE)))

    async def _update_party(self, cached: CachedParty, code: str, known: Heads, stored: Heads) -> bool:
        """The group and its tables. `known` is from before the store was asked. Returns whether it was out of date."""
        if cached.code not in stored:
            self._close_deleted(cached)
        if code not in stored:
            raise Refusal(Code.NO_SUCH_ROOM)
        with self._reading(code):
            cached.is_in_doubt |= any(
                not stored[one].can_follow(head)
                for one, head in known.items()
                if one in stored and one not in cached.lost
            )
            if not (cached.is_in_doubt or _is_behind(cached.party, stored)):
                return False
            async with cached.reading_lock:
                while cached.is_in_doubt:
                    before, whole = cached.party, await self._stored_party(code, None, cached.rooms)
                    # A commit that landed meanwhile may be missing from what was read.
                    if cached.party is before:
                        cached.start_over(whole)
                        # The chat of its other watched rooms is yet to be read again.
                        self._heard([cached.code])
                if _is_behind(cached.party, stored):
                    await self._read_newer(code, cached)
        return True

    async def _read_newer(self, code: str, cached: CachedParty | None) -> CachedParty:
        with self._reading(code):
            party = await self._stored_party(code, cached.party if cached else None, cached.rooms if cached else ())
            cached = cached or self._held.get(party.group.code)
            if cached is None:
                cached = self._held[party.group.code] = CachedParty(party)
            elif party.version > cached.party.version:
                # Meanwhile a table may have opened, played and closed.
                cached.past = Past()
            cached.advance(party)
        return cached

    async def _stored_party(self, code: str, known: Party | None, also: Collection[str]) -> Party:
        if (party := await self.reader.party_of(code, known, also)) is None:
            raise Refusal(Code.NO_SUCH_ROOM)
        if code not in party.tables:
            raise ValueError("the table is damaged")
        return party

    async def _update_activity(self, cached: CachedParty, stored: Heads, codes: set[str]) -> None:
        """These rooms' chat and votes, and the party's prompts and presence."""
        rooms = {code: cached.rooms[code] for code in codes & stored.keys() & cached.rooms.keys()}
        for room in rooms.values():
            room.use()
        async with cached.reading_lock:
            for code, room in rooms.items():
                head, devices = stored[code], cached.party.group.devices
                has_activity = head.activity > room.activity_count
                if code == cached.code and (has_activity or devices != cached.prompted_devices):
                    cached.show_prompts(await self.prompts.in_group(code), devices)
                if has_activity:
                    if code == cached.code:
                        cached.seen = await self.seen.read(code)
                    cached.show_chat(code, await self.chat.read(code), head.activity)
                if head.votes > room.vote_count:
                    match = cached.party.tables[code].lobby.match
                    cached.add_votes(code, await self.votes.since(code, match, room.vote_count), head.votes)
        self._age(cached)

    def _close_deleted(self, cached: CachedParty) -> None:
        self._recent.pop(cached.code, None)
        for code in cached.rooms:
            self._held.pop(code, None)
        cached.advance(cached.party.with_group(is_closed=True)._replace(version=cached.party.version + 1))

    def _age(self, cached: CachedParty) -> None:
        cached.pass_time(now_ms())
        cached.see(*self.presence.keys_in(cached.code, cached.seen))

    def _presence_changed(self, codes: list[str]) -> None:
        for code in codes:
            self.changes.publish(code)
        self._heard(codes)

    def _heard(self, codes: list[str] | None) -> None:
        held = self._held.values() if codes is None else filter(None, map(self._held.get, codes))
        self._behind.update(cached for cached in held if cached.is_watched)
        if self._behind:
            self._has_heard.set()

    @contextmanager
    def _reading(self, code: str) -> Iterator[None]:
        try:
            yield
        except UNREADABLE as error:
            if code not in self.unreadable:
                self.unreadable.add(code)
                log.error("a room cannot be read", extra={"room": code, "cause": type(error).__name__})
            raise Refusal(Code.UNAVAILABLE, "unreadable") from None


def _is_behind(party: Party, stored: Heads) -> bool:
    return any(
        head.party_version > party.version or head.version > table.version
        for code, table in party.tables.items()
        if (head := stored.get(code))
    )
