"""When each room next needs a server, kept in the database so that it outlasts any process."""

from typing import NamedTuple

from sqlalchemy import case, func, select, update

from app.store.database import Database
from app.store.tables import pulse, rooms

# A process that claims a room and dies leaves it to the others after this long.
_LEASE_MS = 3000
_ROOMS_PER_SWEEP = 200

_OUTLOOK = select(
    *(select(func.min(time)).where(time.is_not(None)).scalar_subquery() for time in (rooms.c.wake_at, rooms.c.deadline))
)


class Alarm(NamedTuple):
    wake_at: int | None = None
    deadline: int | None = None


class Alarms:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def outlook(self) -> tuple[int | None, bool]:
        """The earliest alarm, and whether any clock is running."""
        async with self._database.reading() as connection:
            row = (await connection.execute(_OUTLOOK)).one()
        return row[0], row[1] is not None

    async def beat(self, now: int, outage_ms: int) -> int:
        """Notes that a server is up, and returns when the last gap of `outage_ms` between beats ended."""
        ended = case((pulse.c.beat_at < now - outage_ms, now), else_=pulse.c.outage_ended_at)
        # A machine whose clock is behind must not make the others see a gap.
        latest = case((pulse.c.beat_at < now, now), else_=pulse.c.beat_at)
        upsert = self._database.insert(pulse).values(id=1, beat_at=now, outage_ended_at=now)
        upsert = upsert.on_conflict_do_update(index_elements=["id"], set_={"beat_at": latest, "outage_ended_at": ended})
        async with self._database.writing() as connection:
            outage_ended_at: int = (await connection.execute(upsert.returning(pulse.c.outage_ended_at))).scalar_one()
            if outage_ended_at == now:
                await connection.execute(update(rooms).where(rooms.c.deadline.is_not(None)).values(wake_at=now))
        return outage_ended_at

    async def claim(self, now: int) -> list[str]:
        """The rooms that are due. No other process is given them until their lease is up."""
        is_due = rooms.c.wake_at <= now
        earliest = select(rooms.c.code).where(is_due).order_by(rooms.c.wake_at).limit(_ROOMS_PER_SWEEP)
        until = case((rooms.c.deadline.between(now + 1, now + _LEASE_MS), rooms.c.deadline), else_=now + _LEASE_MS)
        claim = update(rooms).where(rooms.c.code.in_(earliest.with_for_update(skip_locked=True)), is_due)
        async with self._database.writing() as connection:
            return list(await connection.scalars(claim.values(wake_at=until).returning(rooms.c.code)))
