"""Appending to matches' logs. All the appends that arrived while the last commit ran share the next one."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import orjson
from sqlalchemy import bindparam, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.domain.errors import Code, Refusal
from app.domain.group.standings import summary_of
from app.domain.model.party import Party
from app.domain.model.table import Table
from app.store.database.connection import Database
from app.store.database.postgres import DURABLE
from app.store.database.schema import events, groups, matches, rooms
from app.store.parties import codec
from app.store.scheduling.alarms import Alarm


@dataclass(slots=True)
class Append:
    """A table's next version, with what its match's log has gained."""

    room: str
    expected: int
    party: str
    party_version: int
    """The group's version is only checked. So a member who was just removed cannot move from a stale copy."""
    match: int
    length: int
    at: int
    wake_at: int | None
    deadline: int | None
    waits_for: str | None
    entries: list[dict[str, Any]]
    summary: str | None
    """If this finishes the match."""


def append_of(before: Party, table: Table, alarm: Alarm) -> Append:
    old, log = before.tables.get(table.code), table.match.log if table.match else ()
    known = len(old.match.log) if old and old.match and old.lobby.match == table.lobby.match else 0
    entries = []
    for seq, (at, event) in enumerate(log[known:], known + 1):
        kind, data = codec.encode_event(event)
        entries.append(
            {"room": table.code, "match": table.lobby.match, "seq": seq, "at": at, "kind": kind, "data": data}
        )
    summary = summary_of(table.match) if table.match and entries else None
    head = (table.code, table.version - 1, before.group.code, before.version, table.lobby.match, len(log))
    return Append(*head, table.changed_at, *alarm, entries, codec.SUMMARY.encode(summary) if summary else None)


# One statement is one transaction and one round trip. Postgres sets up each of its parts anew for each run, so the two
# that most batches do not need are put in only when they do.
_APPEND_ALL = f"""
WITH batch AS (
    SELECT * FROM json_to_recordset($1::json) AS append (
        room text, expected int, party text, party_version bigint, match int, length int,
        at bigint, wake_at bigint, deadline bigint, waits_for text, entries json, summary text
    )
), moved AS (
    UPDATE rooms SET version = expected + 1, length = batch.length, updated_at = batch.at,
        wake_at = batch.wake_at, deadline = batch.deadline, waits_for = batch.waits_for
    FROM batch
    WHERE code = batch.room {{locking}} AND version = expected
        AND party_version = (SELECT version FROM groups WHERE groups.room = batch.party)
    RETURNING batch.*
), logged AS (
    INSERT INTO events SELECT entry.* FROM moved, json_populate_recordset(NULL::events, entries) AS entry
){{finishing}}
SELECT room, {DURABLE} FROM moved
"""
# In order, so that two processes' batches never deadlock.
_LOCKING = """AND code = ANY(ARRAY(
    SELECT code FROM rooms WHERE code = ANY(ARRAY(SELECT room FROM batch)) ORDER BY code FOR NO KEY UPDATE))"""
_FINISHING = """, finished AS (
    UPDATE matches SET finished_at = moved.at, summary = moved.summary FROM moved
    WHERE (matches.room, matches.match) = (moved.room, moved.match)
        AND matches.room = ANY(ARRAY(SELECT room FROM moved WHERE summary IS NOT NULL))
)"""
RAISE = update(rooms).where(rooms.c.code == bindparam("room"), rooms.c.version == bindparam("expected"))
_RAISE_IN_GROUP = RAISE.where(
    select(groups.c.version).where(groups.c.room == rooms.c.party).scalar_subquery() == bindparam("party_version")
)
_FINISH = update(matches).where(matches.c.room == bindparam("code"), matches.c.match == bindparam("number"))


def raising(append: Append, **more: object) -> dict[str, object]:
    """The values for `RAISE`."""
    head = {"room": append.room, "expected": append.expected, "version": append.expected + 1, "match": append.match}
    alarm = {"wake_at": append.wake_at, "deadline": append.deadline, "waits_for": append.waits_for}
    return {**head, **alarm, "length": append.length, "updated_at": append.at, **more}


async def insert_appends(connection: AsyncConnection, appends: Sequence[Append]) -> None:
    if rows := [entry for append in appends for entry in append.entries]:
        await connection.execute(events.insert(), rows)
    ends = ({"code": one.room, "number": one.match, "finished_at": one.at, "summary": one.summary} for one in appends)
    if rows := [end for end in ends if end["summary"]]:
        await connection.execute(_FINISH, rows)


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
                if append.room in batch:
                    self._waiting.append((append, done))
                else:
                    batch[append.room] = (append, done)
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
                done.set_result(append.room in moved)

    async def _database_answers(self) -> bool:
        try:
            await self._database.ping()
        except Refusal:
            return False
        return True

    async def _on_postgres(self, appends: list[Append]) -> set[str]:
        finishing = _FINISHING if any(one.summary for one in appends) else ""
        statement = _APPEND_ALL.format(locking=_LOCKING if len(appends) > 1 else "", finishing=finishing)
        return {row[0] for row in await self._database.run_directly(statement, orjson.dumps(appends).decode())}

    async def _on_sqlite(self, appends: list[Append]) -> set[str]:
        async with self._database.writing() as connection:
            asked = ((one, raising(one, party_version=one.party_version)) for one in appends)
            moved = [one for one, values in asked if (await connection.execute(_RAISE_IN_GROUP, values)).rowcount]
            await insert_appends(connection, moved)
        return {append.room for append in moved}
