"""What a group remembers: its nights, its finished matches, its standings and its records."""

from contextlib import suppress
from typing import NamedTuple

from app.domain.errors import Code, Refusal
from app.domain.group.standings import Account, Finished, Totals
from app.domain.model.night import Night
from app.domain.views.night import NightView, night_view
from app.service.rooms.cached_party import CachedParty
from app.service.wall_clock import now_ms
from app.store.projections.results import ResultStore

# A match is stored within moments of its end, so nothing this old is still to come.
_SETTLED_AFTER_MS = 600_000
_WORTH_KEEPING = 20


class Ranked(NamedTuple):
    nights_won: int
    account: Account


class WholeNight(NamedTuple):
    night: NightView
    encore: NightView | None
    """The last, if it has ended on a podium."""
    matches: list[Finished]
    """The newest first, with the encore's."""


class GroupHistory:
    """The group's own link gives all its tables' matches, and a side table's link only its own."""

    def __init__(self, results: ResultStore, cached: CachedParty, code: str) -> None:
        self._results, self._cached, self._only = results, cached, None if code == cached.code else code

    async def nights(self, count: int, before: int | None = None) -> tuple[list[NightView], int | None]:
        """Those that are over, newest first, with the number from which to go on if there are more."""
        found = await self._nights(count + 1, before)
        views = [night_view(self._cached.group_now, night) for night in found[:count]]
        return views, views[-1].number if len(found) > count else None

    async def night(self, number: int, most_matches: int) -> WholeNight:
        night = next((one for one in await self._nights(1, number + 1) if one.number == number), None)
        if night is None:
            raise Refusal(Code.NOT_FOUND)
        group, until, encore = self._cached.group_now, (night.latest.last_at + 1, "", 0), night.encore
        found = await self._results.newest(group.code, most_matches, night.began_at, before=until)
        has_podium = encore and encore.matches and encore.ended_at == night.podium_at
        encore_view = night_view(group, encore, is_encore=True) if encore and has_podium else None
        return WholeNight(night_view(group, night), encore_view, [one for one in found if not one.is_slow])

    async def ranking(self, since: int = 0) -> list[Ranked]:
        """By nights won, and then by points above the average."""
        group = self._cached.group_now
        won = await self._results.nights_won(group.code, since, group.nights[0].number if group.nights else 0)
        won.update(one for night in group.nights if night.began_at >= since for one in night.champions)
        accounts = (await self.totals(since)).standings()
        everyone = (Ranked(won[one.person.member], one) for one in accounts)
        return sorted(everyone, key=lambda one: (one.nights_won, one.account.above_average), reverse=True)

    async def _nights(self, count: int, before: int | None) -> list[Night]:
        """The latest may have ended in silence, which the store does not know yet."""
        group = self._cached.group_now
        if not group.nights:
            return []
        before = before or group.nights[-1].number + 1
        at_hand = [one for one in reversed(group.nights) if one.number < before and one.is_over and one.matches]
        older = await self._results.nights_before(group.code, min(before, group.nights[0].number), count)
        return [*at_hand, *older][:count]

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
