"""The parties that this process has in memory, kept up with what other processes write."""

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
from app.domain.model.night import NIGHT_ENDS_AFTER_MS
from app.domain.model.party import Party
from app.domain.night.evening import Evening, evening_of
from app.domain.talk.audience import NO_VOTES
from app.service import metrics
from app.service.people.presence import PresenceTracker
from app.service.rooms.cached_party import CachedParty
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
_LONGEST_NIGHT_MS = 3 * 24 * 3_600_000
_CATCH_UPS_AT_ONCE = 4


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
        if (cached := self._held.get(code)) and code in cached.rooms:
            cached.rooms[code].use()
        heads = await self.reader.heads(_codes(cached)) if cached else {}
        if cached is None or code not in cached.party.tables or _is_behind(cached, heads):
            cached = await self._load(code, cached)
            cached.rooms[code].use()
            heads = await self.reader.heads(_codes(cached))
        if cached.party.group.is_closed and not even_if_closed:
            raise Refusal(Code.NO_SUCH_ROOM, "closed")
        self.hold(cached)
        cached.drop_closed_tables(unused_since=time.monotonic() - KEPT_SECONDS)
        await self._read_activity(cached, heads, {code, cached.code, cached.shot.code or code})
        return cached

    async def possibly_stale(self, code: str) -> CachedParty:
        """For a command, whose commit shows whether it was."""
        cached = self._held.get(code)
        is_usable = cached and code in cached.party.tables and not cached.party.group.is_closed
        if cached is None or not is_usable:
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

    async def refresh_tonight(self, cached: CachedParty) -> None:
        """Reads the standings again only if a match may have finished."""
        if (as_of := cached.past_version) != cached.tonight_as_of:
            now = now_ms()
            matches = await self.results.newest(cached.code, since=now - _LONGEST_NIGHT_MS)
            # Of two reads that overlap, the earlier may be the last to return.
            if as_of > cached.tonight_as_of:
                cached.tonight_as_of = as_of
                cached.show_tonight(evening_of(matches, now))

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
        for cached in watched:
            self._age(cached)
        await self.catch_up(watched)

    async def catch_up(self, parties: Iterable[CachedParty]) -> None:
        """One query finds which of them are behind."""
        parties = list(parties)
        try:
            heads = await self.reader.heads([code for one in parties for code in _codes(one)]) if parties else {}
        except Refusal:
            return
        pending = iter(parties)

        async def work_through() -> None:
            for cached in pending:
                # One that cannot be read must not hold up the others.
                with suppress(Refusal):
                    if _is_behind(cached, heads):
                        self.hold(await self._load(cached.code, cached))
                    watched = {code for code, room in cached.rooms.items() if room.watchers}
                    await self._read_activity(cached, heads, {cached.code, *watched})

        # A few at a time, so that moves still find a free connection.
        await asyncio.gather(*(work_through() for _ in range(_CATCH_UPS_AT_ONCE)))

    async def _load(self, code: str, cached: CachedParty | None) -> CachedParty:
        known = cached.party if cached else None
        with self._reading(code):
            party = await self.reader.party_of(code, known, cached.rooms if cached else ())
            if party is None:
                if cached and not await self.reader.heads([cached.code]):
                    self._forget(cached)
                raise Refusal(Code.NO_SUCH_ROOM)
            cached = cached or self._held.get(party.group.code)
            if cached is None:
                cached = self._held[party.group.code] = CachedParty(party)
            elif cached.party is known:
                # Even if it is older, for then the database was put back.
                cached.become(party._replace(tables={**known.tables, **party.tables}))
                if _was_put_back(known, party):
                    # Its counts of chat and presence may have climbed back to the same numbers by another way.
                    for room in cached.rooms.values():
                        room.activity_count = -1
            else:
                cached.advance(party)
            if known and known.version != party.version:
                # Meanwhile a table may have opened, played and closed.
                cached.past_version += 1
            if code not in party.tables:
                raise ValueError("the table is damaged")
        return cached

    async def _read_activity(self, cached: CachedParty, heads: Mapping[str, Head], codes: set[str]) -> None:
        """These rooms' chat and votes, and the party's presence and standings."""
        codes = codes & heads.keys() & cached.rooms.keys()
        for code in codes:
            cached.rooms[code].use()
        for code in codes:
            room, head = cached.rooms[code], heads[code]
            if head.activity != room.activity_count:
                await self._read_chat_and_presence(cached, code, head.activity)
            if head.votes != room.vote_count:
                # Fewer than we know of means that the database was put back, or that this head is old already.
                after, before = room.vote_count * (head.votes > room.vote_count), room.votes
                new = await self.votes.since(code, cached.party.tables[code].lobby.match, after)
                room.votes = NO_VOTES if not after and room.votes is before else room.votes
                cached.add_votes(code, [one for one in new if before.cast.get(one[0]) is None or not after], head.votes)
        await self.refresh_tonight(cached)
        await self._refresh_prompts(cached)
        self._age(cached)

    async def _refresh_prompts(self, cached: CachedParty) -> None:
        def as_of() -> object:
            return cached.party.group.devices, cached.rooms[cached.code].activity_count

        while cached.prompts_as_of != (before := as_of()):
            prompts = await self.prompts.in_group(cached.code)
            if before == as_of():
                cached.prompts_as_of = before
                cached.show_prompts(prompts)

    async def _read_chat_and_presence(self, cached: CachedParty, code: str, count: int) -> None:
        """After a deal a whole party asks at once, and one read serves all who were waiting for it."""
        room = cached.rooms[code]
        known = room.activity_count
        async with room.reading_lock:
            if room.activity_count == known or count > room.activity_count:
                before, chat = room.activity_count, await self.chat.read(code)
                if code == cached.code:
                    cached.seen = await self.seen.read(code)
                # Meanwhile it may have turned out that the database was put back.
                room.activity_count = count if room.activity_count == before else -1
                cached.show_chat(code, chat)

    def _forget(self, cached: CachedParty) -> None:
        """For a party that was deleted while it was in memory."""
        self._recent.pop(cached.code, None)
        for code in cached.rooms:
            self._held.pop(code, None)
        cached.become(cached.party.with_group(is_closed=True)._replace(version=cached.party.version + 1))

    def _age(self, cached: CachedParty) -> None:
        if now_ms() - cached.tonight.last_match_at > NIGHT_ENDS_AFTER_MS:
            cached.show_tonight(Evening())
        cached.note_time(now_ms())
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


def _codes(cached: CachedParty) -> list[str]:
    return list(cached.party.tables)


def _was_put_back(known: Party, stored: Party) -> bool:
    older = (table.version < known.tables.get(code, table).version for code, table in stored.tables.items())
    return stored.version < known.version or any(older)


def _is_behind(cached: CachedParty, heads: Mapping[str, Head]) -> bool:
    party = cached.party
    return any(
        code not in heads or heads[code][:3] != (party.version, table.version, table.changed_at)
        for code, table in party.tables.items()
    )
