"""Locks, which every transaction takes in one order: people, then groups, then rooms.

SQLite needs none, since a site has one connection to it.
"""

from collections.abc import Collection

from sqlalchemy import bindparam, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.store.database.schema import grants, groups, people

_VERSION = select(groups.c.version).where(groups.c.room == bindparam("code")).with_for_update(read=True)


async def group_is_still_at(connection: AsyncConnection, code: str, version: int) -> bool:
    """If it is, it stays so until the transaction ends. What is written by it then cannot outlast an erasure."""
    return bool(await connection.scalar(_VERSION, {"code": code}) == version)


async def lock_people(connection: AsyncConnection, ids: Collection[str]) -> None:
    await connection.execute(select(people.c.id).where(people.c.id.in_(ids)).order_by(people.c.id).with_for_update())


async def raise_groups_of(connection: AsyncConnection, ids: Collection[str]) -> list[str]:
    """A group is read with its people's devices, so every copy of it is stale once those change."""
    await lock_people(connection, ids)
    theirs = groups.c.room.in_(select(grants.c.room).where(grants.c.holder.in_(ids)))
    locked = select(groups.c.room).where(theirs).order_by(groups.c.room).with_for_update().correlate(None)
    raising = update(groups).where(groups.c.room.in_(locked)).values(version=groups.c.version + 1)
    return list(await connection.scalars(raising.returning(groups.c.room)))
