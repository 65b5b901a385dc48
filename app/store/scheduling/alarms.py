"""When each room next needs a server, kept in the database so that it outlasts any process."""

from typing import NamedTuple

from sqlalchemy import case, func, select, update

from app.store.base import Store
from app.store.database.schema import rooms

# A process that claims a room and dies leaves it to the others after this long.
_LEASE_MS = 3000
ROOMS_AT_ONCE = 200

_EARLIEST = select(func.min(rooms.c.wake_at)).where(rooms.c.wake_at.is_not(None))


class Alarm(NamedTuple):
    wake_at: int | None = None
    deadline: int | None = None
    waits_for: str | None = None


class Alarms(Store):
    async def earliest(self) -> int | None:
        return await self._value(_EARLIEST)

    async def put_back(self, code: str, version: int, alarm: Alarm) -> None:
        """For a room that was woken and had nothing to do. One that has moved on has set its own alarm."""
        await self._write(update(rooms).where(rooms.c.code == code, rooms.c.version == version), alarm._asdict())

    async def claim(self, now: int, most: int = ROOMS_AT_ONCE) -> list[str]:
        """The rooms that are due. No other process is given them until their lease is up."""
        is_due = rooms.c.wake_at <= now
        # After an outage every clock is due at once, and the nearest deadlines matter most.
        earliest = select(rooms.c.code).where(is_due).order_by(func.coalesce(rooms.c.deadline, 0)).limit(most)
        until = case((rooms.c.deadline.between(now + 1, now + _LEASE_MS), rooms.c.deadline), else_=now + _LEASE_MS)
        claim = update(rooms).where(rooms.c.code.in_(earliest.with_for_update(skip_locked=True)), is_due)
        async with self._database.writing() as connection:
            return list(await connection.scalars(claim.values(wake_at=until).returning(rooms.c.code)))
