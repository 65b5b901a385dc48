"""A count that rises with each change to a room's chat or presence, so that one cheap read shows whether any came."""

from sqlalchemy import Insert, bindparam, select

from app.store.database import Database
from app.store.tables import activity

_COUNT = select(activity.c["count"]).where(activity.c.room == bindparam("code"))


def count_activity(database: Database) -> Insert:
    """The statement that raises the count. It takes the `room`."""
    first = database.insert(activity).values(count=1)
    return first.on_conflict_do_update(activity.primary_key, set_={"count": activity.c["count"] + 1})


async def activity_count(database: Database, code: str) -> int:
    async with database.reading() as connection:
        return await connection.scalar(_COUNT, {"code": code}) or 0
