"""A person's groups: listing them, and changing or erasing who they are in all of them."""

import math
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from app.domain import commands
from app.domain.decide import decide
from app.domain.errors import Code, Refusal
from app.domain.group import leaving
from app.domain.match.occupant import Occupant
from app.domain.model.action import Context
from app.domain.model.actor import actor_of
from app.domain.model.party import Party
from app.domain.text import clean_name
from app.domain.views.room_view import RoomFacts, RoomView, admitted
from app.service.people.callers import Caller
from app.service.rooms.cached_party import CachedParty
from app.service.rooms.history import GroupHistory
from app.service.rooms.visit import Shared
from app.service.rooms.write_path import Rule
from app.service.wall_clock import now_ms


class OwnTable(NamedTuple):
    view: RoomView
    champions: tuple[Occupant, ...]
    """Of its group's last night."""


class OwnGroups:
    """Nothing here counts as a visit to a group."""

    def __init__(self, shared: Shared) -> None:
        self._cache, self._writes, self._limits, self._directory = shared
        self._memberships = shared.directory.memberships

    async def codes(self, caller: Caller, most: int | None = None, skipped: int = 0) -> list[tuple[str, int]]:
        """Each with the member that the person is there. Those that wait for them come first."""
        return await self._memberships.of(caller.key, most, skipped) if caller.cookie and caller.key else []

    async def tables(self, caller: Caller, most: int, skipped: int = 0) -> tuple[list[OwnTable], bool]:
        """Where they sit in that many groups, and whether there are more."""
        codes, found = await self.codes(caller, most + 1, skipped), list[OwnTable]()
        for code, _ in codes[:most]:
            # One that is closed or damaged must not hide the rest.
            with suppress(Refusal):
                found += await self._tables_in(await self._cache.current(code), caller)
        return sorted((one for one in found if one.view.room.me), key=_urgency), len(codes) > most

    async def _tables_in(self, cached: CachedParty, caller: Caller) -> list[OwnTable]:
        def view_of(code: str) -> RoomView:
            return admitted(cached.views(code).page_view_for(caller.key, now=now_ms()))

        nights = await GroupHistory(self._cache.results, cached, cached.code).nights(1)
        main = view_of(cached.code)
        sides = [view_of(code) for code, _ in main.room.own_places if code != cached.code]
        playing = [view for view in sides if view.room.status == "playing"]
        is_main_shown = main.waits_for_viewer or not playing or len(sides) < len(main.room.own_places)
        champions = nights[0].champions if nights else ()
        return [OwnTable(view, champions) for view in ([main, *playing] if is_main_shown else playing)]

    async def facts_of(self, caller: Caller, code: str) -> RoomFacts | None:
        """None for a group that they are no member of."""
        with suppress(Refusal):
            room = admitted((await self._cache.current(code)).views(code).page_view_for(caller.key)).room
            return room if room.me else None
        return None

    async def waiting(self, caller: Caller, but: str) -> list[str]:
        tables = await self._memberships.tables_waiting_for(caller.key) if caller.cookie and caller.key else []
        return [code for code in tables if code != but]

    async def usual_self(self, caller: Caller) -> Occupant | None:
        member = await self._memberships.latest_member(caller.key) if caller.cookie and caller.key else None
        return member.occupant if member else None

    async def change_profile(self, caller: Caller, profile: commands.Profile) -> None:
        """In every group that allows it."""
        self._limits.spend("commands", caller.key or caller.address)
        if profile.name is not None:
            clean_name(profile.name)

        def rule(party: Party, context: Context) -> Party:
            return decide(party, party.group.code, actor_of(party.group, caller.key), profile, context)

        refused = []
        for code, _ in await self.codes(caller):
            try:
                await self._writes.commit(await self._cache.current(code), code, rule, payer=caller.address)
            except Refusal as refusal:
                if refusal.code in (Code.NAME_TAKEN, Code.MUTED, Code.NOT_HOST):
                    refused.append(code)
                elif refusal.code is not Code.NO_SUCH_ROOM:
                    raise
        if refused:
            raise Refusal(Code.NAME_TAKEN, "somewhere", count=len(refused))

    async def forget(self, caller: Caller) -> None:
        """The person goes last, so that whatever interrupts this, they can ask again."""
        if (person := await self._directory.person_of(caller)) is None:
            return
        failure = None
        for code in await self._memberships.states_of(person.id):
            try:
                await self.change(code, partial(_forget, person.id))
            except Refusal as refusal:
                failure = refusal
        if failure:
            raise failure
        await self._cache.changed_in_store(await self._directory.devices.forget(person))

    async def change(self, code: str, rule: Rule) -> None:
        """A group that the site's owner has closed still holds people's names. One that was deleted needs nothing."""
        try:
            await self._writes.commit(await self._cache.current(code, True), code, rule, even_if_closed=True)
        except Refusal as refusal:
            if refusal.code is not Code.NO_SUCH_ROOM:
                raise


def _forget(person: str, party: Party, context: Context) -> Party:
    return leaving.forget(party, person, context.now)


def _urgency(table: OwnTable) -> tuple[bool, float]:
    view = table.view
    deadline = view.play.clock.deadline if view.play and view.play.clock else None
    return not view.waits_for_viewer, deadline if deadline and view.waits_for_viewer else math.inf
