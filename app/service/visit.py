"""One caller in one room."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext

from app.domain.match.occupant import Occupant
from app.domain.room import chat, claims, commands, seat_links
from app.domain.room.decide import decide
from app.domain.views.room_view import ClosedDoor, RoomView
from app.service import metrics
from app.service.cached_room import CachedRoom
from app.service.callers import Caller, credentials, new_secret, pass_key
from app.service.rate_limits import RateLimits
from app.service.room_cache import RoomCache
from app.service.wall_clock import now_ms
from app.service.write_path import WritePath

_CHAT = commands.Chat | commands.React


class Visit:
    """Who the caller is gets worked out afresh for each view and each command."""

    def __init__(
        self, cache: RoomCache, writes: WritePath, limits: RateLimits, cached: CachedRoom, caller: Caller
    ) -> None:
        self._cache = cache
        self._writes = writes
        self._limits = limits
        self._cached = cached
        self._key = caller.key
        self._address = caller.address
        self.on_tv = caller.on_tv
        self.shared = cached.shared
        self.code = cached.room.code

    def view(self) -> RoomView | ClosedDoor:
        return self._cached.view_for(self._key, self.on_tv)

    async def submit(self, command: commands.Command) -> int:
        """The room's version, once the command is committed."""
        if isinstance(command, _CHAT):
            self._limits.spend("chat", self._spender)
            # Chat is not appended to the log, so nothing else would show that its speaker was just muted or removed.
            await self._cache.current(self.code)
            await self._writes.say(self._cached, chat.said(self._cached.room, self._key, command))
            return self._cached.room.version
        if not isinstance(command, commands.MakeMove):
            self._limits.spend("commands", self._spender)
            # Many of these ask who is online.
            await self._cache.refresh_activity(self._cached)
        room = await self._writes.commit(self._cached, lambda room, moment: decide(room, self._key, command, moment))
        if isinstance(command, commands.Mute) and command.muted:
            await self._writes.delete_lines_of(self._cached, command.member)
        return room.version

    async def issue_pass(self, member: int) -> str:
        """A secret that moves this member to whichever browser uses it, once."""
        secret = new_secret()
        await self._writes.commit(
            self._cached,
            lambda room, at: seat_links.issue_pass(room, self._key, member, pass_key(secret), at.now, at.presence),
        )
        return secret

    def pass_holder(self, secret: str) -> Occupant:
        return seat_links.pass_holder(self._cached.room, pass_key(secret), now_ms()).occupant

    async def use_pass(self, secret: str, browser: Caller) -> None:
        _, keys = credentials(browser, self.code)
        await self._writes.commit(
            self._cached, lambda room, at: seat_links.use_pass(room, pass_key(secret), keys, at.now, at.presence)
        )

    async def claim_seat(self, name: str, browser: Caller) -> None:
        self._limits.spend("joins", self._address)
        _, keys = credentials(browser, self.code)
        await self._writes.commit(self._cached, lambda room, _: claims.claim_seat(room, name, keys))

    @contextmanager
    def watching(self, changed: Callable[[], None]) -> Iterator[None]:
        with (
            self._limits.socket(self._address, self.code, self._member),
            nullcontext() if self.on_tv else self._cache.presence.staying(self.code, self._key),
            metrics.SOCKETS.track_inprogress(),
            self._cached.watched_by(changed, is_member=self._member is not None),
        ):
            yield

    @property
    def _spender(self) -> str:
        return f"{self.code} {self._member}" if self._member else self._address

    @property
    def _member(self) -> int | None:
        member = self._cached.room.group.holder(self._key)
        return member.id if member else None
