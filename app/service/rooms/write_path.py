"""How a party changes, whether by people, by bots or by the clock."""

import asyncio
import logging
import secrets
import time
from collections.abc import Awaitable, Callable, Iterator, Sequence
from typing import TypeVar

from app.domain.consequences import Rule, with_consequences
from app.domain.errors import Code, Refusal
from app.domain.model.action import Context
from app.domain.model.change import Change, change_between
from app.domain.model.group import Group
from app.domain.model.party import Party
from app.domain.model.table import Table
from app.domain.talk.audience import Vote, Votes
from app.domain.talk.chat import Line
from app.service import metrics
from app.service.limits.rate_limits import RateLimits
from app.service.rooms.cache import PartyCache
from app.service.rooms.cached_party import CachedParty
from app.service.rooms.schedule import Schedule
from app.service.wall_clock import now_ms
from app.store.database.connection import Database
from app.store.database.space import is_short_of_space
from app.store.parties.deleting import delete_party
from app.store.parties.memberships import Holdings
from app.store.parties.writing import PartyWriter, Step

log = logging.getLogger(__name__)

Decided = TypeVar("Decided")

# Each lost race means that another command got in, so this many are never lost in real play.
_ATTEMPTS = 50
_KILOBYTES_A_MATCH = 32


def attempts() -> Iterator[None]:
    """For a loop that ends once its commit has not been overtaken."""
    yield from [None] * _ATTEMPTS
    raise Refusal(Code.UNAVAILABLE)


def fresh_seed() -> str:
    return secrets.token_hex(32)


class WritePath:
    def __init__(self, database: Database, cache: PartyCache, schedule: Schedule, limits: RateLimits) -> None:
        self._database, self._cache, self._limits = database, cache, limits
        self.writer = PartyWriter(database, schedule.alarm)
        self.after_commit: Callable[[CachedParty, Table], None] = lambda cached, table: None
        # A crowd's guesses take one of the database's connections, and leave the rest to moves.
        self._one_vote_at_a_time = asyncio.Lock()

    async def commit(
        self,
        cached: CachedParty,
        code: str,
        rule: Rule,
        *,
        in_match: bool = False,
        payer: str | None = None,
        even_if_closed: bool = False,
    ) -> Party:
        """Returns once the change is durable. Nobody is shown it before that.

        One that is `in_match` waits only for its own table. What it takes to store is charged to the address `payer`.
        """
        began = time.perf_counter()

        def decide() -> Change | None:
            if cached.party.group.is_closed and not even_if_closed:
                raise Refusal(Code.NO_SUCH_ROOM, "closed")
            return _decided(cached, code, rule)

        async def store(change: Change, was_read: bool) -> bool:
            # A move that ends a match also counts it for the night, with who is there and what was guessed as of now.
            return (was_read or not in_match or change.is_in_match) and await self._store(change, payer)

        async with cached.rooms[code].lock if in_match else cached.lock:
            if (change := await self._until_stored(cached, code, decide, store, even_if_closed)) is None:
                return cached.party
            await self._show(cached, change)
        metrics.COMMIT_SECONDS.observe(time.perf_counter() - began)
        return change.after

    async def commit_for(
        self, people: Sequence[Holdings], rules: Sequence[tuple[CachedParty, Rule]] = (), step: Step | None = None
    ) -> bool:
        """What people do across their groups, in one transaction. False if it must be read and decided afresh."""
        changes = [(cached, change) for cached, rule in rules if (change := _decided(cached, cached.code, rule))]
        if not await self.writer.commit_for(people, [change for _, change in changes], step):
            return False
        await self._cache.changed_in_store({code for one in people for code in one.grants})
        for cached, change in changes:
            for table in change.tables:
                self.after_commit(cached, table)
        return True

    async def create(self, party: Party, payer: str) -> CachedParty | None:
        """None if its code is taken."""
        code = party.group.code
        change = change_between(Party(Group(code), {}), party, code, now_ms())
        if change is None or not await self._store(change, payer):
            return None
        cached = await self._cache.current(code)
        self.after_commit(cached, cached.party.main)
        return cached

    async def say(self, cached: CachedParty, code: str, rule: Callable[[Party], Line]) -> Line:
        async def store(line: Line, _: bool) -> bool:
            return bool(await self._cache.chat.add(cached.code, code, line, now_ms()))

        line = await self._until_stored(cached, code, lambda: rule(cached.party), store)
        assert line
        await self._cache.changed_in_store([cached.code])
        return line

    async def delete(self, cached: CachedParty) -> None:
        await delete_party(self._database, cached.code, now_ms())
        log.info("a room was deleted by its host", extra={"room": cached.code})
        await self._cache.changed_in_store([cached.code])

    async def cast(
        self, cached: CachedParty, code: str, rule: Callable[[Party, Votes], tuple[Vote, str] | None]
    ) -> None:
        room = cached.rooms[code]

        async def store(vote: tuple[Vote, str], _: bool) -> bool:
            party = cached.party
            if number := await self._cache.votes.add(code, party.tables[code].version, party.version, *vote):
                # After a gap, another process's votes are still to be read.
                cached.add_votes(code, [vote], number if number == room.vote_count + 1 else room.vote_count)
                self._cache.changes.publish(cached.code)
            return bool(number)

        async with self._one_vote_at_a_time:
            await self._until_stored(cached, code, lambda: rule(cached.party, room.votes), store)

    async def _until_stored(
        self,
        cached: CachedParty,
        code: str,
        decide: Callable[[], Decided | None],
        store: Callable[[Decided, bool], Awaitable[bool]],
        even_if_closed: bool = False,
    ) -> Decided | None:
        """Memory may be behind the database, so a lost race, a refusal and "nothing to do" are each decided again.

        `store` is told whether the party has just been read, and says whether it stored. None is nothing to do.
        """
        for attempt in range(_ATTEMPTS):
            was_read = attempt > 0
            try:
                decided = decide()
            except Refusal:
                if was_read:
                    raise
                decided = None
            if was_read if decided is None else await store(decided, was_read):
                return decided
            if await self._cache.current(code, even_if_closed) is not cached:
                break
        raise Refusal(Code.UNAVAILABLE)

    async def _store(self, change: Change, payer: str | None) -> bool:
        """A match is paid for as it starts, so that none is ever stopped half way."""
        if payer is None:
            return await self.writer.commit(change)
        self._limits.require_left("storage", payer)
        opens_a_table = len(change.after.tables) > len(change.before.tables)
        if (opens_a_table or change.matches_started) and await is_short_of_space(self._database):
            raise Refusal(Code.UNAVAILABLE, "disk_low", seconds=60)
        if is_stored := await self.writer.commit(change):
            self._limits.charge("storage", payer, len(change.tables) + _KILOBYTES_A_MATCH * change.matches_promised)
        return is_stored

    async def _show(self, cached: CachedParty, change: Change) -> None:
        cached.advance(change.after)
        if not change.is_in_match:
            self._cache.hold(cached)
        self._cache.changes.publish(cached.code)
        for table in change.tables:
            self.after_commit(cached, table)
            log.debug("committed", extra={"room": table.code, "version": table.version})
        metrics.MOVES.inc(change.moves_made)
        if change.rewrites_the_past or change.silenced:
            await self._cache.catch_up([cached])


def _decided(cached: CachedParty, code: str, rule: Rule) -> Change | None:
    context = Context(now_ms(), fresh_seed, cached.presence)
    after = with_consequences(cached.party, code, rule, context, cached.rooms[code].votes)
    return change_between(cached.party, after, code, context.now)
