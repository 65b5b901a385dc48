"""Listing, closing and pruning rooms. Each returns what to tell whoever ran it."""

from datetime import UTC, datetime

from app.domain.errors import Code, Refusal
from app.domain.match.audit import UNREADABLE
from app.domain.text import room_code
from app.ops.site_database import count_of_rooms, site_database
from app.service.admin.room_list import listed_rooms
from app.service.wall_clock import now_ms
from app.store.database.connection import Database
from app.store.parties import deleting
from app.store.parties.reading import PartyReader
from app.store.people.devices import DeviceStore

_DAY_MS = 86_400_000


async def list_rooms(limit: int) -> str:
    async with site_database() as database:
        lines = [f"{'code':<11}{'last change (UTC)':<19}{'status':<12}{'game':<16}{'match':<7}members"]
        for room in await listed_rooms(database, limit):
            changed = f"{datetime.fromtimestamp(room.changed_at / 1000, UTC):%Y-%m-%d %H:%M}"
            people = f"a table of {room.parent}" if room.parent else room.members
            facts = f"{room.game:<16}{room.match:<7}{people}" if room.game else ""
            lines.append(f"{room.code:<11}{changed:<19}{room.status:<12}{facts}".rstrip())
    return "\n".join(lines)


async def close_room(typed: str) -> str:
    async with site_database() as database:
        code = room_code(typed)
        if not await deleting.close_party(database, code, now_ms()):
            raise Refusal(Code.NO_SUCH_ROOM)
    return f"Room {code} is closed. Its data stays until it is pruned."


async def prune(days: int, dry_run: bool) -> str:
    now, codes, count = now_ms(), [], 0
    async with site_database() as database:
        for code, rooms in await deleting.idle_parties(database, before := now - days * _DAY_MS):
            # Someone may have come since the list was made.
            if not await _meets_again(database, code, now) and await deleting.idle_parties(database, before, code):
                if not dry_run:
                    await deleting.delete_party(database, code, now)
                codes.append(code)
                count += rooms
        if not dry_run:
            await DeviceStore(database).forget_unused(before)
    deed = f"{'Would delete' if dry_run else 'Deleted'} {count_of_rooms(count)} that nobody has used in {days} days."
    return "\n".join([deed, *codes])


async def _meets_again(database: Database, code: str, now: int) -> bool:
    """It has a next night, or a match over days that its host has paused."""
    try:
        party = await PartyReader(database).party_of(code, None)
    except UNREADABLE:
        return False
    if party is None or party.group.is_closed:
        return False
    is_held = any(one.running and one.pace.is_slow and one.running.clock.paused == "host" for one in party.open_tables)
    return is_held or (party.group.description.next_night or 0) > now
