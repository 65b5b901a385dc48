"""The links that add a device to a person."""

from typing import NamedTuple

from sqlalchemy import select

from app.store.database.connection import Database
from app.store.database.schema import link_devices, links

_RECOVERY = select(links.c.hash).where(links.c.expires_at.is_(None))


class Link(NamedTuple):
    hash: str
    person: str
    expires_at: int | None
    """None for a recovery link, which is not used up."""


class LinkStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def find(self, key: str, now: int) -> Link | None:
        is_valid = links.c.expires_at.is_(None) | (links.c.expires_at > now)
        async with self._database.reading() as connection:
            row = (await connection.execute(select(links).where(links.c.hash == key, is_valid))).first()
        return Link(*row) if row else None

    async def has_recovery(self, person: str) -> bool:
        async with self._database.reading() as connection:
            return await connection.scalar(_RECOVERY.where(links.c.person == person)) is not None

    async def devices_that_know_recovery(self, person: str) -> set[str]:
        query = select(link_devices.c.device).where(link_devices.c.link.in_(_RECOVERY.where(links.c.person == person)))
        async with self._database.reading() as connection:
            return set(await connection.scalars(query))
