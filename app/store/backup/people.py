"""The people of the rooms that are restored. Those whom the site knows keep the devices that they have now."""

from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from app.store.backup.saving import OF_PEOPLE
from app.store.database.schema import devices, grants, metadata, people


class RestoredPeople(NamedTuple):
    same_as: dict[str, str]
    """Who a person of the backup has become since, by adding a device."""
    devices: set[str]
    """Those that the site gained."""


async def copy_people(source: AsyncConnection, target: AsyncConnection, codes: set[str]) -> RestoredPeople:
    wanted = {holder for code, holder in await source.execute(select(grants.c.room, grants.c.holder)) if code in codes}
    wanted -= set(await target.scalars(select(people.c.id)))
    owners = select(devices.c.hash, devices.c.person)
    now, then = dict((await target.execute(owners)).all()), dict((await source.execute(owners)).all())
    same_as = {person: now[key] for key, person in then.items() if person in wanted and key in now}
    wanted -= same_as.keys()
    gained = {key for key, person in then.items() if person in wanted}
    for table in map(metadata.tables.__getitem__, OF_PEOPLE):
        stored = (await source.execute(select(table))).mappings()
        rows = [
            dict(row) for row in stored if row.get("person", row.get("id")) in wanted or row.get("device") in gained
        ]
        if rows:
            await target.execute(table.insert(), rows)
    return RestoredPeople(same_as, gained)
