"""Small facts about the site itself, by name. Each has a time and a text."""

from typing import NamedTuple

from sqlalchemy import bindparam, delete, select

from app.store.base import Store
from app.store.database.schema import notes

LAST_BACKUP, LAST_CHECK, NOTICE, PROBE = "backup", "check", "notice", "probe"
BEFORE_A_FALL = "fall"
_READ = select(notes.c.at, notes.c.value).where(notes.c.name == bindparam("wanted"))


class Note(NamedTuple):
    at: int
    value: str = ""


class Notes(Store):
    async def read(self, name: str) -> Note | None:
        return Note(*rows[0]) if (rows := await self._rows(_READ, wanted=name)) else None

    async def write(self, name: str, note: Note) -> None:
        await self._write(self._database.upsert(notes, "at", "value"), {"name": name, **note._asdict()})

    async def remove(self, prefix: str, before: int = 2**62) -> None:
        await self._write(delete(notes).where(notes.c.name.startswith(prefix), notes.c.at < before))
