"""Reading a backup's file into a scratch database, which checks all of it. `saving.py` describes the file."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby, islice
from typing import Any

from sqlalchemy import BigInteger, Column, String, Table

from app.domain.errors import Refusal
from app.errors import SetupError
from app.progress import Progress, progress
from app.store.backup.saving import BATCH, FORMAT, reflected
from app.store.database.connection import Database

Row = dict[str, Any]


def refusal(problem: str) -> SetupError:
    return SetupError(f"That backup {problem}. Nothing was restored.")


class BackupFile:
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
        self.spoilt: set[str] = set()
        """The rooms and people that have a value which no database could hold."""

    def _read(self, lines: Iterable[str]) -> Iterator[Row]:
        try:
            for self._line_number, line in enumerate(map(str.strip, lines), 1):
                if line:
                    self._checksum = self._digest.hexdigest() if line.startswith('{"rows"') else self._checksum
                    self._digest.update(f"{line}\n".encode())
                    yield dict(json.loads(line))
        except (ValueError, TypeError, RecursionError):
            raise refusal(f"is damaged or cut short at line {self._line_number}") from None

    async def load_into(self, scratch: Database) -> None:
        with progress("Reading the backup's rows") as so_far:
            await self._load_into(scratch, so_far)

    async def _load_into(self, scratch: Database, so_far: Progress) -> None:
        self._count, last = 0, {}
        try:
            async with scratch.writing() as connection:
                stored = await reflected(connection)
                for name, group in groupby(self._entries, key=lambda entry: entry.get("table")):
                    if name is None:
                        *_, last = group
                        continue
                    rows = (entry["row"] for entry in group if self._is_sound(stored[name], entry["row"]))
                    while batch := list(islice(rows, BATCH)):
                        await connection.execute(stored[name].insert(), batch)
                        so_far.done += len(batch)
        except (LookupError, TypeError, AttributeError, Refusal):
            raise refusal(self._first_bad_value or f"is damaged at or before line {self._line_number}") from None
        if "rows" not in last:
            raise refusal("is cut short")
        is_sealed = self._has_checksum or "sha256" in last
        # Only a checksum shows that a bad value was in the site itself. It then spoils its own room, and no other.
        is_as_written = is_sealed and last.get("sha256") == self._checksum
        if self._first_bad_value and not is_as_written:
            raise refusal(self._first_bad_value + (", and does not match its checksum" if is_sealed else ""))
        if is_sealed and not is_as_written:
            raise refusal("does not match its checksum, so it was changed after it was taken")
        if last["rows"] != self._count:
            raise refusal("is damaged: it has not as many rows as its last line says")

    def _is_sound(self, table: Table, row: Mapping[str, Any]) -> bool:
        self._count += 1
        room = str(row.get("room") or row.get("code") or row.get("person") or row.get("key") or row.get("id"))
        for name in (name for name, value in row.items() if not _fits(table.c[name], value)):
            problem = f"has a bad value on line {self._line_number}, in {table.name}.{name}"
            self._first_bad_value = self._first_bad_value or problem
            self.spoilt.add(room)
        return room not in self.spoilt


def _fits(column: Column[Any], value: object) -> bool:
    """In Postgres, which is the stricter."""
    if value is None:
        return bool(column.nullable)
    if isinstance(column.type, String):
        is_text = isinstance(value, str) and "\0" not in value and value.encode(errors="ignore").decode() == value
        return is_text and len(str(value)) <= (column.type.length or 2**30)
    return type(value) is int and abs(value) < (2**63 if isinstance(column.type, BigInteger) else 2**31)
