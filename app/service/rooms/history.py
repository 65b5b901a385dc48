"""What a group remembers: its finished matches, its standings and its records."""

from contextlib import suppress

from app.domain.errors import Refusal
from app.domain.group.standings import Cursor, Finished, Totals
from app.service.rooms.cache import RoomCache
from app.service.rooms.cached_party import CachedRoom
from app.service.wall_clock import now_ms

_LISTED_AT_ONCE = 50
# A match is stored within moments of its end, so nothing this old is still to come.
_SETTLED_AFTER_MS = 600_000
_WORTH_KEEPING = 20


class GroupHistory:
    def __init__(self, cache: RoomCache, cached: CachedRoom) -> None:
        self._cache, self._results = cache, cache.results
        self._root = cached.root.room
        self._only = cached.room.code if cached.parent else None

    async def list_older_matches(self) -> None:
        """From the logs, for those that format 1 stored. The newest go first, so that a crash leaves no gap."""
        code = self._root.code
        unlisted = (await self._results.first_listed(code) or self._root.matches_finished + 1) - 1
        for newest in range(unlisted, 0, -_LISTED_AT_ONCE):
            matches = []
            for number in range(newest, max(0, newest - _LISTED_AT_ONCE), -1):
                matches += await self._cache.finished_match(code, number)
            if matches:
                await self._results.add(code, matches)

    async def matches(self, limit: int, before: Cursor | None) -> tuple[list[Finished], Cursor | None]:
        """Newest first, with where to go on from if there are more."""
        found = await self._results.newest(self._root.code, limit + 1, before=before, room=self._only)
        last = found[limit - 1] if len(found) > limit else None
        return found[:limit], (last.finished_at, last.room, last.match) if last else None

    async def totals(self, since: int = 0) -> Totals:
        code = self._root.code
        if since or self._only:
            sums = Totals().add(reversed(await self._results.newest(code, since=since, room=self._only)))
        else:
            until, sums = await self._results.kept_totals(code)
            recent, settled = (await self._results.newest(code, since=until))[::-1], now_ms() - _SETTLED_AFTER_MS
            old = [match for match in recent if match.finished_at < settled]
            sums.add(old)
            if len(old) >= _WORTH_KEEPING:
                with suppress(Refusal):
                    await self._results.keep_totals(code, settled, sums)
            sums.add(recent[len(old) :])
        return sums.renamed({member.id: member.occupant for member in self._root.group.members})
