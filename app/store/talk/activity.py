"""A count that rises with each change to a room's chat or presence, so that one cheap read shows whether any came."""

from sqlalchemy import Insert, bindparam, select

from app.store.database.connection import Database
from app.store.database.schema import activity

_COUNT = select(activity.c["count"], activity.c.slips).where(activity.c.room == bindparam("code"))


def count_activity(database: Database) -> Insert:
    """The statement that raises the count. It takes the `room`."""
    first = database.insert(activity).values(count=1)
    return first.on_conflict_do_update(activity.primary_key, set_={"count": activity.c["count"] + 1})


async def activity_counts(database: Database, code: str) -> tuple[int, int]:
    """That count, and the count of the audience's slips."""
    async with database.reading() as connection:
        row = (await connection.execute(_COUNT, {"code": code})).first()
    return (row[0], row[1]) if row else (0, 0)
