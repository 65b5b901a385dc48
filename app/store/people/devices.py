"""People, and the devices that speak for them. A change returns the codes of the groups that it made stale."""

import secrets
from collections.abc import Iterable
from typing import Any, NamedTuple

from sqlalchemy import Row, bindparam, delete, exists, select, tuple_, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.domain.model.access import Device
from app.store.database.connection import Database
from app.store.database.locks import raise_groups_of
from app.store.database.schema import dailies, devices, grants, invited, links, people, pushes, subscriptions

# Each visit from a messenger may be a new browser, so the one that was used longest ago gives way.
DEVICES_A_PERSON = 20

DEVICES = select(devices, people.c.offered_at).join(people)
_OWNER = select(devices.c.person).where(devices.c.hash == bindparam("key")).correlate(None).scalar_subquery()
_SIBLINGS = DEVICES.where(devices.c.person == _OWNER).order_by(devices.c.added_at)


class Person(NamedTuple):
    id: str
    devices: dict[str, Device]
    last_seen: dict[str, tuple[int, str]]
    """When each device was, and what its browser calls itself."""


def devices_in(rows: Iterable[Row[Any]]) -> dict[str, Device]:
    return {row.hash: Device(row.person, row.added_at, row.told_at, row.offered_at is not None) for row in rows}


class DeviceStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def person_of(self, key: str) -> Person | None:
        async with self._database.reading() as connection:
            rows = (await connection.execute(_SIBLINGS, {"key": key})).all()
        seen = {row.hash: (row.seen_at, row.agent) for row in rows}
        return Person(rows[0].person, devices_in(rows), seen) if rows else None

    async def new_person(self, key: str, agent: str, now: int) -> None:
        """Of two requests that both make one for a device, the first wins."""
        person = secrets.token_hex(16)
        async with self._database.writing() as connection:
            await connection.execute(people.insert(), {"id": person})
            row = {"hash": key, "person": person, "agent": agent, "added_at": now, "seen_at": now, "told_at": now}
            adding = self._database.insert(devices).on_conflict_do_nothing().returning(devices.c.hash)
            if await connection.scalar(adding, row) is None:
                await connection.execute(delete(people).where(people.c.id == person))

    async def note_seen(self, key: str, agent: str, now: int) -> None:
        async with self._database.writing() as connection:
            await connection.execute(update(devices).where(devices.c.hash == key).values(agent=agent, seen_at=now))

    async def note_told(self, person: str, key: str, until: int) -> list[str]:
        async with self._database.writing() as connection:
            stale = await raise_groups_of(connection, [person])
            await connection.execute(update(devices).where(devices.c.hash == key).values(told_at=until))
        return stale

    async def note_offered(self, person: str, now: int) -> list[str]:
        async with self._database.writing() as connection:
            stale = await raise_groups_of(connection, [person])
            await connection.execute(update(people).where(people.c.id == person).values(offered_at=now))
        return stale

    async def sign_out(self, person: str, key: str) -> list[str]:
        async with self._database.writing() as connection:
            stale = await raise_groups_of(connection, [person])
            await _sign_out(connection, person, [key])
        return stale

    async def unite(self, person: str, other: str, key: str, now: int) -> list[str]:
        """The other person's devices and groups become the first's. `key` is the device that asked for it."""
        async with self._database.writing() as connection:
            stale = await raise_groups_of(connection, [person, other])
            shared = select(grants.c.room).where(grants.c.holder == person).correlate(None)
            await connection.execute(delete(grants).where(grants.c.holder == other, grants.c.room.in_(shared)))
            await connection.execute(update(grants).where(grants.c.holder == other).values(holder=person))
            await connection.execute(update(links).where(links.c.person == other).values(person=person))
            played = select(dailies.c.day, dailies.c.game).where(dailies.c.person == person).correlate(None)
            is_new = tuple_(dailies.c.day, dailies.c.game).not_in(played)
            await connection.execute(update(dailies).where(dailies.c.person == other, is_new).values(person=person))
            moving = update(devices).where(devices.c.person == other).values(person=person, added_at=now)
            await connection.execute(moving)
            await connection.execute(update(devices).where(devices.c.hash == key).values(told_at=now, seen_at=now))
            await connection.execute(delete(people).where(people.c.id == other))
            by_use = select(devices.c.hash).where(devices.c.person == person).order_by(devices.c.seen_at.desc())
            await _sign_out(connection, person, list(await connection.scalars(by_use.offset(DEVICES_A_PERSON))))
        return stale

    async def forget(self, person: Person) -> list[str]:
        async with self._database.writing() as connection:
            stale = await raise_groups_of(connection, [person.id])
            await _sign_out(connection, person.id, list(person.devices))
            await connection.execute(delete(grants).where(grants.c.holder == person.id))
            await connection.execute(delete(people).where(people.c.id == person.id))
        await self._database.empty_log()
        return stale

    async def forget_unused(self, before: int) -> None:
        """Those who have no group, and have not been seen since then."""
        is_unused = ~exists().where(grants.c.holder == people.c.id) & ~exists().where(
            devices.c.person == people.c.id, devices.c.seen_at >= before
        )
        is_orphan = (subscriptions.c.room == "") & ~exists().where(devices.c.hash == subscriptions.c.key)
        async with self._database.writing() as connection:
            await connection.execute(delete(people).where(is_unused))
            await connection.execute(delete(subscriptions).where(is_orphan))


async def _sign_out(connection: AsyncConnection, person: str, keys: list[str]) -> None:
    """Their links go with them. If one was the recovery link, a new one is offered."""
    own = select(devices.c.hash).where(devices.c.person == person, devices.c.hash.in_(keys)).correlate(None)
    made_recovery = exists().where(links.c.device.in_(own), links.c.expires_at.is_(None))
    await connection.execute(update(people).where(people.c.id == person, made_recovery).values(offered_at=None))
    endpoints = select(subscriptions.c.endpoint).where(subscriptions.c.key.in_(own))
    await connection.execute(delete(pushes).where(pushes.c.endpoint.in_(endpoints)))
    await connection.execute(delete(subscriptions).where(subscriptions.c.key.in_(own)))
    await connection.execute(delete(invited).where(invited.c.device.in_(own)))
    await connection.execute(delete(devices).where(devices.c.hash.in_(own)))
