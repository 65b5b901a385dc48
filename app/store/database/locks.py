"""Locks, which every transaction takes in one order: people, then groups, then rooms.

SQLite needs none, since a site has one connection to it.
"""

from collections.abc import Collection

from sqlalchemy import ColumnElement, bindparam, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.store.database.schema import grants, groups, people, rooms

_VERSION = select(groups.c.version).where(groups.c.room == bindparam("code")).with_for_update(read=True)


class Overtaken(Exception):
    """What a transaction was decided on is no longer so. It is rolled back, and decided afresh."""


def require(is_current: object) -> None:
    if not is_current:
        raise Overtaken


async def group_is_still_at(connection: AsyncConnection, code: str, version: int) -> bool:
    """If it is, it stays so until the transaction ends. What is written by it then cannot outlast an erasure."""
    return bool(await connection.scalar(_VERSION, {"code": code}) == version)


async def lock_people(connection: AsyncConnection, ids: Collection[str]) -> None:
    await connection.execute(select(people.c.id).where(people.c.id.in_(ids)).order_by(people.c.id).with_for_update())


async def lock_with_groups(connection: AsyncConnection, ids: Collection[str], codes: Collection[str]) -> None:
    """These people, all their groups, and these rooms."""
    await lock_people(connection, ids)
    await connection.execute(select(groups.c.room).where(_is_of(ids)).order_by(groups.c.room).with_for_update())
    in_order = select(rooms.c.code).where(rooms.c.code.in_(codes)).order_by(rooms.c.code)
    await connection.execute(in_order.with_for_update(key_share=True))


async def raise_groups_of(connection: AsyncConnection, ids: Collection[str]) -> None:
    """A group is read with its people's devices, so every copy of it is stale once those change."""
    await connection.execute(update(groups).where(_is_of(ids)).values(version=groups.c.version + 1))


def _is_of(ids: Collection[str]) -> ColumnElement[bool]:
    return groups.c.room.in_(select(grants.c.room).where(grants.c.holder.in_(ids)))
