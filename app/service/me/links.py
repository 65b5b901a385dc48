"""The private links that add a device to a person."""

import secrets
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from app.domain.errors import Code, Refusal
from app.domain.group import handover
from app.domain.group.guest_links import LINK_MINUTES
from app.domain.match.occupant import Occupant
from app.domain.model.action import Context
from app.domain.model.party import Party
from app.domain.views.room_view import RoomFacts
from app.service.me.devices import OwnDevices
from app.service.me.groups import OwnGroups
from app.service.people.callers import Caller, link_key
from app.service.rooms.visit import Shared
from app.service.wall_clock import now_ms
from app.store.database.connection import Database
from app.store.people.links import Link, LinkStore

_GROUPS_NAMED = 20


class NewLink(NamedTuple):
    secret: str
    expires_at: int | None


class Offer(NamedTuple):
    """What a link would do for the device that has opened it."""

    maker: Occupant | None
    is_recovery: bool
    is_own: bool
    groups_given: int = 0
    """How many groups the link's maker would gain."""
    named: tuple[RoomFacts, ...] = ()


class DeviceLinks:
    def __init__(self, database: Database, shared: Shared, groups: OwnGroups, devices: OwnDevices) -> None:
        self._cache, self._limits, self._directory = shared.cache, shared.limits, shared.directory
        self._store, self._groups, self._devices = LinkStore(database), groups, devices

    async def make(self, caller: Caller, keep: bool) -> NewLink:
        self._limits.spend("joins", caller.address)
        person = await self._directory.ensure_person(caller)
        # Letters and digits alone, since a messenger takes a dash or an underscore at a link's end for markup.
        new = NewLink(secrets.token_hex(16), None if keep else now_ms() + 60_000 * LINK_MINUTES)
        await self._store.add(Link(link_key(new.secret), person.id, caller.key or "", new.expires_at))
        if keep:
            await self._devices.note_offered(caller)
        return new

    async def has_recovery(self, caller: Caller) -> bool:
        person = await self._directory.person_of(caller)
        return person is not None and await self._store.has_recovery(person.id)

    async def offer(self, secret: str, caller: Caller) -> Offer:
        link, own = await self._find(secret), await self._directory.person_of(caller)
        member = await self._directory.memberships.latest_member(link.device)
        maker = member.occupant if member else None
        offer = Offer(maker, link.expires_at is None, own is not None and own.id == link.person)
        if own is None or offer.is_own:
            return offer
        given = await self._held_by(own.id)
        named = [await self._groups.facts_of(caller, code) for code in given[:_GROUPS_NAMED]]
        return offer._replace(groups_given=len(given), named=tuple(filter(None, named)))

    async def use(self, secret: str, caller: Caller, merge: bool) -> None:
        """Whatever can refuse is asked before the link is used up."""
        link, states_of = await self._find(secret), self._directory.memberships.states_of
        own = await self._directory.ensure_person(caller)
        if own.id == link.person:
            return
        if not merge and await self._held_by(own.id):
            raise Refusal(Code.INVALID, "merge")
        unite = partial(_unite, link.person, own.id)
        in_both = sorted((await states_of(own.id)).keys() & (await states_of(link.person)).keys())
        for code in in_both:
            party = None
            with suppress(Refusal):
                party = (await self._cache.current(code)).party
            if party:
                handover.unite(party, link.person, own.id, now_ms())
        if link.expires_at and not await self._store.use_up(link):
            raise Refusal(Code.NOT_FOUND, "device_link", minutes=LINK_MINUTES)
        for code in in_both:
            await self._groups.change(code, unite)
        stale = await self._directory.devices.unite(link.person, own.id, caller.key or "", now_ms())
        await self._cache.changed_in_store(stale)

    async def _find(self, secret: str) -> Link:
        if link := await self._store.find(link_key(secret.lower()), now_ms()):
            return link
        raise Refusal(Code.NOT_FOUND, "device_link", minutes=LINK_MINUTES)

    async def _held_by(self, person: str) -> list[str]:
        states = await self._directory.memberships.states_of(person)
        alone = await self._directory.memberships.own_rooms(person)
        return [code for code, state in states.items() if state != "ended" and code not in alone]


def _unite(person: str, other: str, party: Party, context: Context) -> Party:
    return handover.unite(party, person, other, context.now)
