"""A count that rises with each change to a room's chat or presence, so that one cheap read shows whether any came."""

from collections.abc import Iterable

from sqlalchemy import Insert
from sqlalchemy.ext.asyncio import AsyncConnection

from app.store.database.connection import Database
from app.store.database.schema import activity


def count_activity(database: Database) -> Insert:
    """The statement that raises the count. It takes the `room`."""
    first = database.insert(activity).values(count=1)
    return first.on_conflict_do_update(activity.primary_key, set_={"count": activity.c["count"] + 1})


async def count_in(database: Database, connection: AsyncConnection, codes: Iterable[str]) -> None:
    """In order, so that two processes never wait for each other's rows."""
    if rows := [{"room": code} for code in sorted(set(codes))]:
        await connection.execute(count_activity(database), rows)
