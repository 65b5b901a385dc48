"""What `dorehami doctor` cannot see from outside. Anyone may ask, so it is told only roughly."""

from typing import Literal

from app.service.wall_clock import now_ms
from app.store.database import space
from app.store.database.connection import Database
from app.store.site.notes import LAST_BACKUP, Notes
from app.store.site.usage import DAY_MS

FreeSpace = Literal["enough", "low", "short", "unknown"]

_LOW_BYTES = 10**9


async def days_since_backup(database: Database) -> int | None:
    backup = await Notes(database).read(LAST_BACKUP)
    return None if backup is None else max(0, (now_ms() - backup.at) // DAY_MS)


async def free_space(database: Database) -> FreeSpace:
    if (free := await space.bytes_free(database)) is None:
        return "unknown"
    if free >= _LOW_BYTES:
        return "enough"
    return "short" if await space.is_short_of_space(database) else "low"
