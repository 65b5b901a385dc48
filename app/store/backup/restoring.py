"""Adding a backup's rooms to a site, all or none."""

import tempfile
from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from typing import NamedTuple

from sqlalchemy import RowMapping, delete, func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.domain.errors import Refusal
from app.errors import SetupError
from app.progress import progress
from app.store.backup.audit import audit, note_damaged
from app.store.backup.file import BackupFile, refusal
from app.store.backup.people import copy_people
from app.store.backup.saving import BATCH, OF_HOLDERS, OF_PUSH, OF_ROOMS, OF_THE_SITE
from app.store.database import schema
from app.store.database.connection import Database
from app.store.database.migrate import migrate
from app.store.database.schema import deleted, groups, matches, rooms
from app.store.parties.deleting import finish_deleting


class Restored(NamedTuple):
    added: int
    already_there: int
    behind: list[str]
    """The site has them, but the backup's copies have gone further."""
    deleted: list[str]
    """They were deleted on this site, and stay so."""
    damaged: list[str]
    """They were so before the backup was taken."""
    skipped: list[str]
    """They are too damaged to be stored."""
    dropped_subscriptions: int


async def restore_backup(database: Database, lines: Iterable[str], now: int, only: Sequence[str] = ()) -> Restored:
    with tempfile.TemporaryDirectory() as folder, progress("Restoring"):
        # A scratch database checks the whole file, and migrates an old one, before the site is touched.
        async with Database(f"sqlite:///{folder}/backup.db", patient=True) as scratch:
            file = BackupFile(lines)
            try:
                await migrate(scratch, file.revision)
                await file.load_into(scratch)
                await migrate(scratch)
                wanted = await _rooms_wanted(scratch, only, file.spoilt)
                damaged = (await audit(scratch)).damaged
                taken_at = await _mark_as_restored(scratch, now)
            except (Refusal, SetupError):
                if scratch.was_full_at is None:
                    raise
                raise refusal(f"cannot be unpacked: no space is left in {tempfile.gettempdir()} (TMPDIR)") from None
            with database.file.removed_if_new_on_failure() if database.file else nullcontext():
                await migrate(database)
                await finish_deleting(database)
                async with scratch.snapshot() as source, database.writing() as target:
                    gone = set() if only else set(await target.scalars(select(deleted.c.code))) & {*wanted.values()}
                    versions = select(rooms.c.code, rooms.c.version)
                    there = dict((await target.execute(versions)).all())
                    behind = {
                        wanted[code]
                        for code, newer in await source.execute(versions)
                        if code in wanted and newer > there.get(code, newer)
                    }
                    # A side table comes back only with its group, which says who sits there.
                    kept = {party for code, party in wanted.items() if code in there}
                    added = {code for code, party in wanted.items() if party not in gone and party not in kept}
                    dropped = await _copy(source, database, target, added)
                    await _spare_clocks(database, target, added, file.taken_at or taken_at, now)
    damaged = sorted(added.intersection(damaged))
    await note_damaged(database, damaged)
    left_alone = sum(party in kept for party in wanted.values())
    return Restored(len(added), left_alone, sorted(behind), sorted(gone), damaged, sorted(file.spoilt), dropped)


async def _rooms_wanted(scratch: Database, only: Sequence[str], spoilt: set[str]) -> dict[str, str]:
    """Each with its group's code."""
    query = select(rooms.c.code, rooms.c.party).join(groups, groups.c.room == rooms.c.party)
    async with scratch.reading() as connection:
        parties = {code: party for code, party in await connection.execute(query) if spoilt.isdisjoint((code, party))}
    if missing := [code for code in only if code not in parties]:
        raise refusal(f"has no room {missing[0]}")
    return {code: party for code, party in parties.items() if not only or party in map(parties.get, only)}


async def _mark_as_restored(scratch: Database, now: int) -> int:
    """A seed may have been published since the backup. A lobby gets a new one, and a running match tells its table.

    Returns when the site last changed.
    """
    has_begun = select(matches).where(matches.c.room == rooms.c.code, matches.c.match == rooms.c.match).exists()
    reseeded = func.json_set(rooms.c.lobby, "$.seed", func.lower(func.hex(func.randomblob(32))))
    flagged = func.json_set(matches.c.setup, "$.restored", func.json("true"))
    is_running = matches.c.finished_at.is_(None) & func.json_valid(matches.c.setup)
    async with scratch.writing() as connection:
        last_change: int | None = await connection.scalar(select(func.max(rooms.c.updated_at)))
        await connection.execute(update(rooms).where(~has_begun, func.json_valid(rooms.c.lobby)).values(lobby=reseeded))
        await connection.execute(update(matches).where(is_running).values(setup=flagged))
        # No process can have a copy of that version, and `prune` counts from now.
        await connection.execute(update(groups).values(version=now))
        await connection.execute(update(rooms).values(updated_at=now))
    return last_change or now


async def _copy(source: AsyncConnection, database: Database, target: AsyncConnection, codes: set[str]) -> int:
    dropped = await _settle_push_key(source, target)
    people = await copy_people(source, target, codes)

    def is_wanted(row: RowMapping) -> bool:
        room = row.get("room", row.get("code"))
        return room in codes if room else row["key"] in people.devices

    for name in OF_ROOMS + OF_THE_SITE + (() if dropped else OF_PUSH):
        table = schema.metadata.tables[name]
        may_be_there = name in (*OF_THE_SITE, *OF_HOLDERS, "subscriptions")
        insert = database.insert(table).on_conflict_do_nothing() if may_be_there else table.insert()
        with progress(f"Copying {name}", await source.scalar(select(func.count()).select_from(table))) as so_far:
            async for stored in (await source.stream(select(table))).mappings().partitions(BATCH):
                rows = [dict(row) for row in stored if name in OF_THE_SITE or is_wanted(row)]
                for row in rows if name in OF_HOLDERS else ():
                    row["holder"] = people.same_as.get(row["holder"], row["holder"])
                if rows:
                    await target.execute(insert, rows)
                so_far.done += len(stored)
    await target.execute(delete(deleted).where(deleted.c.code.in_(select(groups.c.room))))
    return dropped


async def _settle_push_key(source: AsyncConnection, target: AsyncConnection) -> int:
    """A subscription works only with the key that it was made for. Returns how many of the backup's cannot be kept."""
    key, count = select(schema.push_key.c.private), select(func.count()).select_from(schema.subscriptions)
    if (theirs := await source.scalar(key)) in (None, await target.scalar(key)):
        return 0
    if await target.scalar(count):
        return await source.scalar(count) or 0
    await target.execute(update(schema.push_key).values(private=theirs))
    return 0


async def _spare_clocks(database: Database, target: AsyncConnection, added: set[str], taken_at: int, now: int) -> None:
    """To the restored rooms, and to no others, the time since the backup was an outage."""
    for code in added.intersection(await target.scalars(select(rooms.c.code).where(rooms.c.wake_at.is_not(None)))):
        outage = database.insert(schema.outages).values(room=code, began_at=taken_at, ended_at=now)
        await target.execute(outage.on_conflict_do_nothing())
        await target.execute(update(rooms).where(rooms.c.code == code).values(wake_at=now))
    # On a site that has never run, the wait until it starts is one more.
    await target.execute(database.insert(schema.heartbeat).values(id=1, beat_at=now).on_conflict_do_nothing())
