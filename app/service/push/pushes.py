"""Notifications. The commit that makes one due sets the room's alarm, and the sweeper then queues its pushes.

Whichever process claims one sends it. So a crash delays a push and never loses it, and no move waits for one.
"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property

import httpx

from app.config import Settings
from app.domain.errors import Code, Refusal
from app.domain.model.party import Party
from app.domain.model.table import Table
from app.domain.table.notifications import Notification, notifications
from app.domain.views.room_view import RoomView, admitted
from app.service.push import web_push
from app.service.push.web_push import Subscription
from app.service.rooms.cache import PartyCache
from app.service.wall_clock import now_ms
from app.store.database.connection import Database
from app.store.people.pushes import Owed, PushStore

log = logging.getLogger(__name__)

Wording = Callable[[Notification, RoomView, str, int], tuple[str, str]]
"""A push's title and body, from its notification, the room, a language and the time."""

_LOOK_SECONDS = 2
_SENT_AT_ONCE = 50
_MOST_TRIES = 33
_QUICK_TRIES = 4
_HELD_FOR_MS = 2000
# Microsoft's service throttles with 406.
_GONE, _BUSY = (404, 410), (0, 406, 408, 429)


class _HeldBack(Exception):
    """They are looking at the table. It goes out if they stop before they have moved."""


class PushService:
    def __init__(self, database: Database, cache: PartyCache, settings: Settings) -> None:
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

    async def queue(self, party: Party, table: Table, now: int) -> None:
        due = [one for one in notifications(party, table) if one.from_ <= now < one.until]
        keys = {key: one.phone for one in due for key in party.group.keys_of(one.phone)}
        subscribed = await self._store.subscriptions_of(keys, party.group.code) if keys and self.is_on else []
        # Whoever subscribes now has seen how the last match ended. A device and its token may share an endpoint.
        owed = {
            (one.kind, one.phone, to.endpoint): (one, to)
            for one in due
            for to in subscribed
            if keys[to.key] == one.phone and (one.kind != "end" or to.created_at <= one.from_)
        }
        if owed:
            await self._store.owe(table.code, list(owed.values()), now)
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
            except _HeldBack:
                push, again_at = push._replace(tries=push.tries - 1), now_ms() + _HELD_FOR_MS
            except Refusal as refusal:
                if refusal.code is Code.UNAVAILABLE:
                    raise
                again_at = None
            await self._store.settle(push, again_at)
            if again_at and again_at <= now_ms() + 1000 * _LOOK_SECONDS:
                asyncio.get_running_loop().call_later(max(0, again_at - now_ms()) / 1000 + 0.01, self._owed.set)

    async def _try(self, push: Owed) -> int | None:
        """Returns when to try again, if at all."""
        cached = await self._cache.current(push.room)
        room, party, now = cached.party.tables[push.room], cached.code, now_ms()
        note = next(
            (one for one in notifications(cached.party, room) if one[:3] == (push.kind, push.member, push.about)), None
        )
        keys = cached.party.group.keys_of(push.member)
        found = [one for one in await self._store.subscriptions_of(keys, party) if one.endpoint == push.endpoint]
        if note is None or now >= note.until or not found or not web_push.is_allowed(push.endpoint, self._origins):
            return None
        to, is_urgent = found[0], note.kind in ("reminder", "claim", "night")
        if not is_urgent and self._cache.presence.is_looking(party, room.code, keys, cached.seen):
            if note.kind == "end":
                return None
            raise _HeldBack
        public = admitted(cached.views(room.code).view_for(to.key, on_tv=True))
        title, body = self.wording(note, public, to.language, now)
        # Each push about a match replaces the one before it, but the end of an earlier match replaces no turn.
        is_of_this_match = note.kind in ("turn", "reminder", "paused", "lobby") or (
            note.kind == "end" and not room.running
        )
        tag = f"{room.code} {'match' if is_of_this_match else note.kind}"
        message = {"title": title, "body": body, "url": f"{to.site}/r/{room.code}", "tag": tag, "lang": to.language}
        subscription = Subscription(to.endpoint, to.p256dh, to.auth, to.language, to.site)
        key = await self._store.site_key(web_push.new_key)
        status, wait = await web_push.send(self._client, key, subscription, message, tag, (note.until - now) // 1000)
        if status in _GONE:
            for one in found:
                await self._store.unsubscribe([one.key], one.room, endpoint=one.endpoint)
        elif status in _BUSY or status >= 500:
            pause = min(3600, max(push.tries, 2 ** (push.tries - _QUICK_TRIES)))
            seconds = pause if wait is None else max(1, wait)
            return min(note.until, now_ms() + int(1000 * seconds))
        elif status >= 300:
            log.warning("a push was refused", extra={"room": room.code, "cause": status})
        return None
