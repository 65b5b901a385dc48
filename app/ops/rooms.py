"""Listing, closing and pruning rooms. Each returns what to tell whoever ran it."""

from contextlib import suppress
from datetime import UTC, datetime

from app.domain.alone.daily import day_in, score_of
from app.domain.errors import Code, Refusal
from app.domain.match.audit import UNREADABLE
from app.domain.text import room_code
from app.domain.views.record import record_of
from app.domain.zones import TEHRAN
from app.ops.site_database import count_of_rooms, site_database
from app.progress import progress
from app.service.admin.room_list import listed_rooms
from app.service.coach.coaching import judgings_of
from app.service.wall_clock import now_ms
from app.store.database.connection import Database
from app.store.parties import deleting
from app.store.parties.reading import PartyReader
from app.store.people.dailies import RESIGNED, Attempt, DailyStore
from app.store.people.pruning import forget_unused_people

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
    before = now_ms() - days * _DAY_MS
    async with site_database() as database:
        with progress("Pruning"):
            pruned = await _prune_groups(database, before, dry_run)
            if not dry_run:
                # A streak that ended yesterday can still be kept, and somewhere it is still the day before.
                await forget_unused_people(database, before, streak_day=day_in(TEHRAN, now_ms()) - 2)
    deed, count = "Would delete" if dry_run else "Deleted", count_of_rooms(sum(pruned.values()))
    return "\n".join([f"{deed} {count} that nobody has used in {days} days.", *pruned])


async def _prune_groups(database: Database, before: int, dry_run: bool) -> dict[str, int]:
    """Returns their codes, with their counts of rooms."""
    idle, pruned = await deleting.idle_parties(database, before), {}
    ungraded = {one.code: one for one in await DailyStore(database).ungraded()}
    with progress("Going through idle groups", len(idle)) as so_far:
        for code, rooms in idle:
            if code in ungraded and not dry_run:
                await _keep_score(database, ungraded[code])
            # Someone may have come since the list was made.
            if not await _meets_again(database, code, now_ms()) and await deleting.idle_parties(database, before, code):
                pruned[code] = rooms
                if not dry_run:
                    await deleting.delete_party(database, code, now_ms())
            so_far.done += 1
    return pruned


async def _keep_score(database: Database, attempt: Attempt) -> None:
    """A daily deal is graded when its score is first asked for, and that needs its room."""
    with suppress(*UNREADABLE):
        record = record_of(1, await PartyReader(database).match(attempt.code, 1))
        has_resigned = record.result.resigned is not None
        score = RESIGNED if has_resigned else score_of([judge().verdict for judge in judgings_of(record)])
        await DailyStore(database).keep_score(attempt, score)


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
