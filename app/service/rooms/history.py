"""What a group remembers: its finished matches, its standings and its records."""

from contextlib import suppress
from dataclasses import replace

from app.domain.errors import Refusal
from app.domain.group.standings import Finished, Totals
from app.domain.night.evening import PastNight, past_nights
from app.service.rooms.cached_party import CachedParty
from app.service.wall_clock import now_ms
from app.store.projections.results import ResultStore

# A match is stored within moments of its end, so nothing this old is still to come.
_SETTLED_AFTER_MS = 600_000
_WORTH_KEEPING = 20
_MATCHES_A_NIGHT = 1000


class GroupHistory:
    """The group's own link gives all its tables' matches, and a side table's link only its own."""

    def __init__(self, results: ResultStore, cached: CachedParty, code: str) -> None:
        self._results, self._cached, self._only = results, cached, None if code == cached.code else code

    async def nights(self, count: int, before: int | None = None) -> list[PastNight]:
        """Newest first. It reads on until one more night has begun, so that the last of these is whole."""
        cached, past = self._cached, self._cached.past
        asked = (count, before, cached.party.version)
        if past.nights is None or past.nights[0] != asked:
            found: list[Finished] = []
            cursor = (before, "", 0) if before else None
            while len(nights := past_nights(found)) <= count and len(found) < _MATCHES_A_NIGHT * count:
                if not (page := await self._results.newest(cached.code, max(20, len(found)), before=cursor)):
                    break
                found, cursor = found + page, (page[-1].finished_at, page[-1].room, page[-1].match)
            now_called = cached.party.group.as_now
            past.nights = asked, [replace(one, champions=tuple(map(now_called, one.champions))) for one in nights]
        return past.nights[1][:count]

    async def matches(self, limit: int, cursor: str, since: int = 0) -> tuple[list[Finished], str | None]:
        """Newest first, with the cursor from which to go on if there are more."""
        at, room, match = cursor.split("-") if cursor else ("", "", "")
        before = (int(at), room, int(match)) if cursor else None
        found = await self._results.newest(self._cached.code, limit + 1, since, before=before, room=self._only)
        last = found[limit - 1] if len(found) > limit else None
        return found[:limit], f"{last.finished_at}-{last.room}-{last.match}" if last else None

    async def totals(self, since: int = 0) -> Totals:
        cached, past = self._cached, self._cached.past
        asked = (since, self._only, cached.party.version)
        if past.totals is None or past.totals[0] != asked:
            if since or self._only:
                sums = Totals().add(reversed(await self._results.newest(cached.code, since=since, room=self._only)))
            else:
                sums = await self._of_all_time()
            past.totals = asked, sums.renamed({id_: one.occupant for id_, one in cached.party.group.members.items()})
        return past.totals[1]

    async def _of_all_time(self) -> Totals:
        code, version, settled = self._cached.code, self._cached.party.version, now_ms() - _SETTLED_AFTER_MS
        until, sums = await self._results.kept_totals(code)
        recent = (await self._results.newest(code, since=until))[::-1]
        old = [match for match in recent if match.finished_at < settled]
        sums.add(old)
        if len(old) >= _WORTH_KEEPING:
            with suppress(Refusal):
                await self._results.keep_totals(code, version, settled, sums)
        return sums.add(recent[len(old) :])
