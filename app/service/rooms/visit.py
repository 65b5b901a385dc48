"""One caller at one room: who they are there, and whether the door lets them in."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from app.domain.alone import daily
from app.domain.errors import Code, Refusal
from app.domain.group import door
from app.domain.model.actor import Actor, actor_of, holder_of
from app.domain.model.group import Group
from app.domain.model.party import Party
from app.domain.model.presence import LastVisit
from app.service.limits.rate_limits import Rate, RateLimits
from app.service.people.callers import Caller
from app.service.people.directory import Directory
from app.service.rooms.cache import PartyCache
from app.service.rooms.cached_party import CachedParty
from app.service.rooms.write_path import WritePath
from app.service.wall_clock import now_ms


class Shared(NamedTuple):
    """What all visits of a process work with."""

    cache: PartyCache
    writes: WritePath
    limits: RateLimits
    directory: Directory


class Visit:
    """Who the caller is gets worked out afresh for each view and each command, since they may be removed meanwhile."""

    def __init__(self, shared: Shared, cached: CachedParty, code: str, caller: Caller) -> None:
        self._shared, self._cached = shared, cached
        self._cache, self._writes, self._limits, self._directory = shared
        self.code, self.group_code, self.caller = code, cached.code, caller

    @property
    def actor(self) -> Actor | None:
        """Whoever's device this is, whomever it acts for."""
        return actor_of(self._group, self.caller.key)

    def require_signed_in(self) -> None:
        """For a page that was a member's. Nothing else remembers a device that has been signed out."""
        if holder_of(self._group, self.caller.key) is None:
            raise Refusal(Code.BAD_TOKEN, "signed_out")

    def spend(self, rate: Rate) -> None:
        self._limits.spend(rate, f"{self.group_code} {self.actor.id}" if self.actor else self.caller.address)

    @property
    def _group(self) -> Group:
        return self._cached.party.group

    def _acting_in(self, party: Party) -> Actor | None:
        return actor_of(party.group, self.caller.key, self.caller.acts_as)

    def _require_way_in(self) -> None:
        if self.actor is None and not self._group.is_closed:
            daily.require_open_to_others(self._group, now_ms())
            with self._counting_wrong_codes():
                door.require_way_in(self._group, self.caller.invitation, self._cached.presence, now_ms())

    @contextmanager
    def _counting_wrong_codes(self) -> Iterator[None]:
        """Someone whom the group knows, such as one who waits for an answer, is not guessing."""
        try:
            yield
        except Refusal as refusal:
            if refusal.code is Code.NO_INVITATION and holder_of(self._group, self.caller.key) is None:
                self._limits.spend("guesses", self.caller.address)
            raise

    async def _last_visits(self) -> dict[int, LastVisit]:
        stored = await self._cache.seen.last_visits(self.group_code)
        return self._cache.presence.visits_in(self._group, stored, self._cached.seen)
