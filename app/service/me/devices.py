"""A person's devices: listing them, and signing one out."""

from contextlib import suppress
from functools import partial
from typing import NamedTuple

from app.domain.errors import Code, Refusal
from app.domain.group import handover
from app.domain.model.action import Context
from app.domain.model.party import Party
from app.service.me.groups import OwnGroups
from app.service.people.callers import Caller, device_name
from app.service.rooms.visit import Shared
from app.service.wall_clock import now_ms
from app.store.parties.memberships import Sharer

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
    def __init__(self, shared: Shared, groups: OwnGroups) -> None:
        self._cache, self._directory, self._groups = shared.cache, shared.directory, groups
        self._store = shared.directory.devices

    async def listed(self, caller: Caller) -> list[ListedDevice]:
        if (person := await self._directory.person_of(caller)) is None or caller.key is None:
            return []
        now, told_at = now_ms(), person.devices[caller.key].told_at
        if now - person.last_seen[caller.key][0] > _SEEN_EVERY_MS or person.last_seen[caller.key][1] != caller.agent:
            with suppress(Refusal):
                await self._store.note_seen(caller.key, caller.agent, now)
        seen = {**person.last_seen, caller.key: (now, caller.agent)}
        own = [
            ListedDevice(device_name(key), key == caller.key, *seen[key], key != caller.key and one.added_at > told_at)
            for key, one in person.devices.items()
        ]
        shared: dict[str, ListedDevice] = {}
        for one in await self._endable(person.id):
            codes = (*shared[one.device].only_in, one.code) if one.device in shared else (one.code,)
            shared[one.device] = ListedDevice(device_name(one.device), False, one.seen_at, one.agent, only_in=codes)
        return [*own, *shared.values()]

    async def sign_out(self, caller: Caller, name: str) -> None:
        if (person := await self._directory.person_of(caller)) is None:
            raise Refusal(Code.NOT_FOUND, "device")
        if key := next((key for key in person.devices if device_name(key) == name), None):
            await self._cache.changed_in_store(await self._store.sign_out(person.id, key))
            return
        sharing = [one for one in await self._endable(person.id) if device_name(one.device) == name]
        if not sharing:
            raise Refusal(Code.NOT_FOUND, "device")
        for one in sharing:
            await self._groups.change(one.code, partial(_end_holder, person.id, one.holder))

    async def note_told(self, caller: Caller) -> None:
        """This device has been told of the others."""
        if (person := await self._directory.person_of(caller)) and caller.key:
            newest = max(one.added_at for one in person.devices.values())
            if newest > person.devices[caller.key].told_at:
                await self._cache.changed_in_store(await self._store.note_told(person.id, caller.key, newest))

    async def note_offered(self, caller: Caller) -> None:
        """The person has been offered their recovery link."""
        person = await self._directory.person_of(caller)
        if person and not any(one.was_offered_recovery for one in person.devices.values()):
            await self._cache.changed_in_store(await self._store.note_offered(person.id, now_ms()))

    async def _endable(self, person: str) -> list[Sharer]:
        sharers = await self._directory.memberships.sharers(person)
        return [one for one in sharers if handover.may_end(one.own, one.theirs, now_ms())]


def _end_holder(asker: str, holder: str, party: Party, context: Context) -> Party:
    return handover.end_holder(party, asker, holder, context.now)
