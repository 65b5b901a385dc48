"""Adding a backup's rooms to a site, all or none. `backup.py` describes the file."""

import hashlib
import json
import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import nullcontext
from itertools import groupby, islice
from typing import Any, NamedTuple

from sqlalchemy import BigInteger, Column, Integer, String, Table, delete, func, literal, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.domain.errors import Refusal
from app.errors import SetupError
from app.store.backup.audit import audit, note_damaged
from app.store.backup.saving import BATCH, FORMAT, OF_PUSH, OF_ROOMS, OF_THE_SITE, reflected
from app.store.database import schema as tables
from app.store.database.connection import Database
from app.store.database.migrate import migrate

Row = dict[str, Any]


class Restored(NamedTuple):
    added: int
    already_there: int
    deleted: list[str]
    """They were deleted on this site, and stay so."""
    damaged: list[str]
    """They were so before the backup was taken."""
    dropped_subscriptions: int


async def restore_backup(database: Database, lines: Iterable[str], now: int, only: Sequence[str] = ()) -> Restored:
    with tempfile.TemporaryDirectory() as folder:
        # A scratch database checks the whole file, and migrates an old one, before the site is touched.
        async with Database(f"sqlite:///{folder}/backup.db", patient=True) as scratch:
            file = _BackupFile(lines)
            try:
                await migrate(scratch, file.revision)
                await file.load_into(scratch)
                await migrate(scratch)
                wanted = await _rooms_wanted(scratch, only)
                damaged = (await audit(scratch)).damaged
                await _mark_as_restored(scratch, now)
            except (Refusal, SetupError):
                if scratch.was_full_at is None:
                    raise
                raise _refusal(f"cannot be unpacked: no space is left in {tempfile.gettempdir()} (TMPDIR)") from None
            with database.file.removed_if_new_on_failure() if database.file else nullcontext():
                await migrate(database)
                async with database.reading() as connection:
                    gone = set() if only else set(await connection.scalars(select(tables.deleted.c.code)))
                deleted = sorted(gone.intersection(wanted.values()))
                codes = {code for code, party in wanted.items() if party not in gone}
                added, dropped = await _copy_missing(scratch, database, codes, file.taken_at, now)
    damaged = sorted(added.intersection({*damaged, *file.rooms_with_bad_values}))
    await note_damaged(database, damaged)
    return Restored(len(added), len(codes) - len(added), deleted, damaged, dropped)


async def _rooms_wanted(scratch: Database, only: Sequence[str]) -> dict[str, str]:
    """Each with its party's code."""
    async with scratch.reading() as connection:
        parties = {row.code: row.parent or row.code for row in await connection.execute(select(tables.rooms))}
    if missing := [code for code in only if code not in parties]:
        raise _refusal(f"has no room {missing[0]}")
    return {code: party for code, party in parties.items() if not only or party in map(parties.get, only)}


async def _mark_as_restored(scratch: Database, now: int) -> None:
    """A seed may have been published since the backup. A lobby gets a new one, and a running match tells its table."""
    rooms, events = tables.rooms, tables.events
    is_current = (events.c.room == rooms.c.code) & (events.c.match == rooms.c.match)
    begun = select(rooms.c.code).join(events, is_current).where(events.c.kind == "match_started")
    changes = (
        ("lobby_opened", rooms.c.code.not_in(begun), ("$.seed", func.lower(func.hex(func.randomblob(32))))),
        ("match_started", rooms.c.code.in_(begun), ("$.restored", func.json("true"))),
    )
    async with scratch.writing() as connection:
        for kind, which, change in changes:
            rows = update(events).where(is_current, which, events.c.kind == kind, func.json_valid(events.c.data))
            await connection.execute(rows.values(data=func.json_set(events.c.data, *change)))
        await connection.execute(delete(tables.visits).where(tables.visits.c.member == 0))
        everyone = select(rooms.c.code, literal(0), literal(now), literal(0)).where(rooms.c.parent.is_(None))
        await connection.execute(tables.visits.insert().from_select(tables.visits.c.keys(), everyone))


