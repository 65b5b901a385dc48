"""Turning notifications on and off. A device's subscription covers all its person's groups, and a token's one."""

from app.config import Settings
from app.domain.errors import Code, Refusal
from app.service.people.callers import Caller
from app.service.push import web_push
from app.service.push.web_push import Subscription
from app.service.rooms.room import Room
from app.service.rooms.visit import Shared
from app.service.wall_clock import now_ms
from app.store.database.connection import Database
from app.store.people.pushes import PushStore, Subscribed

_ALL_GROUPS = ""


class Subscriptions:
    def __init__(self, database: Database, shared: Shared, settings: Settings) -> None:
        self._store, self._shared, self._origins = PushStore(database), shared, settings.allowed_push_origins

    async def subscribe_device(self, caller: Caller, new: Subscription) -> None:
        self._require_usable(new)
        if await self._shared.directory.person_of(caller):
            self._shared.limits.spend("commands", caller.key or "")
        else:
            self._shared.limits.spend("joins", caller.address)
        await self._shared.directory.ensure_person(caller)
        await self._store.subscribe(Subscribed(caller.key or "", _ALL_GROUPS, *new, now_ms()))

    async def unsubscribe_device(self, caller: Caller) -> None:
        await self._store.unsubscribe([caller.key or ""], _ALL_GROUPS)

    async def subscribe(self, room: Room, new: Subscription) -> None:
        _require_member(room)
        self._require_usable(new)
        covers = _ALL_GROUPS if room.caller.cookie else room.group_code
        await self._store.subscribe(Subscribed(room.caller.key or "", covers, *new, now_ms()))

    async def unsubscribe(self, room: Room) -> None:
        """All that this member's tokens made for the room go too."""
        member = _require_member(room)
        group = (await self._shared.cache.current(room.code)).party.group
        await self._store.unsubscribe(group.keys_of(member), room.group_code)
        if room.caller.cookie:
            await self.unsubscribe_device(room.caller)

    def _require_usable(self, new: Subscription) -> None:
        if not web_push.is_allowed(new.endpoint, self._origins):
            raise Refusal(Code.INVALID, "push_origin")
        web_push.require_usable_keys(new)


def _require_member(room: Room) -> int:
    if room.actor is None:
        raise Refusal(Code.NOT_SEATED, "chat")
    room.spend("commands")
    return room.actor.id
