"""The private links that add a device to a person."""

import secrets
from functools import partial
from typing import NamedTuple

from app.domain.errors import Code, Refusal
from app.domain.group import handover
from app.domain.group.guest_links import LINK_MINUTES
from app.domain.match.occupant import Occupant
from app.domain.model.action import Context
from app.domain.model.party import Party
from app.domain.views.room_view import RoomView
from app.service.me.groups import GROUPS_NAMED, OwnGroups
from app.service.people.callers import Caller, link_key
from app.service.rooms.visit import Shared
from app.service.rooms.write_path import attempts
from app.service.wall_clock import now_ms
from app.store.database.connection import Database
from app.store.parties.person_steps import PersonSteps
from app.store.people.devices import Device
from app.store.people.links import Link, LinkStore


class NewLink(NamedTuple):
    secret: str
    expires_at: int | None

    def of(self, person: str) -> Link:
        return Link(link_key(self.secret), person, self.expires_at)


def new_link(keep: bool) -> NewLink:
    # Letters and digits alone, since a messenger takes a dash or an underscore at a link's end for markup.
    return NewLink(secrets.token_hex(16), None if keep else now_ms() + 60_000 * LINK_MINUTES)


class Offer(NamedTuple):
    """What a link would do for the device that has opened it."""

    maker: Occupant | None
    is_recovery: bool
    is_own: bool
    groups_given: int = 0
    """How many groups the link's maker would gain."""
    named: tuple[RoomView, ...] = ()


class DeviceLinks:
    def __init__(self, database: Database, shared: Shared, groups: OwnGroups) -> None:
        _, self._writes, self._limits, self._directory = shared
        self._store, self._steps, self._groups = LinkStore(database), PersonSteps(database), groups

    async def make(self, caller: Caller, keep: bool) -> NewLink:
        self._limits.spend("joins", caller.address)
        new = new_link(keep)
        for _ in attempts():
            await self._directory.ensure_person(caller)
            if own := await self._directory.holdings(caller):
                adding = partial(self._steps.add_link, own, caller.key or "", new.of(own.id))
                if await self._writes.commit_for([own], step=adding):
                    break
        return new

    async def offer(self, secret: str, caller: Caller) -> Offer:
        link, own = await self._find(secret), await self._directory.holdings(caller)
        member = await self._directory.memberships.latest_member(link.person)
        maker = member.occupant if member else None
        offer = Offer(maker, link.expires_at is None, own is not None and own.id == link.person)
        if own is None or offer.is_own:
            return offer
        named = [await self._groups.view_of(caller, code) for code in own.groups[:GROUPS_NAMED]]
        return offer._replace(groups_given=len(own.groups), named=tuple(filter(None, named)))

    async def use(self, secret: str, caller: Caller, merge: bool) -> None:
        if caller.cookie is None or (key := caller.key) is None:
            raise Refusal(Code.INVALID, "cookies")
        for _ in attempts():
            own, link = await self._directory.holdings(caller), await self._find(secret)
            maker = await self._directory.memberships.holdings("", or_person=link.person)
            if maker is None or link.hash not in maker.links or (key in maker.devices) != (own == maker):
                continue
            people, rules = [maker], []
            if own and own != maker:
                if own.groups and not merge:
                    raise Refusal(Code.INVALID, "merge")
                in_both = await self._groups.parties(own.grants.keys() & maker.grants.keys())
                people, rules = [maker, own], [(one, partial(_unite, maker.id, own.id)) for one in in_both]
            using = partial(self._steps.use_link, link, maker, own, key, Device(caller.agent, now := now_ms(), now))
            if await self._writes.commit_for(people, rules, using):
                return

    async def _find(self, secret: str) -> Link:
        if link := await self._store.find(link_key(secret.lower()), now_ms()):
            return link
        raise Refusal(Code.NOT_FOUND, "device_link", minutes=LINK_MINUTES)


def _unite(person: str, other: str, party: Party, context: Context) -> Party:
    return handover.unite(party, person, other, context.now)
