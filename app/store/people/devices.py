"""People, the devices that speak for them, and the links that add one."""

import secrets
from typing import NamedTuple

from sqlalchemy import bindparam, delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.store.base import Store
from app.store.database.connection import Database
from app.store.database.schema import devices, link_devices, links, people, prompts

PERSON_OF_KEY = select(devices.c.person).where(devices.c.hash == bindparam("key")).correlate(None).scalar_subquery()
_SIBLINGS = select(devices).where(devices.c.person == PERSON_OF_KEY).order_by(devices.c.added_at)
_RECOVERY = select(links.c.hash).where(links.c.expires_at.is_(None))


class Device(NamedTuple):
    agent: str
    """What its browser calls itself."""
    added_at: int
    seen_at: int


class Person(NamedTuple):
    id: str
    devices: dict[str, Device]


class Link(NamedTuple):
    hash: str
    person: str
    expires_at: int | None
    """None for a recovery link, which is not used up."""


async def add_device(database: Database, connection: AsyncConnection, person: str, key: str, new: Device) -> bool:
    """False if it is somebody's already."""
    adding = database.insert(devices).on_conflict_do_nothing().returning(devices.c.hash)
    return await connection.scalar(adding, {"hash": key, "person": person, **new._asdict()}) is not None


class DeviceStore(Store):
    async def person_of(self, key: str) -> Person | None:
        rows = await self._rows(_SIBLINGS, key=key)
        own = {row.hash: Device(row.agent, row.added_at, row.seen_at) for row in rows}
        return Person(rows[0].person, own) if rows else None

    async def new_person(self, key: str, agent: str, now: int) -> None:
        """Of two requests that both make one for a device, the first wins."""
        person = secrets.token_hex(16)
        async with self._database.writing() as connection:
            await connection.execute(people.insert(), {"id": person})
            if await add_device(self._database, connection, person, key, Device(agent, now, now)):
                await connection.execute(prompts.insert(), {"device": key, "kind": "recovery", "since": now})
            else:
                await connection.execute(delete(people).where(people.c.id == person))

    async def note_seen(self, key: str, agent: str, now: int) -> None:
        await self._write(update(devices).where(devices.c.hash == key).values(agent=agent, seen_at=now))

    async def find_link(self, key: str, now: int) -> Link | None:
        is_valid = links.c.expires_at.is_(None) | (links.c.expires_at > now)
        rows = await self._rows(select(links).where(links.c.hash == key, is_valid))
        return Link(*rows[0]) if rows else None

    async def has_recovery(self, person: str) -> bool:
        return bool(await self._rows(_RECOVERY.where(links.c.person == person)))

    async def devices_that_know_recovery(self, person: str) -> set[str]:
        query = select(link_devices.c.device).where(link_devices.c.link.in_(_RECOVERY.where(links.c.person == person)))
        return {key for (key,) in await self._rows(query)}
