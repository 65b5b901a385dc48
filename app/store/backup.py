"""A whole site as JSON lines, which either kind of database can write and read.

The first line names the format and the schema's revision, each row has a line, and the last line counts the rows.
"""

import json
import tempfile
from collections.abc import Iterable, Iterator
from itertools import groupby, islice
from typing import Any, TextIO

from alembic.runtime.migration import MigrationContext
from sqlalchemy import MetaData, Table, select, update
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncConnection

from app.errors import SetupError
from app.store import tables
from app.store.database import Database
from app.store.migrate import migrate

_FORMAT = "dorehami-backup"
# Parents first. Presence and the pulse describe running processes, and are not worth keeping.
_KEPT = (tables.rooms, tables.events, tables.keys, tables.activity, tables.chat, tables.slips, tables.results)
_BATCH = 1000


async def write_backup(database: Database, out: TextIO) -> int:
    """From one snapshot, while games go on. Returns the number of rooms."""
    counts = dict.fromkeys((table.name for table in _KEPT), 0)
    async with database.snapshot() as connection:
        revision = await connection.run_sync(lambda sync: MigrationContext.configure(sync).get_current_revision())
        if revision is None:
            raise SetupError(f"The database at {database.place} holds no Dorehami site.")
        print(json.dumps({"format": _FORMAT, "revision": revision}), file=out)
        # The stored schema, not ours: a backup is taken before an upgrade as often as after one.
        stored = await _reflected(connection)
        for name in filter(stored.__contains__, counts):
            async for rows in (await connection.stream(select(stored[name]))).mappings().partitions(_BATCH):
                out.writelines(json.dumps({"table": name, "row": dict(row)}) + "\n" for row in rows)
                counts[name] += len(rows)
    print(json.dumps({"rows": sum(counts.values())}), file=out)
    return counts["rooms"]


async def restore_backup(database: Database, lines: Iterable[str]) -> tuple[int, int]:
    """Adds the rooms that the database lacks, all or none. Returns how many it added, and how many were there."""
    with tempfile.TemporaryDirectory() as folder:
        # A scratch database checks the whole file, and migrates an old one, before the site is touched.
        async with Database(f"sqlite:///{folder}/backup.db", patient=True) as scratch:
            await _load(scratch, iter(lines))
            await migrate(scratch)
            await migrate(database)
            return await _copy_missing(scratch, database)


async def _reflected(connection: AsyncConnection) -> dict[str, Table]:
    schema = MetaData()
    await connection.run_sync(schema.reflect)
    return dict(schema.tables)


async def _load(scratch: Database, lines: Iterator[str]) -> None:
    try:
        header = json.loads(next(lines, ""))
        revision = str(header["revision"]) if header["format"] == _FORMAT else None
    except (ValueError, LookupError, TypeError):
        revision = None
    if revision is None:
        raise SetupError("That file is not a Dorehami backup.")
    await migrate(scratch, revision)
    loaded, counted = 0, None
    try:
        async with scratch.engine.begin() as connection:
            stored = await _reflected(connection)
            entries: Iterator[dict[str, Any]] = (json.loads(line) for line in lines if line.strip())
            for name, group in groupby(entries, key=lambda entry: entry.get("table")):
                while batch := list(islice(group, _BATCH)):
                    if name is None:
                        counted = batch[-1]["rows"]
                    else:
                        await connection.execute(stored[name].insert(), [entry["row"] for entry in batch])
                        loaded += len(batch)
    except (ValueError, LookupError, TypeError, AttributeError, SQLAlchemyError):
        counted = None
    if counted != loaded:
        raise SetupError("That backup is damaged or cut short. Nothing was restored.")


async def _copy_missing(scratch: Database, database: Database) -> tuple[int, int]:
    added: set[str] = set()
    rooms_in_backup = 0
    async with scratch.snapshot() as source, database.writing() as target:
        for table in _KEPT:
            query = select(table).order_by(table.c.parent.is_not(None)) if table is tables.rooms else select(table)
            async for batch in (await source.stream(query)).mappings().partitions(_BATCH):
                if table is tables.rooms:
                    insert = database.insert(table).on_conflict_do_nothing().returning(table.c.code)
                    # A side table comes back only with its parent, whose log says who sits there.
                    for is_table in (False, True):
                        wanted = added if is_table else {None}
                        if rows := [dict(row) for row in batch if row["parent"] in wanted]:
                            added.update(await target.scalars(insert, rows))
                    rooms_in_backup += len(batch)
                elif rows := [dict(row) for row in batch if row["room"] in added]:
                    await target.execute(table.insert(), rows)
        # To the restored rooms' clocks, the time since the backup was an outage.
        await target.execute(update(tables.pulse).values(beat_at=0))
    return len(added), rooms_in_backup - len(added)