class _BackupFile:
    def __init__(self, lines: Iterable[str]) -> None:
        self._digest, self._checksum, self._line_number = hashlib.sha256(), "", 0
        self._entries = self._read(lines)
        try:
            header = next(self._entries)
        except (SetupError, StopIteration):
            header = {}
        if header.get("format") != FORMAT or "revision" not in header:
            raise SetupError("That file is not a Dorehami backup.")
        self.revision = str(header["revision"])
        self.taken_at: int | None = header["taken_at"] if isinstance(header.get("taken_at"), int) else None
        self._has_checksum = "checksum" in header
        self._first_bad_value = ""
        self.rooms_with_bad_values: set[str] = set()

    def _read(self, lines: Iterable[str]) -> Iterator[Row]:
        try:
            for self._line_number, line in enumerate(map(str.strip, lines), 1):
                if line:
                    self._checksum = self._digest.hexdigest() if line.startswith('{"rows"') else self._checksum
                    self._digest.update(f"{line}\n".encode())
                    yield dict(json.loads(line))
        except (ValueError, TypeError, RecursionError):
            raise _refusal(f"is damaged or cut short at line {self._line_number}") from None

    async def load_into(self, scratch: Database) -> None:
        loaded, last = 0, {}
        try:
            async with scratch.writing() as connection:
                stored = await reflected(connection)
                for name, group in groupby(self._entries, key=lambda entry: entry.get("table")):
                    if name is None:
                        *_, last = group
                        continue
                    rows = (self._fitted(stored[name], entry["row"]) for entry in group)
                    while batch := list(islice(rows, BATCH)):
                        await connection.execute(stored[name].insert(), batch)
                        loaded += len(batch)
        except (LookupError, TypeError, AttributeError, Refusal):
            raise _refusal(self._first_bad_value or f"is damaged at or before line {self._line_number}") from None
        if "rows" not in last:
            raise _refusal("is cut short")
        is_sealed = self._has_checksum or "sha256" in last
        is_as_written = is_sealed and last.get("sha256") == self._checksum
        if self._first_bad_value and not is_as_written:
            raise _refusal(self._first_bad_value + (", and does not match its checksum" if is_sealed else ""))
        if is_sealed and not is_as_written:
            raise _refusal("does not match its checksum, so it was changed after it was taken")
        if last["rows"] != loaded:
            raise _refusal("is damaged: it has not as many rows as its last line says")

    def _fitted(self, table: Table, row: Mapping[str, Any]) -> Row:
        """Only a checksum shows that a bad value was in the site itself. It then spoils its own room, and no other."""
        fitted = dict(row)
        for name, value in row.items():
            if not _fits(table.c[name], value):
                problem = f"has a bad value on line {self._line_number}, in {table.name}.{name}"
                self._first_bad_value = self._first_bad_value or problem
                self.rooms_with_bad_values.add(str(row.get("room") or row.get("code")))
                fitted[name] = -self._line_number if isinstance(table.c[name].type, Integer) else _as_bytes(value)
        return fitted


def _fits(column: Column[Any], value: object) -> bool:
    """In Postgres, which is the stricter."""
    if value is None:
        return bool(column.nullable)
    if isinstance(column.type, String):
        is_text = isinstance(value, str) and "\0" not in value and value.encode(errors="ignore").decode() == value
        return is_text and len(str(value)) <= (column.type.length or 2**30)
    return type(value) is int and abs(value) < (2**63 if isinstance(column.type, BigInteger) else 2**31)


def _as_bytes(value: Any) -> bytes:
    try:
        return bytes.fromhex(value["bytes"])
    except (LookupError, TypeError, ValueError):
        return str(value).encode(errors="surrogatepass")


def _refusal(problem: str) -> SetupError:
    return SetupError(f"That backup {problem}. Nothing was restored.")


async def _copy_missing(
    scratch: Database, database: Database, codes: set[str], taken_at: int | None, now: int
) -> tuple[set[str], int]:
    added: set[str] = set()
    rooms = tables.rooms
    async with scratch.snapshot() as source, database.writing() as target:
        dropped = await _settle_push_key(source, target)
        for table in OF_ROOMS + OF_THE_SITE + (() if dropped else OF_PUSH):
            query = select(table).order_by(table.c.parent.is_not(None)) if table is rooms else select(table)
            insert = database.insert(table).on_conflict_do_nothing()
            async for stored in (await source.stream(query)).mappings().partitions(BATCH):
                batch = [_for_postgres(table, dict(row)) if database.postgres else dict(row) for row in stored]
                if table is rooms:
                    # A side table comes back only with its parent, whose log says who sits there.
                    for is_table in (False, True):
                        if rows := [
                            row
                            for row in batch
                            if row["code"] in codes and row["parent"] in (added if is_table else {None})
                        ]:
                            added.update(await target.scalars(insert.returning(rooms.c.code), rows))
                elif rows := [row for row in batch if table in OF_THE_SITE or row["room"] in added]:
                    await target.execute(insert, rows)
        await target.execute(delete(tables.deleted).where(tables.deleted.c.code.in_(select(rooms.c.code))))
        taken_at = taken_at or await source.scalar(select(func.max(rooms.c.updated_at))) or now
        await _spare_clocks(database, target, added, taken_at, now)
    return added, dropped


async def _settle_push_key(source: AsyncConnection, target: AsyncConnection) -> int:
    """A subscription works only with the key that it was made for. Returns how many of the backup's cannot be kept."""
    key, count = select(tables.push_key.c.private), select(func.count()).select_from(tables.subscriptions)
    if (theirs := await source.scalar(key)) in (None, await target.scalar(key)):
        return 0
    if await target.scalar(count):
        return await source.scalar(count) or 0
    await target.execute(update(tables.push_key).values(private=theirs))
    return 0


def _for_postgres(table: Table, row: Row) -> Row:
    """It cannot hold bytes that are no text. Their hex stands in for them, and is as unreadable to the site."""
    return {
        name: value.hex()[: getattr(table.c[name].type, "length", None)] if isinstance(value, bytes) else value
        for name, value in row.items()
    }


async def _spare_clocks(database: Database, target: AsyncConnection, added: set[str], taken_at: int, now: int) -> None:
    """To the restored rooms, and to no others, the time since the backup was an outage."""
    rooms = tables.rooms
    for code in added.intersection(await target.scalars(select(rooms.c.code).where(rooms.c.wake_at.is_not(None)))):
        outage = database.insert(tables.outages).values(room=code, began_at=taken_at, ended_at=now)
        await target.execute(outage.on_conflict_do_nothing())
        await target.execute(update(rooms).where(rooms.c.code == code).values(wake_at=now))
    # On a site that has never run, the wait until it starts is one more.
    await target.execute(database.insert(tables.pulse).values(id=1, beat_at=now).on_conflict_do_nothing())
