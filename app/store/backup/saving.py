"""A whole site as JSON lines, which either kind of database can write and read.

The first line names the format and the schema's revision, and each row has a line. The last line counts the rows, and
has the SHA-256 of all the lines before it.
"""

import hashlib
import json
from typing import TextIO

from sqlalchemy import MetaData, Table, select
from sqlalchemy.ext.asyncio import AsyncConnection

from app.store.database.connection import Database
from app.store.database.migrate import stored_revision

FORMAT = "dorehami-backup"
BEGINNING = f'{{"format": "{FORMAT}"'
# Each after those that it refers to. The rest describe running processes, or only save time.
OF_HOLDERS = ("grants", "claims", "bans")
OF_ROOMS = (
    "rooms",
    "groups",
    "members",
    *OF_HOLDERS,
    "tokens",
    "invited",
    "nights",
    "matches",
    "events",
    "stirs",
    "chat",
    "slips",
)
OF_PEOPLE = ("people", "devices", "prompts", "links", "link_devices", "dailies")
OF_PUSH = ("subscriptions", "pushes")
OF_THE_SITE = ("days", "deals", "push_key", "deleted")
# A backup is taken before an upgrade as often as after one.
_OF_OLDER_SCHEMAS = ("keys", "results")
BATCH = 100


async def write_backup(database: Database, out: TextIO, now: int) -> int:
    """From one snapshot, while games go on. Returns the number of rooms."""
    counts = dict.fromkeys(OF_ROOMS + _OF_OLDER_SCHEMAS + OF_PEOPLE + OF_PUSH + OF_THE_SITE, 0)
    digest = hashlib.sha256()

    def write(entry: object) -> None:
        line = json.dumps(entry, default=lambda _damaged: []) + "\n"
        digest.update(line.encode())
        out.write(line)

    write({"format": FORMAT, "revision": await stored_revision(database), "taken_at": now, "checksum": "sha256"})
    async with database.snapshot() as connection:
        stored = await reflected(connection)
        for name in filter(stored.__contains__, counts):
            streamed = await connection.stream(select(stored[name]).execution_options(yield_per=BATCH))
            async for rows in streamed.mappings().partitions(BATCH):
                for row in rows:
                    write({"table": name, "row": dict(row)})
                counts[name] += len(rows)
    write({"rows": sum(counts.values()), "sha256": digest.hexdigest()})
    return counts["rooms"]


async def reflected(connection: AsyncConnection) -> dict[str, Table]:
    schema = MetaData()
    await connection.run_sync(schema.reflect)
    return dict(schema.tables)
