"""The links that add a device to a person."""

from typing import NamedTuple

from sqlalchemy import select

from app.store.base import Store
from app.store.database.schema import link_devices, links

_RECOVERY = select(links.c.hash).where(links.c.expires_at.is_(None))


class Link(NamedTuple):
    hash: str
    person: str
    expires_at: int | None
    """None for a recovery link, which is not used up."""


class LinkStore(Store):
    async def find(self, key: str, now: int) -> Link | None:
        is_valid = links.c.expires_at.is_(None) | (links.c.expires_at > now)
        rows = await self._rows(select(links).where(links.c.hash == key, is_valid))
        return Link(*rows[0]) if rows else None

    async def has_recovery(self, person: str) -> bool:
        return bool(await self._rows(_RECOVERY.where(links.c.person == person)))

    async def devices_that_know_recovery(self, person: str) -> set[str]:
        query = select(link_devices.c.device).where(link_devices.c.link.in_(_RECOVERY.where(links.c.person == person)))
        return {key for (key,) in await self._rows(query)}
