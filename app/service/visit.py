"""One caller in one room."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from app.domain.room import chat, commands, moderation
from app.domain.room.decide import decide
from app.domain.room.group import Occupant
from app.service import metrics
from app.service.cached_room import LiveRoom
from app.service.callers import Caller, credentials, new_secret, pass_key
from app.service.room_cache import LiveRooms
from app.service.wall_clock import now_ms

_TALK = commands.Chat | commands.React
_NEED_PRESENCE = commands.MakeHost | commands.StandIn


class Visit:
    """Who the caller is gets worked out afresh for each view and each command."""

    def __init__(self, rooms: LiveRooms, live: LiveRoom, caller: Caller) -> None:
        self._rooms = rooms
        self._live = live
        self._key = caller.key
        self._address = caller.address
        self.shared = live.shared
        self.code = live.room.code
        self.view = partial(live.view_for, self._key)

    async def submit(self, command: commands.Command) -> int:
        """The room's version, once the command is committed."""
        if isinstance(command, _TALK):
            self._rooms.throttle.spend("chat", self._spender)
            # Chat is not appended to the log, so nothing else would show that its speaker was just muted or removed.
            await self._rooms.current(self.code)
            await self._rooms.say(self._live, chat.said(self._live.room, self._key, command))
            return self._live.room.version
        if isinstance(command, _NEED_PRESENCE):
            await self._rooms.listen(self._live)
        if not isinstance(command, commands.MakeMove):
            self._rooms.throttle.spend("commands", self._spender)
        room = await self._rooms.commit(self._live, lambda room, moment: decide(room, self._key, command, moment))
        if isinstance(command, commands.Mute) and command.muted:
            await self._rooms.unsay(self._live, command.member)
        return room.version

    async def issue_pass(self, member: int) -> str:
        """A secret that moves this member to whichever browser uses it, once."""
        secret = new_secret()
        await self._rooms.commit(
            self._live,
            lambda room, at: moderation.issue_pass(room, self._key, member, pass_key(secret), at.now, at.sightings),
        )
        return secret

    def pass_holder(self, secret: str) -> Occupant:
        return moderation.pass_holder(self._live.room, pass_key(secret), now_ms()).occupant

    async def use_pass(self, secret: str, browser: Caller) -> None:
        _, keys = credentials(browser, self.code)
        await self._rooms.commit(
            self._live, lambda room, at: moderation.use_pass(room, pass_key(secret), keys, at.now, at.sightings)
        )

    @contextmanager
    def watching(self, changed: Callable[[], None], on_tv: bool) -> Iterator[None]:
        with (
            self._rooms.throttle.socket(self._address, self.code, self._member),
            # A TV left on in the host's browser does not mean that the host is here.
            self._rooms.presence.staying(self.code, None if on_tv else self._key),
            metrics.SOCKETS.track_inprogress(),
            self._live.watched_by(changed, is_member=self._member is not None),
        ):
            yield

    @property
    def _spender(self) -> str:
        return f"{self.code} {self._member}" if self._member else self._address

    @property
    def _member(self) -> int | None:
        member = self._live.room.gathering.holder(self._key)
        return member.id if member else None
