"""Small facts about the site itself, by name. Each has a time and a text."""

from typing import NamedTuple

from sqlalchemy import bindparam, delete, select

from app.store.database.connection import Database
from app.store.database.schema import notes

LAST_BACKUP, LAST_CHECK, NOTICE, PROBE = "backup", "check", "notice", "probe"
BEFORE_A_FALL = "fall"
_READ = select(notes.c.at, notes.c.value).where(notes.c.name == bindparam("wanted"))


class Note(NamedTuple):
    at: int
    value: str = ""


class Notes:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def read(self, name: str) -> Note | None:
        async with self._database.reading() as connection:
            row = (await connection.execute(_READ, {"wanted": name})).first()
        return Note(*row) if row else None

    async def write(self, name: str, note: Note) -> None:
        async with self._database.writing() as connection:
            await connection.execute(self._database.upsert(notes, "at", "value"), {"name": name, **note._asdict()})

    async def remove(self, prefix: str, before: int = 2**62) -> None:
        async with self._database.writing() as connection:
            await connection.execute(delete(notes).where(notes.c.name.startswith(prefix), notes.c.at < before))
