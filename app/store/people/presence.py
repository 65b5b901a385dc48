"""Who has each room open, as every process reports it."""

from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import bindparam, delete, or_, select, update

from app.domain.model.presence import LastVisit
from app.store.base import Store
from app.store.database.schema import devices, members, presence, processes, rooms
from app.store.talk.activity import count_in


class Visitor(NamedTuple):
    room: str
    viewer: str
    looks_at: str = ""
    """The table whose page is visible. Whoever looks at one is also a visitor with none, which says they are here."""


class Seen(NamedTuple):
    viewer: str
    looks_at: str
    process: str
    left_at: int | None


_SEEN = select(*presence.c[Seen._fields]).where(presence.c.room == bindparam("code"))
_DEVICE_SEEN_EVERY_MS = 60_000
_VISIT = update(members).where(members.c.room == bindparam("code"), members.c.member == bindparam("id"))


class PresenceStore(Store):
    async def read(self, code: str) -> list[Seen]:
        return [Seen(*row) for row in await self._rows(_SEEN, code=code)]

    async def last_visits(self, code: str) -> dict[int, LastVisit]:
        query = select(members.c.member, members.c.seen_at, members.c.next_member).where(members.c.room == code)
        return {member: LastVisit(*visit) for member, *visit in await self._rows(query)}

    async def report(self, process: str, now: int, changes: Mapping[Visitor, int | None]) -> dict[str, int]:
        """Stores this process's comings and goings, by room and viewer. Returns when each process was last seen."""
        beat = self._database.insert(processes).values(id=process, seen_at=now)
        upsert = self._database.insert(presence)
        upsert = upsert.on_conflict_do_update(presence.primary_key, set_={"left_at": upsert.excluded.left_at})
        async with self._database.writing() as connection:
            await connection.execute(beat.on_conflict_do_update(processes.primary_key, set_={"seen_at": now}))
            asked = select(rooms.c.code).where(self._database.among(rooms.c.code, {one.room for one in changes}))
            # A room can be deleted while people have it open.
            if codes := set(await connection.scalars(asked) if changes else ()):
                await count_in(self._database, connection, codes)
                rows = [
                    {**visitor._asdict(), "process": process, "left_at": left_at}
                    for visitor, left_at in changes.items()
                    if visitor.room in codes
                ]
                await connection.execute(upsert, rows)
                came = self._database.among(devices.c.hash, {one.viewer for one in changes})
                due = select(devices.c.hash).where(came, devices.c.seen_at < now - _DEVICE_SEEN_EVERY_MS)
                free = due.with_for_update(skip_locked=True).correlate(None)
                await connection.execute(update(devices).where(devices.c.hash.in_(free)).values(seen_at=now))
            return {row.id: row.seen_at for row in await connection.execute(select(processes))}

    async def note_visits(self, came: Mapping[tuple[str, int], LastVisit]) -> None:
        rows = [
            {"code": code, "id": id_, "seen_at": at, "next_member": next_}
            for (code, id_), (at, next_) in sorted(came.items())
        ]
        await self._write(_VISIT, rows)

    async def forget_before(self, moment: int) -> None:
        async with self._database.writing() as connection:
            await connection.execute(delete(processes).where(processes.c.seen_at < moment))
            gone = or_(presence.c.left_at < moment, presence.c.process.not_in(select(processes.c.id)))
            await connection.execute(delete(presence).where(gone))
