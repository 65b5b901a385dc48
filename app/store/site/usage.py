"""How much the site is used."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, case, distinct, func, select, text

from app.store.database.connection import Database
from app.store.database.schema import days, groups, matches, presence, processes, rooms

DAY_MS = 86_400_000
_PROCESS_SILENT_MS = 10_000


class Week(NamedTuple):
    began_at: int
    new_rooms: int
    matches: int
    most_people: int
    most_rooms: int


class Usage:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def online(self, now: int) -> tuple[int, int]:
        """How many people have a room open, and how many rooms that is. A party counts as one."""
        running = select(processes.c.id).where(processes.c.seen_at > now - _PROCESS_SILENT_MS)
        is_here = func.coalesce(presence.c.left_at, now) > now - _PROCESS_SILENT_MS
        query = select(func.count(distinct(presence.c.viewer)), func.count(distinct(presence.c.room)))
        async with self._database.reading() as connection:
            people, in_rooms = (await connection.execute(query.where(is_here, presence.c.process.in_(running)))).one()
        return people, in_rooms

    async def note_busiest(self, now: int) -> None:
        people, in_rooms = await self.online(now)
        if people:
            upsert = self._database.insert(days).values(day=now // DAY_MS, people=people, rooms=in_rooms)
            most = {
                name: case((days.c[name] > upsert.excluded[name], days.c[name]), else_=upsert.excluded[name])
                for name in ("people", "rooms")
            }
            async with self._database.writing() as connection:
                await connection.execute(upsert.on_conflict_do_update(days.primary_key, set_=most))

    async def weeks(self, now: int, count: int) -> list[Week]:
        """Spans of seven days, the newest first, which ends with today."""
        tomorrow = now // DAY_MS + 1
        first = tomorrow - 7 * count
        new_rooms = await self._by_day(rooms.c.created_at, first, rooms.c.number == 0)
        played = await self._by_day(matches.c.finished_at, first)
        async with self._database.reading() as connection:
            busiest = (await connection.execute(select(days).where(days.c.day >= first))).all()
        return [
            Week(
                span[0] * DAY_MS,
                sum(new_rooms.get(day, 0) for day in span),
                sum(played.get(day, 0) for day in span),
                max((one.people for one in busiest if one.day in span), default=0),
                max((one.rooms for one in busiest if one.day in span), default=0),
            )
            for span in (range(end - 7, end) for end in range(tomorrow, first, -7))
        ]

    async def stored_rooms(self) -> int:
        async with self._database.reading() as connection:
            return await connection.scalar(select(func.count()).select_from(groups)) or 0

    async def _by_day(self, time: ColumnElement[int], first: int, *only: ColumnElement[bool]) -> dict[int, int]:
        day = (time // DAY_MS).label("day")
        query = select(day, func.count()).where(time >= first * DAY_MS, *only).group_by(text("day"))
        async with self._database.reading() as connection:
            return dict((await connection.execute(query)).all())
