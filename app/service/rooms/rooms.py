"""Creating rooms, and finding them for a caller."""

import hmac
import logging
import math
import secrets
from collections.abc import Mapping, Sequence
from contextlib import suppress

from pydantic import SecretStr

from app.domain.commands import Command
from app.domain.decide import found
from app.domain.errors import Code, Refusal
from app.domain.group.host import host_returned
from app.domain.group.membership import Newcomer, Wish
from app.domain.model.action import Context
from app.domain.model.actor import actor_of
from app.domain.text import CODE_DIGITS, room_code
from app.domain.views.room_view import RoomView, admitted
from app.service import metrics
from app.service.limits.rate_limits import RateLimits
from app.service.people.callers import Caller, credentials
from app.service.rooms.cache import PartyCache
from app.service.rooms.cached_party import CachedParty
from app.service.rooms.room import Joined, Room
from app.service.rooms.write_path import WritePath, fresh_seed
from app.service.wall_clock import now_ms

log = logging.getLogger(__name__)

_ROOMS_LISTED = 8
# A browser's rooms include those that it has left, and only opening one tells.
_ROOMS_TRIED = 200


class Rooms:
    def __init__(self, cache: PartyCache, writes: WritePath, limits: RateLimits, password: SecretStr | None) -> None:
        self._cache, self._writes, self._limits, self._password = cache, writes, limits, password

    async def create(
        self,
        caller: Caller,
        game: str,
        name: str,
        settings: Mapping[str, object],
        password: str,
        then: Sequence[Command] = (),
    ) -> Joined:
        """`then` are the host's first commands. If one is refused, there is no room."""
        self._check_password(caller, password)
        self._limits.spend("rooms", caller.address)
        while True:
            token, keys = credentials(caller, code := _new_code())
            party = found(code, game, settings, Newcomer(name, "seat", keys), Context(now_ms(), fresh_seed), then)
            if cached := await self._writes.create(party, caller.address):
                metrics.ROOMS_CREATED.inc()
                log.info("a room was created", extra={"room": code})
                return self._room(cached, code, caller).joined(token, keys[0])

    async def open(self, code: str, caller: Caller, for_command: bool = False) -> Room:
        """Its first view shows all that was committed before this call. A command needs no such read."""
        try:
            cached = await (self._cache.possibly_stale if for_command else self._cache.current)(code)
        except Refusal as refusal:
            if refusal.code is Code.NO_SUCH_ROOM and not refusal.cause:
                self._limits.spend("guesses", caller.address)
            raise
        group, key = cached.party.group, caller.key
        if key and (actor := actor_of(group, key)):
            if not caller.on_tv:
                self._cache.presence.note_request(group, key, actor.id)
                if group.acting_host and actor.id == group.host:
                    await self._writes.commit(cached, group.code, lambda party, _: host_returned(party))
        elif for_command:
            return await self.open(code, caller)
        else:
            # Right codes are refused too, or a guesser would lose nothing. Members behind the same address play on.
            self._limits.require_left("guesses", caller.address)
            if caller.token is not None and key not in group.keys:
                raise Refusal(Code.BAD_TOKEN)
        return self._room(cached, code, caller)

    async def join(
        self, typed_code: str, caller: Caller, name: str, wish: Wish, own_token: str | None = None
    ) -> Joined:
        """A token of the caller's own making is not yet known to the room, and a cookie beside it is ignored."""
        if own_token and caller.token not in (None, own_token):
            raise Refusal(Code.INVALID, "two_tokens")
        room = await self.open(room_code(typed_code), Caller(address=caller.address) if own_token else caller)
        return await room.join(name, wish, own_token)

    async def waiting_for(self, caller: Caller, but: str) -> list[str]:
        tables = await self.joined_by(caller, only_running=True)
        return [view.room.code for view in tables if view.waits_for_viewer and view.room.code != but]

    async def joined_by(self, caller: Caller, only_running: bool = False) -> list[RoomView]:
        """The tables that this browser is at: first those that wait for it, by deadline, then those played at last."""
        views: list[RoomView] = []
        for code, is_timed in await self._cache.reader.groups_of(caller.key, _ROOMS_TRIED) if caller.key else ():
            if not is_timed and (only_running or len(views) >= _ROOMS_LISTED):
                break
            with suppress(Refusal):
                cached = await self._cache.current(code)
                main = admitted(cached.views(code).page_view_for(caller.key)).room
                codes = [place[0] for place in main.own_places] or ([code] if main.me else [])
                views += (admitted(cached.views(table).page_view_for(caller.key)) for table in codes)
        return sorted(views, key=_urgency)

    def _room(self, cached: CachedParty, code: str, caller: Caller) -> Room:
        return Room(self._cache, self._writes, self._limits, cached, code, caller)

    def _check_password(self, caller: Caller, typed: str) -> None:
        if self._password is None:
            return
        self._limits.require_left("guesses", caller.address)
        if not hmac.compare_digest(typed.encode(), self._password.get_secret_value().encode()):
            self._limits.spend("guesses", caller.address)
            raise Refusal(Code.BAD_PASSWORD)


def _urgency(view: RoomView) -> tuple[bool, float]:
    deadline = view.play.clock.deadline if view.play and view.play.clock else None
    return not view.waits_for_viewer, deadline if deadline and view.waits_for_viewer else math.inf


def _new_code() -> str:
    # No leading zero, which people and spreadsheets drop.
    lowest = 10 ** (CODE_DIGITS - 1)
    return str(lowest + secrets.randbelow(9 * lowest))
