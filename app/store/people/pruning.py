"""Forgetting the people who have nothing left here."""

from sqlalchemy import delete, exists, select

from app.progress import progress
from app.store.database.connection import Database
from app.store.database.schema import dailies, devices, grants, people, subscriptions

_AT_ONCE = 200


async def forget_unused_people(database: Database, seen_before: int, streak_day: int) -> None:
    """Those with no group, no visit since then, and no daily deal from `streak_day` on, whose streak may be alive."""
    is_unused = (
        ~exists().where(grants.c.holder == people.c.id)
        & ~exists().where(devices.c.person == people.c.id, devices.c.seen_at >= seen_before)
        & ~exists().where(dailies.c.person == people.c.id, dailies.c.day >= streak_day)
    )
    is_orphan = (subscriptions.c.room == "") & ~exists().where(devices.c.hash == subscriptions.c.key)
    async with database.reading() as connection:
        unused = list(await connection.scalars(select(people.c.id).where(is_unused)))
    with progress("Forgetting people who have no group", len(unused)) as so_far:
        # In small transactions, so that games go on. Each asks again, since someone may have come back meanwhile.
        while some := unused[so_far.done : so_far.done + _AT_ONCE]:
            async with database.writing() as connection:
                await connection.execute(delete(people).where(database.among(people.c.id, some), is_unused))
            so_far.done += len(some)
    async with database.writing() as connection:
        await connection.execute(delete(subscriptions).where(is_orphan))
    await database.empty_log()
