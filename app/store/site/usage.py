"""How much the site is used."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, case, distinct, func, select, text

from app.store.base import Store
from app.store.database.schema import days, groups, matches, presence, processes, rooms

DAY_MS = 86_400_000
_PROCESS_SILENT_MS = 10_000


class Week(NamedTuple):
    began_at: int
    new_rooms: int
    matches: int
    most_people: int
    most_rooms: int


class Usage(Store):
    async def online(self, now: int) -> tuple[int, int]:
        """How many people have a room open, and how many rooms that is. A party counts as one."""
        running = select(processes.c.id).where(processes.c.seen_at > now - _PROCESS_SILENT_MS)
        is_here = func.coalesce(presence.c.left_at, now) > now - _PROCESS_SILENT_MS
        query = select(func.count(distinct(presence.c.viewer)), func.count(distinct(presence.c.room)))
        ((people, in_rooms),) = await self._rows(query.where(is_here, presence.c.process.in_(running)))
        return people, in_rooms

    async def note_busiest(self, now: int) -> None:
        people, in_rooms = await self.online(now)
        if people:
            upsert = self._database.insert(days).values(day=now // DAY_MS, people=people, rooms=in_rooms)
            most = {
                name: case((days.c[name] > upsert.excluded[name], days.c[name]), else_=upsert.excluded[name])
                for name in ("people", "rooms")
            }
            await self._write(upsert.on_conflict_do_update(days.primary_key, set_=most))

    async def weeks(self, now: int, count: int) -> list[Week]:
        """Spans of seven days, the newest first, which ends with today."""
        tomorrow = now // DAY_MS + 1
        first = tomorrow - 7 * count
        new_rooms = await self._by_day(rooms.c.created_at, first, rooms.c.number == 0)
        played = await self._by_day(matches.c.finished_at, first)
        busiest = await self._rows(select(days).where(days.c.day >= first))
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
        return await self._value(select(func.count()).select_from(groups)) or 0

    async def _by_day(self, time: ColumnElement[int], first: int, *only: ColumnElement[bool]) -> dict[int, int]:
        day = (time // DAY_MS).label("day")
        query = select(day, func.count()).where(time >= first * DAY_MS, *only).group_by(text("day"))
        return dict(await self._rows(query))
