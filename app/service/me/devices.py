"""A person's devices: listing them, and signing one out."""

import math
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from app.domain.errors import Code, Refusal
from app.domain.group import handover
from app.domain.model.access import Prompt
from app.service.me.groups import OwnGroups
from app.service.me.links import NewLink, new_link
from app.service.people.callers import Caller, device_name
from app.service.rooms.visit import Shared
from app.service.rooms.write_path import attempts
from app.service.wall_clock import now_ms
from app.store.database.connection import Database
from app.store.parties.memberships import Holdings, Sharer
from app.store.parties.person_steps import PersonSteps

_SEEN_EVERY_MS = 60_000


class ListedDevice(NamedTuple):
    device: str
    current: bool
    last_seen: int
    agent: str
    is_new: bool = False
    """It was added since the caller's device was last told."""
    only_in: tuple[str, ...] = ()
    """For one that came in by "That's me", the groups that it opens."""


class OwnDevices:
    def __init__(self, database: Database, shared: Shared, groups: OwnGroups) -> None:
        self._cache, self._writes, _, self._directory = shared
        self._steps, self._groups = PersonSteps(database), groups

    async def listed(self, caller: Caller) -> list[ListedDevice]:
        if (person := await self._directory.person_of(caller)) is None or caller.key is None:
            return []
        now, this = now_ms(), person.devices[caller.key]
        if now - this.seen_at > _SEEN_EVERY_MS or this.agent != caller.agent:
            with suppress(Refusal):
                await self._directory.devices.note_seen(caller.key, caller.agent, now)
        news_since = await self._cache.prompts.since(caller.key, "new_device") or math.inf
        own = [
            ListedDevice(device_name(key), True, now, caller.agent)
            if key == caller.key
            else ListedDevice(device_name(key), False, one.seen_at, one.agent, one.added_at >= news_since)
            for key, one in person.devices.items()
        ]
        shared: dict[str, ListedDevice] = {}
        for one in await self._endable(person.id):
            codes = (*shared[one.device].only_in, one.code) if one.device in shared else (one.code,)
            shared[one.device] = ListedDevice(device_name(one.device), False, one.seen_at, one.agent, only_in=codes)
        return [*own, *shared.values()]

    async def has_recovery(self, caller: Caller) -> bool:
        person = await self._directory.person_of(caller)
        return person is not None and await self._directory.devices.has_recovery(person.id)

    async def only_borrows(self, caller: Caller) -> bool:
        """Whether all that they have is seats on a friend's word, as in a browser that was lent to them."""
        own = await self._directory.holdings(caller)
        held = [own.grants[code] for code in (*own.groups, *own.alone)] if own else []
        return bool(held) and all(one and one.is_provisional(now_ms()) for one in held)

    async def sign_out(self, caller: Caller, name: str, renews_recovery: bool = False) -> NewLink | None:
        """Returns the recovery link that takes the place of one which that device knew."""
        for _ in attempts():
            if (own := await self._directory.holdings(caller)) is None:
                raise Refusal(Code.NOT_FOUND, "device")
            if (gone := next((key for key in own.devices if device_name(key) == name), None)) is None:
                if await self._end_sharer(own, name):
                    break
                continue
            knowing = await self._directory.devices.devices_that_know_recovery(own.id)
            new = new_link(keep=True) if renews_recovery and gone != caller.key and gone in knowing else None
            step = partial(self._steps.sign_out, own, gone, caller.key or "", new.of(own.id) if new else None, now_ms())
            if await self._writes.commit_for([own], step=step):
                return new
        return None

    async def end_prompt(self, caller: Caller, kind: Prompt) -> None:
        for _ in attempts():
            if (own := await self._directory.holdings(caller)) is None:
                return
            if await self._writes.commit_for([own], step=partial(self._steps.end_prompt, own, caller.key or "", kind)):
                return

    async def _end_sharer(self, own: Holdings, name: str) -> bool:
        holders = {one.code: one.holder for one in await self._endable(own.id) if device_name(one.device) == name}
        if not holders:
            raise Refusal(Code.NOT_FOUND, "device")
        parties = await self._groups.parties(holders)
        rules = [(one, partial(handover.end_holder, asker=own.id, holder=holders[one.code])) for one in parties]
        return await self._writes.commit_for([own], rules)

    async def _endable(self, person: str) -> list[Sharer]:
        sharers = await self._directory.memberships.sharers(person)
        return [one for one in sharers if handover.may_end(one.own, one.theirs, now_ms())]
