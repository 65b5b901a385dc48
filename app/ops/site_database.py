"""What the commands that work on a site's database share."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

from app.config import load_settings
from app.domain.errors import Code, Refusal
from app.errors import SetupError
from app.store.database.connection import Database
from app.store.database.migrate import require_site


@asynccontextmanager
async def site_database(upgraded: bool = True) -> AsyncIterator[Database]:
    """It neither makes nor migrates one: a process of another release may be running on it."""
    async with Database(load_settings().database_url, patient=True) as database:
        with in_words(database):
            if database.file:
                database.file.make_room_to_open()
            await require_site(database, upgraded)
            yield database


@contextmanager
def in_words(database: Database) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        if refusal.code is Code.NO_SUCH_ROOM:
            raise SetupError("A room's code has nine digits." if refusal.cause else "No room has that code.") from None
        if database.was_full_at:
            raise SetupError(f"No space is left on the disk of {database.place}.") from None
        raise SetupError(f"Cannot use the database at {database.place}: {database.last_failure}") from None


def count_of_rooms(count: int) -> str:
    return f"{count} room{'' if count == 1 else 's'}"
