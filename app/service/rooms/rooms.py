"""Creating rooms, and finding them for a caller."""

import hmac
import logging
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace

from pydantic import SecretStr

from app.domain.alone import daily
from app.domain.commands import Command
from app.domain.consequences import Rule
from app.domain.decide import found
from app.domain.errors import Code, Refusal
from app.domain.group.host import host_returned
from app.domain.group.membership import JoinsTo, Newcomer
from app.domain.model.action import Context
from app.domain.model.actor import actor_of
from app.domain.night import taking_part
from app.domain.text import CODE_DIGITS, room_code
from app.service import metrics
from app.service.people.callers import Caller
from app.service.people.directory import with_present_devices
from app.service.rooms.entrance import Entrance, Joined
from app.service.rooms.room import Room
from app.service.rooms.visit import Shared
from app.service.rooms.write_path import fresh_seed
from app.service.wall_clock import now_ms

log = logging.getLogger(__name__)


class Rooms:
    def __init__(self, shared: Shared, password: SecretStr | None) -> None:
        self._shared, self._password = shared, password
        self._cache, self._writes, self._limits, self._directory = shared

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
        self.check_password(caller, password)
        return await self.found(caller, game, name, settings, then)

    async def found(
        self,
        caller: Caller,
        game: str,
        name: str,
        settings: Mapping[str, object],
        then: Sequence[Command] = (),
        set_up: Rule = lambda party, _: party,
    ) -> Joined:
        """For a caller who may create a room."""
        self._limits.spend("rooms", caller.address)
        face = await self._directory.usual_face(caller)

        async def attempt() -> Joined:
            while True:
                token, credentials = await self._directory.credentials(caller, code := _new_code())
                founder = Newcomer(name, "seat", credentials, face=face)
                context = Context(now_ms(), fresh_seed)
                party = set_up(found(code, game, settings, founder, context, then), context)
                if cached := await self._writes.create(party, caller.address):
                    metrics.ROOMS_CREATED.inc()
                    log.info("a room was created", extra={"room": code})
                    return Entrance(self._shared, cached, code, caller).joined(party, token)

        return await with_present_devices(attempt)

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
                if taking_part.is_missed(group, actor.id):
                    await self._writes.commit(cached, group.code, lambda now, _: taking_part.came_back(now, actor.id))
        elif for_command:
            return await self.open(code, caller)
        else:
            # Right codes are refused too, or a guesser would lose nothing. Members behind the same address play on.
            self._limits.require_left("guesses", caller.address)
            daily.require_open_to_others(group, now_ms())
            if caller.token is not None and key not in group.grants and key not in group.tokens:
                raise Refusal(Code.BAD_TOKEN)
            caller = replace(caller, invitation=await self._directory.invitation_of(caller, group))
        return Room(self._shared, cached, code, caller)

    async def join(
        self, typed_code: str, caller: Caller, name: str, joins_to: JoinsTo, own_token: str | None = None
    ) -> Joined:
        """A token of the caller's own making is not yet known to the room, and a cookie beside it is ignored."""
        if own_token and caller.token not in (None, own_token):
            raise Refusal(Code.INVALID, "two_tokens")
        room = await self.open(room_code(typed_code), replace(caller, cookie=None, token=None) if own_token else caller)
        return await room.entrance.join(name, joins_to, own_token)

    def check_password(self, caller: Caller, typed: str) -> None:
        if self._password is None:
            return
        self._limits.require_left("guesses", caller.address)
        if not hmac.compare_digest(typed.encode(), self._password.get_secret_value().encode()):
            self._limits.spend("guesses", caller.address)
            raise Refusal(Code.BAD_PASSWORD)


def _new_code() -> str:
    # No leading zero, which people and spreadsheets drop.
    lowest = 10 ** (CODE_DIGITS - 1)
    return str(lowest + secrets.randbelow(9 * lowest))
