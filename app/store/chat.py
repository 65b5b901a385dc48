"""Chat and presence."""

from collections.abc import Mapping
from typing import get_args

from sqlalchemy import bindparam, delete, or_, select, union_all

from app.domain.room.chat import LINES_SHOWN, Audience, Line
from app.domain.room.group import Occupant
from app.store.database import Database
from app.store.tables import chat, presence, processes, rooms, stirs

Seen = tuple[str, str, int | None]
"""A viewer, the process that saw them, and when they left it."""

# Every visit asks these, and building them costs more than running them.
_STIRS = select(stirs.c["count"]).where(stirs.c.room == bindparam("code"))
_SEEN = select(presence.c.viewer, presence.c.process, presence.c.left_at).where(presence.c.room == bindparam("code"))
_NEWEST = select(chat).where(chat.c.room == bindparam("code")).order_by(chat.c.number.desc()).limit(LINES_SHOWN)
_LINES = union_all(*(_NEWEST.where(chat.c.audience == one).subquery().select() for one in get_args(Audience)))


class TalkStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        first_stir = database.insert(stirs).values(count=1)
        self._stir = first_stir.on_conflict_do_update(stirs.primary_key, set_={"count": stirs.c["count"] + 1})

    async def stirs(self, code: str) -> int:
        async with self._database.reading() as connection:
            return await connection.scalar(_STIRS, {"code": code}) or 0

    async def say(self, code: str, line: Line, now: int) -> None:
        speaker = {"member": line.speaker.member, "name": line.speaker.name, "face": line.speaker.face}
        row = {"room": code, "audience": line.audience, "at": now, "text": line.text, "reaction": line.reaction}
        async with self._database.writing() as connection:
            number = await connection.scalar(self._stir.returning(stirs.c["count"]), {"room": code})
            await connection.execute(chat.insert(), {**row, **speaker, "number": number})

    async def unsay(self, code: str, member: int) -> None:
        async with self._database.writing() as connection:
            await connection.execute(self._stir, {"room": code})
            await connection.execute(delete(chat).where(chat.c.room == code, chat.c.member == member))

    async def read(self, code: str) -> tuple[tuple[Line, ...], list[Seen]]:
        """The newest lines of each audience, so that spectators cannot talk the players' lines off their screens."""
        room = {"code": code}
        async with self._database.reading() as connection:
            rows = sorted(await connection.execute(_LINES, room), key=lambda row: row.number)
            viewers = [(viewer, process, left) for viewer, process, left in await connection.execute(_SEEN, room)]
        lines = (Line(r.number, Occupant(r.member, r.name, r.face, None), r.audience, r.text, r.reaction) for r in rows)
        return tuple(lines), viewers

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
                await connection.execute(self._stir, [{"room": code} for code in sorted(codes)])
                rows = [
                    {"room": code, "viewer": viewer, "process": process, "left_at": left_at}
                    for (code, viewer), left_at in changes.items()
                    if code in codes
                ]
                await connection.execute(upsert, rows)
            return {row.id: row.seen_at for row in await connection.execute(select(processes))}

    async def forget_before(self, moment: int) -> None:
        async with self._database.writing() as connection:
            await connection.execute(delete(processes).where(processes.c.seen_at < moment))
            gone = or_(presence.c.left_at < moment, presence.c.process.not_in(select(processes.c.id)))
            await connection.execute(delete(presence).where(gone))
