"""People, and the devices that speak for them."""

import secrets
from typing import NamedTuple

from sqlalchemy import bindparam, delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.store.base import Store
from app.store.database.connection import Database
from app.store.database.schema import devices, people, prompts

PERSON_OF_KEY = select(devices.c.person).where(devices.c.hash == bindparam("key")).correlate(None).scalar_subquery()
_SIBLINGS = select(devices).where(devices.c.person == PERSON_OF_KEY).order_by(devices.c.added_at)


class Device(NamedTuple):
    agent: str
    """What its browser calls itself."""
    added_at: int
    seen_at: int


class Person(NamedTuple):
    id: str
    devices: dict[str, Device]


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
