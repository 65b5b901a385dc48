"""What the commands that work on a site's database share."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from app.config import load_settings
from app.domain.errors import Code, Refusal
from app.errors import SetupError
from app.store.database import Database


@asynccontextmanager
async def site_database() -> AsyncIterator[Database]:
    async with Database(load_settings().database_url, patient=True) as database:
        try:
            yield database
        except Refusal as refusal:
            if refusal.code is Code.NO_SUCH_ROOM:
                raise SetupError("No room has that code.") from None
            raise SetupError(f"Cannot use the database at {database.place}: {database.last_failure}") from None


def count_of_rooms(count: int) -> str:
    return f"{count} room{'' if count == 1 else 's'}"
