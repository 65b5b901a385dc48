"""One commit for all the appends that arrived while the last commit ran. Nothing waits for a batch to fill."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import bindparam, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.domain.errors import Code, Refusal
from app.store.database.connection import Database
from app.store.database.postgres import DURABLE
from app.store.database.schema import events, keys, results, rooms
from app.store.projections.results import ResultRow


class Head(NamedTuple):
    room: str
    expected: int
    seq: int
    match: int
    updated_at: int
    wake_at: int | None
    deadline: int | None


class EventRow(NamedTuple):
    room: str
    match: int
    seq: int
    at: int
    kind: str
    data: str


class KeyRow(NamedTuple):
    room: str
    hash: str


@dataclass(slots=True)
class Append:
    head: Head
    events: list[EventRow]
    keys: list[KeyRow]
    results: list[ResultRow]


# One statement is one transaction and one round trip. The rooms are locked in order, so that two processes' batches
# never deadlock.
_APPEND_ALL = f"""
WITH locked AS (
    SELECT code FROM rooms WHERE code = ANY($1::text[]) ORDER BY code FOR NO KEY UPDATE
), moved AS (
    UPDATE rooms
    SET seq = head.seq, match = head.match, updated_at = head.at, wake_at = head.wake_at, deadline = head.deadline
    FROM unnest($1::text[], $2::int[], $3::int[], $4::int[], $5::bigint[], $6::bigint[], $7::bigint[])
        AS head (room, expected, seq, match, at, wake_at, deadline)
    WHERE code = head.room AND rooms.seq = head.expected AND code = ANY(ARRAY(SELECT code FROM locked))
    RETURNING code
), logged AS (
    INSERT INTO events (room, match, seq, at, kind, data)
    SELECT * FROM unnest($8::text[], $9::int[], $10::int[], $11::bigint[], $12::text[], $13::text[]) AS entry (room)
    WHERE room IN (SELECT code FROM moved)
), keyed AS (
    INSERT INTO keys (room, hash)
    SELECT * FROM unnest($14::text[], $15::text[]) AS key (room) WHERE room IN (SELECT code FROM moved)
    ON CONFLICT DO NOTHING
), listed AS (
    INSERT INTO results (room, match, party, finished_at, data)
    SELECT * FROM unnest($16::text[], $17::int[], $18::text[], $19::bigint[], $20::text[]) AS result (room)
    WHERE room IN (SELECT code FROM moved)
)
SELECT code, {DURABLE} FROM moved
"""
_ADVANCE = update(rooms).where(rooms.c.code == bindparam("room"), rooms.c.seq == bindparam("expected"))


class Committer:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: list[tuple[Append, asyncio.Future[bool]]] = []
        self._task: asyncio.Task[None] | None = None

    def commit(self, append: Append) -> asyncio.Future[bool]:
        """True once it is durable. False, with nothing written, if the room was not at the expected version."""
        done: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((append, done))
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._drain())
        return done

    async def _drain(self) -> None:
        while self._waiting:
            # A room has one place in a batch. A second append can come from a caller who gave up on the first.
            batch, later, self._waiting = {}, self._waiting, []
            for append, done in later:
                if append.head.room in batch:
                    self._waiting.append((append, done))
                else:
                    batch[append.head.room] = (append, done)
            await self._settle(list(batch.values()))

    async def _settle(self, batch: Sequence[tuple[Append, asyncio.Future[bool]]], retrying: bool = False) -> None:
        appends = [append for append, _ in batch]
        try:
            moved = await (self._on_postgres if self._database.postgres else self._on_sqlite)(appends)
            if retrying and not moved:
                # The failed batch may have committed after all. Deciding again could do the command twice.
                raise Refusal(Code.UNAVAILABLE)
        except Exception as error:
            if len(batch) > 1 and await self._database_answers():
                # Then one room's rows are at fault, and the others must not fail with it.
                for one in batch:
                    await self._settle([one], retrying=True)
                return
            for _, done in batch:
                if not done.done():
                    done.set_exception(error)
            return
        for append, done in batch:
            if not done.done():
                done.set_result(append.head.room in moved)

    async def _database_answers(self) -> bool:
        try:
            await self._database.ping()
        except Refusal:
            return False
        return True

    async def _on_postgres(self, appends: list[Append]) -> set[str]:
        heads = zip(*(append.head for append in appends), strict=True)
        entries = zip(*(row for append in appends for row in append.events), strict=True)
        new_keys = list(zip(*(row for append in appends for row in append.keys), strict=True)) or [(), ()]
        ended = list(zip(*(row for append in appends for row in append.results), strict=True)) or [()] * 5
        columns = map(list, (*heads, *entries, *new_keys, *ended))
        return {row[0] for row in await self._database.run_directly(_APPEND_ALL, *columns)}

    async def _on_sqlite(self, appends: list[Append]) -> set[str]:
        async with self._database.writing() as connection:
            moved = [one for one in appends if (await connection.execute(_ADVANCE, one.head._asdict())).rowcount]
            await insert_rows(self._database, connection, moved)
        return {append.head.room for append in moved}


async def insert_rows(database: Database, connection: AsyncConnection, appends: Sequence[Append]) -> None:
    if rows := [row._asdict() for append in appends for row in append.events]:
        await connection.execute(events.insert(), rows)
    if rows := [row._asdict() for append in appends for row in append.keys]:
        await connection.execute(database.insert(keys).on_conflict_do_nothing(), rows)
    if rows := [row._asdict() for append in appends for row in append.results]:
        await connection.execute(results.insert(), rows)
