"""Listing, closing and pruning rooms. Each returns what to tell whoever ran it."""

from datetime import UTC, datetime

from app.domain.errors import Code, Refusal
from app.domain.room.names import room_code
from app.ops.site_database import count_of_rooms, site_database
from app.service.room_list import listed_rooms
from app.service.wall_clock import now_ms
from app.store import maintenance
from app.store.migrate import migrate

_DAY_MS = 86_400_000


async def list_rooms(limit: int) -> str:
    async with site_database() as database:
        await migrate(database)
        lines = [f"{'code':<11}{'last change (UTC)':<19}{'status':<12}{'game':<16}{'match':<7}members"]
        for room in await listed_rooms(database, limit):
            changed = f"{datetime.fromtimestamp(room.changed_at / 1000, UTC):%Y-%m-%d %H:%M}"
            people = f"a table of {room.parent}" if room.parent else room.members
            facts = f"{room.game:<16}{room.match:<7}{people}" if room.game else ""
            lines.append(f"{room.code:<11}{changed:<19}{room.status:<12}{facts}".rstrip())
    return "\n".join(lines)


async def close_room(typed: str) -> str:
    async with site_database() as database:
        await migrate(database)
        code = room_code(typed)
        if not await maintenance.close_party(database, code, now_ms()):
            raise Refusal(Code.NO_SUCH_ROOM)
    return f"Room {code} is closed. Its data stays until it is pruned."


async def prune(days: int, dry_run: bool) -> str:
    async with site_database() as database:
        await migrate(database)
        count = await (maintenance.count_idle if dry_run else maintenance.delete_idle)(
            database, now_ms() - days * _DAY_MS
        )
    return f"{'Would delete' if dry_run else 'Deleted'} {count_of_rooms(count)} with no change in {days} days."
