"""Whether any server was up. A gap between beats, over all processes, is an outage: nobody could have moved."""

from sqlalchemy import bindparam, delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.domain.match.clock import CLOCKS_AGREE_WITHIN_MS, Outage
from app.store.base import Store
from app.store.database.schema import heartbeat, outages, pushes, rooms, totals

_EVERY_ROOM = ""
# Longer than any turn.
_OUTAGES_KEPT_MS = 30 * 86_400_000
_ON_TIME = (
    update(heartbeat)
    .where(heartbeat.c.beat_at.between(bindparam("since"), bindparam("now")))
    .values(beat_at=bindparam("now"))
)


class Heartbeat(Store):
    async def beat(self, now: int, expected_within_ms: int) -> None:
        """A clock that was set forward looks like an outage, and so times nobody out."""
        async with self._database.writing() as connection:
            if (await connection.execute(_ON_TIME, {"now": now, "since": now - expected_within_ms})).rowcount:
                return
            last = await connection.scalar(select(heartbeat.c.beat_at).with_for_update())
            if last is None:
                await connection.execute(
                    self._database.insert(heartbeat).values(id=1, beat_at=now).on_conflict_do_nothing()
                )
            elif last > now + CLOCKS_AGREE_WITHIN_MS:
                await _forget_the_future(connection, now)
            elif last < now - expected_within_ms:
                await connection.execute(delete(outages).where(outages.c.ended_at < last - _OUTAGES_KEPT_MS))
                await connection.execute(insert(outages).values(room=_EVERY_ROOM, began_at=last, ended_at=now))
                await connection.execute(update(rooms).where(rooms.c.deadline.is_not(None)).values(wake_at=now))
            # A machine whose clock is a little behind must not make the others see a gap.
            if last is not None and not now <= last <= now + CLOCKS_AGREE_WITHIN_MS:
                await connection.execute(update(heartbeat).values(beat_at=now))

    async def outages_of(self, code: str, since: int) -> list[Outage]:
        query = select(outages.c.began_at, outages.c.ended_at).where(
            outages.c.room.in_((_EVERY_ROOM, code)), outages.c.ended_at > since
        )
        return [Outage(*row) for row in await self._rows(query)]


async def _forget_the_future(connection: AsyncConnection, now: int) -> None:
    """The clock was set back, so every alarm would ring late."""
    await connection.execute(update(rooms).where(rooms.c.wake_at.is_not(None)).values(wake_at=now))
    await connection.execute(update(pushes).where(pushes.c.due_at > now).values(due_at=now))
    await connection.execute(delete(outages).where(outages.c.ended_at > now))
    await connection.execute(delete(totals).where(totals.c.until > now))
