"""The commands for looking after a site. Each returns what to tell whoever ran it."""

import os
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path

from app.config import load_settings
from app.domain.errors import Code, Refusal
from app.domain.room.names import room_code
from app.domain.room.state import fold
from app.errors import SetupError
from app.service.wall_clock import now_ms
from app.store import maintenance
from app.store.backup import restore_backup, write_backup
from app.store.database import Database
from app.store.log import RoomLog
from app.store.migrate import migrate

_DAY_MS = 86_400_000


@asynccontextmanager
async def _site_database() -> AsyncIterator[Database]:
    async with Database(load_settings().database_url, patient=True) as database:
        try:
            yield database
        except Refusal as refusal:
            if refusal.code is Code.NO_SUCH_ROOM:
                raise SetupError("No room has that code.") from None
            raise SetupError(f"Cannot use the database at {database.place}: {database.last_failure}") from None


async def backup(file: Path) -> str:
    # Written beside its place and then moved, so that a failure leaves any earlier backup whole. Only its owner can
    # read it: it holds the decks of matches in play.
    with tempfile.TemporaryDirectory(dir=file.parent) as folder:
        partial = Path(folder, file.name)
        partial.touch(0o600)
        async with _site_database() as database:
            with partial.open("w", encoding="utf-8") as out:
                rooms = await write_backup(database, out)
                out.flush()
                os.fsync(out.fileno())
        partial.replace(file)
    return f"Saved {_rooms(rooms)} to {file}."


async def restore(file: Path) -> str:
    async with _site_database() as database:
        with file.open(encoding="utf-8-sig") as lines:
            added, present = await restore_backup(database, lines)
    return f"Restored {_rooms(added)}." + (
        f" Left alone {_rooms(present)} that the site already has." if present else ""
    )


async def list_rooms(limit: int) -> str:
    async with _site_database() as database:
        await migrate(database)
        lines = [f"{'code':<11}{'last change (UTC)':<19}{'status':<12}{'game':<16}{'match':<7}members"]
        for code, updated_at in await maintenance.newest_rooms(database, limit):
            changed = f"{datetime.fromtimestamp(updated_at / 1000, UTC):%Y-%m-%d %H:%M}"
            lines.append(f"{code:<11}{changed:<19}{await _described(RoomLog(database), code)}")
    return "\n".join(lines)


async def close_room(typed: str) -> str:
    async with _site_database() as database:
        await migrate(database)
        code = room_code(typed)
        if not await maintenance.close_room(database, code, now_ms()):
            raise Refusal(Code.NO_SUCH_ROOM)
    return f"Room {code} is closed. Its data stays until it is pruned."


async def prune(days: int, dry_run: bool) -> str:
    async with _site_database() as database:
        await migrate(database)
        count = await (maintenance.count_idle if dry_run else maintenance.delete_idle)(
            database, now_ms() - days * _DAY_MS
        )
    return f"{'Would delete' if dry_run else 'Deleted'} {_rooms(count)} with no change in {days} days."


async def _described(log: RoomLog, code: str) -> str:
    try:
        room = fold(code, None, await log.since(code, 0) or ())
    except (ValueError, LookupError, TypeError):
        return "unreadable"
    status = "closed" if room.closed else room.status
    return f"{status:<12}{room.gathering.game:<16}{room.match_number:<7}{len(room.gathering.members)}"


def _rooms(count: int) -> str:
    return f"{count} room{'' if count == 1 else 's'}"
