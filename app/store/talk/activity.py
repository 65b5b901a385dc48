"""A count that rises with each change to a room's chat or presence, so that one cheap read shows whether any came."""

from sqlalchemy import Insert

from app.store.database.connection import Database
from app.store.database.schema import activity


def count_activity(database: Database) -> Insert:
    """The statement that raises the count. It takes the `room`."""
    first = database.insert(activity).values(count=1)
    return first.on_conflict_do_update(activity.primary_key, set_={"count": activity.c["count"] + 1})
