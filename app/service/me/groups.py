"""A person's groups: listing them, and changing who they are in all of them."""

import math
from collections.abc import Iterable, Sequence
from contextlib import suppress

from app.domain import commands
from app.domain.decide import decide
from app.domain.errors import Code, Refusal
from app.domain.group.membership import require_valid_profile
from app.domain.match.occupant import Occupant
from app.domain.model.action import Context
from app.domain.model.actor import actor_of
from app.domain.model.party import Party
from app.domain.views.group_name import GroupName, name_of
from app.domain.views.room_view import RoomView, admitted
from app.service.people.callers import Caller
from app.service.rooms.cached_party import CachedParty
from app.service.rooms.visit import Shared
from app.service.rooms.write_path import attempts
from app.service.wall_clock import now_ms

# On SQLite every table waits while a transaction lasts.
GROUPS_AT_ONCE = 20
GROUPS_NAMED = 20


class OwnGroups:
    """Nothing here counts as a visit to a group."""

    def __init__(self, shared: Shared) -> None:
        self._cache, self._writes, self._limits, self._directory = shared
        self._memberships = shared.directory.memberships

    async def codes(self, caller: Caller, most: int | None = None, skipped: int = 0) -> list[tuple[str, int]]:
        """Each with the member that the person is there. Those that wait for them come first."""
        return await self._memberships.of(caller.key, most, skipped) if caller.cookie and caller.key else []

    async def tables(self, caller: Caller, most: int, skipped: int = 0) -> tuple[list[RoomView], bool]:
        """Where they sit in that many groups, and whether there are more."""
        codes, found = await self.codes(caller, most + 1, skipped), list[RoomView]()
        for code, _ in codes[:most]:
            # One that is closed or damaged must not hide the rest.
            with suppress(Refusal):
                found += self._tables_in(await self._cache.current(code), caller)
        return sorted((one for one in found if one.me.person), key=_urgency), len(codes) > most

    def _tables_in(self, cached: CachedParty, caller: Caller) -> list[RoomView]:
        def view_of(code: str) -> RoomView:
            return admitted(cached.views(code).page_view_for(caller.key, now=now_ms()))

        main = view_of(cached.code)
        sides = [view_of(code) for code, _ in main.me.places if code != cached.code]
        playing = [view for view in sides if view.table.status == "playing"]
        is_main_shown = main.waits_for_viewer or not playing or len(sides) < len(main.me.places)
        return [main, *playing] if is_main_shown else playing

    async def view_of(self, caller: Caller, code: str) -> RoomView | None:
        """None for a group that they are no member of."""
        with suppress(Refusal):
            view = admitted((await self._cache.current(code)).views(code).page_view_for(caller.key))
            return view if view.me.person else None
        return None

    async def waiting(self, caller: Caller, but: str) -> list[str]:
        tables = await self._memberships.tables_waiting_for(caller.key) if caller.cookie and caller.key else []
        return [code for code in tables if code != but]

    async def replaced_in(self, caller: Caller) -> list[GroupName]:
        """Those in which another browser has been given their seat, and they have yet to say whether it was them."""
        return await self.names(await self._memberships.replaced_in(caller.key) if caller.cookie and caller.key else [])

    async def usual_self(self, caller: Caller) -> Occupant | None:
        return await self._directory.usual_self(caller)

    async def change_profile(self, caller: Caller, profile: commands.Profile) -> int:
        """In every group that allows it. Returns how many did not."""
        self._limits.spend("commands", caller.key or caller.address)
        self._limits.require_left("storage", caller.address)
        require_valid_profile(profile)
        codes, refused = [code for code, _ in await self.codes(caller)], set()

        def rule(party: Party, context: Context) -> Party:
            try:
                return decide(party, party.group.code, actor_of(party.group, caller.key), profile, context)
            except Refusal:
                refused.add(party.group.code)
                return party

        for start in range(0, len(codes), GROUPS_AT_ONCE):
            for _ in attempts():
                parties = await self.parties(some := codes[start : start + GROUPS_AT_ONCE], skips_damaged=True)
                refused -= set(some)
                open_ones = [(one, rule) for one in parties if not one.party.group.is_closed]
                own = await self._directory.holdings(caller)
                if own is None or await self._writes.commit_for([own], open_ones):
                    break
        self._limits.charge("storage", caller.address, len(codes))
        return len(refused)

    async def parties(self, codes: Iterable[str], skips_damaged: bool = False) -> list[CachedParty]:
        """A group that the site's owner has closed still holds people's names. One that was deleted needs nothing."""
        found = []
        for code in sorted(codes):
            try:
                found.append(await self._cache.current(code, even_if_closed=True))
            except Refusal as refusal:
                if refusal.code is not Code.NO_SUCH_ROOM and not (skips_damaged and refusal.cause == "unreadable"):
                    raise
        return found

    async def names(self, codes: Sequence[str]) -> list[GroupName]:
        known = {one.code: name_of(one.party) for one in await self.parties(codes, skips_damaged=True)}
        return [known.get(code, GroupName(code)) for code in codes]


def _urgency(view: RoomView) -> tuple[bool, float]:
    deadline = view.play.clock.deadline if view.play and view.play.clock else None
    return not view.waits_for_viewer, deadline if deadline and view.waits_for_viewer else math.inf
