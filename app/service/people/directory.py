"""From a caller to their person, and to what a group must learn to know them again."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

from app.domain.errors import Code, Refusal
from app.domain.group.door import is_invitation
from app.domain.match.occupant import Occupant
from app.domain.model.access import Credentials
from app.domain.model.group import Group
from app.service.people.callers import Caller, new_secret, token_for, token_key
from app.service.wall_clock import now_ms
from app.store.database.connection import Database
from app.store.parties.memberships import Holdings, Memberships
from app.store.people.devices import DeviceStore, Person
from app.store.people.invited import InvitedStore

Done = TypeVar("Done")

_TRIES = 30


async def with_present_devices(attempt: Callable[[], Awaitable[Done]]) -> Done:
    """For what reads a caller's credentials and then stores them. A link or an erasure may come between the two."""
    for _ in range(_TRIES):
        try:
            return await attempt()
        except Refusal as refusal:
            if refusal.cause != "devices":
                raise
    raise Refusal(Code.UNAVAILABLE, "devices")


class Directory:
    def __init__(self, database: Database) -> None:
        self.devices, self.memberships = DeviceStore(database), Memberships(database)
        self._invited = InvitedStore(database)

    async def person_of(self, caller: Caller) -> Person | None:
        return await self.devices.person_of(caller.key) if caller.cookie and caller.key else None

    async def ensure_person(self, caller: Caller) -> Person:
        """A browser becomes a person only when there is something to keep for it."""
        if caller.cookie is None or caller.key is None:
            raise Refusal(Code.INVALID, "cookies")
        while (person := await self.devices.person_of(caller.key)) is None:
            await self.devices.new_person(caller.key, caller.agent, now_ms())
        return person

    async def credentials(self, caller: Caller, code: str) -> tuple[str, Credentials]:
        """With this caller's token for the group. A program that has no cookie gets a new one."""
        if caller.cookie is None or caller.key is None:
            token = new_secret()
            return token, Credentials(token_key(token))
        person, token = await self.ensure_person(caller), token_for(caller.cookie, code)
        return token, Credentials(person.id, person.devices.keys(), {token_key(token): caller.key})

    async def holdings(self, caller: Caller) -> Holdings | None:
        return await self.memberships.holdings(caller.key) if caller.cookie and caller.key else None

    async def usual_self(self, caller: Caller) -> Occupant | None:
        person = await self.person_of(caller)
        member = await self.memberships.latest_member(person.id) if person else None
        return member.occupant if member else None

    async def usual_face(self, caller: Caller) -> int | None:
        return usual.face if (usual := await self.usual_self(caller)) else None

    async def invitation_of(self, caller: Caller, group: Group) -> str | None:
        """A browser that shows the right invitation is remembered, and need not show it again."""
        if caller.cookie is None or caller.key is None or group.invitation is None:
            return caller.invitation
        remembered = await self._invited.shown_by(group.code, caller.key)
        if not is_invitation(group, caller.invitation):
            return remembered
        if remembered != group.invitation:
            # A full disk must not shut the door.
            with suppress(Refusal):
                await self._invited.remember(group.code, caller.key, group.invitation, now_ms())
        return caller.invitation
