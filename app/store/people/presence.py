"""Who has each room open, as every process reports it."""

from collections.abc import Mapping

from sqlalchemy import bindparam, delete, or_, select, update

from app.domain.model.presence import LastVisit
from app.store.database.connection import Database
from app.store.database.schema import members, presence, processes, rooms
from app.store.talk.activity import count_activity

Seen = tuple[str, str, int | None]
"""A viewer, the process that saw them, and when they left it."""

_SEEN = select(presence.c.viewer, presence.c.process, presence.c.left_at).where(presence.c.room == bindparam("code"))
_VISIT = update(members).where(members.c.room == bindparam("code"), members.c.member == bindparam("id"))


class PresenceStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def read(self, code: str) -> list[Seen]:
        async with self._database.reading() as connection:
            return [
                (viewer, process, left) for viewer, process, left in await connection.execute(_SEEN, {"code": code})
            ]

    async def last_visits(self, code: str) -> dict[int, LastVisit]:
        query = select(members.c.member, members.c.seen_at, members.c.next_member).where(members.c.room == code)
        async with self._database.reading() as connection:
            return {member: LastVisit(*visit) for member, *visit in await connection.execute(query)}

    async def report(self, process: str, now: int, changes: Mapping[tuple[str, str], int | None]) -> dict[str, int]:
        """Stores this process's comings and goings, by room and viewer. Returns when each process was last seen."""
        beat = self._database.insert(processes).values(id=process, seen_at=now)
        upsert = self._database.insert(presence)
        upsert = upsert.on_conflict_do_update(presence.primary_key, set_={"left_at": upsert.excluded.left_at})
        async with self._database.writing() as connection:
            await connection.execute(beat.on_conflict_do_update(processes.primary_key, set_={"seen_at": now}))
            asked = select(rooms.c.code).where(self._database.among(rooms.c.code, {code for code, _ in changes}))
            # A room can be deleted while people have it open.
            if codes := set(await connection.scalars(asked) if changes else ()):
                # In order, so that two processes never wait for each other's rows.
                await connection.execute(count_activity(self._database), [{"room": code} for code in sorted(codes)])
                rows = [
                    {"room": code, "viewer": viewer, "process": process, "left_at": left_at}
                    for (code, viewer), left_at in changes.items()
                    if code in codes
                ]
                await connection.execute(upsert, rows)
            return {row.id: row.seen_at for row in await connection.execute(select(processes))}

    async def note_visits(self, came: Mapping[tuple[str, int], LastVisit]) -> None:
        rows = [
            {"code": code, "id": id_, "seen_at": at, "next_member": next_}
            for (code, id_), (at, next_) in sorted(came.items())
        ]
        async with self._database.writing() as connection:
            await connection.execute(_VISIT, rows)

    async def forget_before(self, moment: int) -> None:
        async with self._database.writing() as connection:
            await connection.execute(delete(processes).where(processes.c.seen_at < moment))
            gone = or_(presence.c.left_at < moment, presence.c.process.not_in(select(processes.c.id)))
            await connection.execute(delete(presence).where(gone))
