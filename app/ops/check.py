"""Reading a whole site for damage."""

from contextlib import suppress

from app.domain.errors import Refusal
from app.errors import SetupError
from app.ops.site_database import count_of_rooms, site_database
from app.service.wall_clock import now_ms
from app.store.backup import audit as damage
from app.store.database.connection import Database
from app.store.site.notes import LAST_CHECK, Note, Notes


async def check() -> str:
    async with site_database() as database:
        if faults := database.file and database.file.faults():
            raise SetupError(f"The database file is damaged: {' '.join(faults[0].split())}. Restore a backup.")
        found = await find_and_note(database)
    mended = f"Added the missing results of matches: {found.mended}." if found.mended else ""
    if found.damaged or found.unheld:
        raise SetupError(" ".join(filter(None, (mended, naming(found.damaged), _naming_unheld(found.unheld)))))
    return f"Checked {count_of_rooms(found.rooms)}. Every match is whole. {mended}".strip()


async def find_and_note(database: Database) -> damage.Findings:
    found = await damage.audit(database)
    # A full disk can be checked all the same.
    with suppress(Refusal):
        await damage.note_damaged(database, found.damaged, are_all=True)
        await Notes(database).write(LAST_CHECK, Note(now_ms()))
    return found


def naming(damaged: list[str]) -> str:
    return f"Damage was found in {count_of_rooms(len(damaged))}: {' '.join(damaged)}" if damaged else ""


def _naming_unheld(members: list[tuple[str, int]]) -> str:
    listed = ", ".join(f"member {member} of {code}" for code, member in members)
    return listed and f"Nobody holds {listed}. They can come back with “That's me”, or their host can remove them."
