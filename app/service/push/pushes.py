"""Calls people back. The commit that makes a call due sets the room's alarm, and the sweeper then owes its pushes.

Whichever process claims one sends it. So a crash delays a push and never loses it, and no move waits for one.
"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from typing import Literal

import httpx

from app.config import Settings
from app.domain.errors import Code, Refusal
from app.domain.model.group import Member
from app.domain.model.table import Room
from app.domain.table.notifications import Call, calls
from app.domain.views.room_view import RoomFacts, admitted
from app.service.push import web_push
from app.service.push.web_push import Subscription
from app.service.rooms.cache import RoomCache
from app.service.rooms.cached_party import CachedRoom
from app.service.wall_clock import now_ms
from app.store.database.connection import Database
from app.store.people.pushes import Owed, PushStore, Subscribed

log = logging.getLogger(__name__)

Wording = Callable[[Call, RoomFacts, str, int], tuple[str, str]]
"""A push's title and body, from its call, the room, a language and the time."""

_LOOK_SECONDS = 2
_SENT_AT_ONCE = 50
_MOST_TRIES = 24
# A page that is only polling, or has just closed, looks the same for a few seconds. One that is still there after
# this many looks, a second apart, is open.
_LOOKS_FOR_A_PAGE = 9
_GONE, _BUSY = (404, 410), (0, 408, 429)


class PushService:
    def __init__(self, database: Database, cache: RoomCache, settings: Settings) -> None:
        self._store, self._cache = PushStore(database), cache
        self._origins = settings.allowed_push_origins
        self._sending: set[asyncio.Task[None]] = set()
        self._owed = asyncio.Event()
        self.wording: Wording = lambda *_: ("", "")

    @property
    def is_on(self) -> bool:
        return self._origins != []

    async def public_key(self) -> str:
        if not self.is_on:
            raise Refusal(Code.NOT_FOUND, "push")
        return web_push.public_key(await self._store.site_key(web_push.new_key))

    async def subscribe(self, party: str, member: int, key: str, new: Subscription) -> None:
        if not web_push.is_allowed(new.endpoint, self._origins):
            raise Refusal(Code.INVALID, "push_origin")
        web_push.require_usable_keys(new)
        await self._store.subscribe(
            Subscribed(party, member, new.endpoint, key, new.p256dh, new.auth, new.language, new.site, now_ms())
        )

    async def unsubscribe(self, party: str, member: int) -> None:
        await self._store.unsubscribe(party, member=member)

    async def owe(self, room: Room, now: int) -> None:
        due = [call for call in calls(room) if call.from_ <= now < call.until]
        subscribed = await self._store.subscriptions_in(room.group.parent or room.code) if due and self.is_on else []
        # Whoever subscribes now has seen how the last match ended.
        owed = [
            (call, to)
            for call in due
            for to in subscribed
            if to.member == call.phone and (call.kind != "end" or to.created_at <= call.from_)
        ]
        if owed:
            await self._store.owe(room.code, owed, now)
            self._owed.set()

    async def run(self) -> None:
        try:
            while self.is_on:
                self._owed.clear()
                with suppress(Refusal):
                    for push in await self._store.claim(now_ms(), _SENT_AT_ONCE - len(self._sending)):
                        self._sending.add(task := asyncio.create_task(self._deliver(push)))
                        task.add_done_callback(self._sending.discard)
                with suppress(TimeoutError):
                    async with asyncio.timeout(_LOOK_SECONDS / (4 if self._sending else 1)):
                        await self._owed.wait()
        finally:
            for task in self._sending:
                task.cancel()

    @cached_property
    def _client(self) -> httpx.AsyncClient:
        return httpx.AsyncClient(follow_redirects=False)

    async def _deliver(self, push: Owed) -> None:
        """If the database fails meanwhile, the lease runs out and it is tried again."""
        with suppress(Refusal):
            try:
                again_at = await self._try(push) if push.tries <= _MOST_TRIES else None
            except Refusal as refusal:
                if refusal.code is Code.UNAVAILABLE:
                    raise
                again_at = None
            await self._store.settle(push, again_at)
            if again_at and again_at < now_ms() + 1000 * _LOOK_SECONDS:
                asyncio.get_running_loop().call_later(max(0, again_at - now_ms()) / 1000 + 0.01, self._owed.set)

    async def _try(self, push: Owed) -> int | None:
        """Returns when to try again, if at all."""
        cached = await self._cache.current(push.room)
        await self._cache.refresh_activity(cached)
        room, party, now = cached.room, cached.root.room.code, now_ms()
        call = next((one for one in calls(room) if one[:3] == (push.kind, push.member, push.about)), None)
        found = await self._store.subscriptions_in(party, member=push.member, endpoint=push.endpoint)
        if call is None or now >= call.until or not found or not web_push.is_allowed(push.endpoint, self._origins):
            return None
        (to,), member = found, room.group.holder(found[0].key)
        if member is None or member.id != to.member:
            await self._store.unsubscribe(party, member=to.member, endpoint=to.endpoint)
            return None
        if call.kind in ("turn", "end") and (page := self._page_of(cached.root, member)):
            return now + 1000 if page == "maybe" and push.tries < _LOOKS_FOR_A_PAGE else None
        title, body = self.wording(call, admitted(cached.view_for(to.key, on_tv=True)).room, to.language, now)
        # Each push about a match replaces the one before it, but the end of an earlier match replaces no turn.
        is_of_this_match = call.kind in ("turn", "reminder") or (call.kind == "end" and room.status != "playing")
        tag = f"{room.code} {'match' if is_of_this_match else call.kind}"
        message = {"title": title, "body": body, "url": f"{to.site}/r/{room.code}", "tag": tag, "lang": to.language}
        subscription = Subscription(to.endpoint, to.p256dh, to.auth, to.language, to.site)
        key = await self._store.site_key(web_push.new_key)
        status, wait = await web_push.send(self._client, key, subscription, message, tag, (call.until - now) // 1000)
        if status in _GONE:
            await self._store.unsubscribe(party, member=to.member, endpoint=to.endpoint)
        elif status in _BUSY or status >= 500:
            seconds = min(3600, 2**push.tries) if wait is None else max(1, wait)
            return min(call.until, now_ms() + int(1000 * seconds))
        elif status >= 300:
            log.warning("a push was refused", extra={"room": room.code, "cause": status})
        return None

    def _page_of(self, root: CachedRoom, member: Member) -> Literal["open", "maybe"] | None:
        if self._cache.presence.has_socket(root.room.code, member.keys, root.seen):
            return "open"
        # A program's requests are no page, and it comes by token alone.
        return "maybe" if member.came_by_browser and member.keys[0] in root.activity.presence.online else None
