"""Each room's chat."""

from collections.abc import Collection
from typing import get_args

from sqlalchemy import ColumnElement, Delete, bindparam, delete, select, union
from sqlalchemy.ext.asyncio import AsyncConnection

from app.domain.commands import Reaction
from app.domain.match.occupant import Occupant
from app.domain.talk.chat import LINES_SHOWN, Channel, Line
from app.store.base import Store
from app.store.database.connection import Database
from app.store.database.locks import group_is_still_at
from app.store.database.schema import activity, chat, rooms
from app.store.talk.activity import count_activity, count_in

# Every visit asks this, and building it costs more than running it.
_NEWEST = select(chat).where(chat.c.room == bindparam("code")).order_by(chat.c.number.desc()).limit(LINES_SHOWN)
_LINES = union(
    *(
        newest.where(chat.c.audience == one).subquery().select()
        for one in get_args(Channel)
        for newest in (_NEWEST, _NEWEST.where(chat.c.text.is_not(None)))
    )
)

LINES_KEPT = 200


def _trimming(kind: ColumnElement[bool]) -> Delete:
    alike = (chat.c.room == bindparam("code"), chat.c.audience == bindparam("readers"), kind)
    oldest_kept = select(chat.c.number).where(*alike).order_by(chat.c.number.desc()).offset(LINES_KEPT - 1).limit(1)
    return delete(chat).where(*alike, chat.c.number < oldest_kept.correlate(None).scalar_subquery())


_TRIM_WORDS, _TRIM_REACTIONS = _trimming(chat.c.text.is_not(None)), _trimming(chat.c.text.is_(None))


class ChatStore(Store):
    async def add(self, party: str, code: str, line: Line, now: int) -> bool:
        """False if the group has changed since, for the speaker may have been muted or erased."""
        speaker = {"member": line.speaker.member, "name": line.speaker.name, "face": line.speaker.face}
        row = {"room": code, "audience": line.audience, "at": now, "text": line.text, "reaction": line.reaction}
        row["kept_from"] = None if line.kept_from is None else " ".join(map(str, line.kept_from))
        next_number = count_activity(self._database).returning(activity.c["count"])
        async with self._database.writing() as connection:
            if not await group_is_still_at(connection, party, line.as_of):
                return False
            number = await connection.scalar(next_number, {"room": code})
            await connection.execute(chat.insert(), {**row, **speaker, "number": number, "as_of": line.as_of})
            trim = _TRIM_REACTIONS if line.reaction else _TRIM_WORDS
            await connection.execute(trim, {"code": code, "readers": line.audience})
        return True

    async def delete(self, code: str, number: int) -> None:
        async with self._database.writing() as connection:
            await connection.execute(count_activity(self._database), {"room": code})
            await connection.execute(delete(chat).where(chat.c.room == code, chat.c.number == number))
        await self._database.empty_log()

    async def read(self, code: str) -> tuple[Line, ...]:
        """Each audience's newest lines and newest words, so that neither a crowd nor reactions push talk out."""
        rows = sorted(await self._rows(_LINES, code=code), key=lambda row: row.number)
        return tuple(
            Line(
                row.number,
                Occupant(row.member, row.name, row.face, None),
                row.audience,
                row.text,
                row.reaction and Reaction(row.reaction),
                None if row.kept_from is None else tuple(map(int, row.kept_from.split())),
                row.as_of,
                row.at,
            )
            for row in rows
        )


async def delete_lines_of(
    database: Database, connection: AsyncConnection, party: str, members: Collection[int]
) -> None:
    """At every table."""
    in_party = select(rooms.c.code).where(rooms.c.party == party)
    deleting = delete(chat).where(chat.c.room.in_(in_party), chat.c.member.in_(members)).returning(chat.c.room)
    await count_in(database, connection, await connection.scalars(deleting))
