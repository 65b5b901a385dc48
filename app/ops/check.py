"""Reading a whole site for damage."""

from contextlib import suppress

from app.domain.errors import Refusal
from app.errors import SetupError
from app.ops.site_database import count_of_rooms, site_database
from app.service.wall_clock import now_ms
from app.store import damage
from app.store.database import Database
from app.store.migrate import stored_revision
from app.store.notes import LAST_CHECK, Note, Notes


async def check() -> str:
    async with site_database() as database:
        await stored_revision(database)
        faults = await damage.file_faults(database)
        rooms, damaged = await find_and_note(database)
    if faults or damaged:
        raise SetupError(" ".join([*(f"The database file is damaged: {fault}." for fault in faults), naming(damaged)]))
    return f"Checked {count_of_rooms(rooms)}. Every match is whole."


async def find_and_note(database: Database) -> tuple[int, list[str]]:
    rooms, damaged = await damage.find_damaged(database)
    # A full disk, or a database that has yet to be upgraded, can be checked all the same.
    with suppress(Refusal):
        await damage.note_damaged(database, damaged, are_all=True)
        await Notes(database).write(LAST_CHECK, Note(now_ms()))
    return rooms, damaged


def naming(damaged: list[str]) -> str:
    return f"Damage was found in {count_of_rooms(len(damaged))}: {' '.join(damaged)}" if damaged else ""
