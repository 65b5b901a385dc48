"""A SQLite file: private to the site's user, watched for being replaced, and with space set aside for deleting."""

import os
import shutil
import sqlite3
import stat
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

from sqlalchemy import make_url
from sqlalchemy.exc import ArgumentError

from app.config import DATA_FOLDER
from app.errors import SetupError

# For RETURNING.
_OLDEST = (3, 35)
# SQLite copies its log into the file at about 4 MB, and deleting needs a new log after that.
_RESERVE_BYTES = 12 * 2**20
_OPENING_BYTES = 2**17


class SqliteFile:
    def __init__(self, url: str) -> None:
        self.path = _path_in(url)
        self.place = f"sqlite:///{self.path}"
        # With `rw`, only `create` makes a file. A mistyped path or a deleted file does not become an empty site.
        self.uri = f"{self.path.as_uri()}?mode=rw"
        self._wal, self._shm, self._reserve = (Path(f"{self.path}-{part}") for part in ("wal", "shm", "reserve"))
        self.parts = [self.path, self._wal, self._shm, Path(f"{self.path}-journal"), self._reserve]
        self._opened: dict[Path, int | None] = {}

    def create(self) -> None:
        """SQLite gives the file's permissions to its log."""
        try:
            self.path.parent.mkdir(0o700, parents=True, exist_ok=True)
            if not self.path.exists():
                self.path.touch(0o600)
        except OSError as error:
            raise SetupError(f"Cannot make the database at {self.path}: {error.strerror}.") from None

    @contextmanager
    def removed_if_new_on_failure(self) -> Iterator[None]:
        was_there = self.path.exists()
        try:
            yield
        except BaseException:
            for part in () if was_there else self.parts:
                with suppress(OSError):
                    part.unlink()
            self._opened = {}
            raise

    def make_private(self) -> None:
        """A folder that holds other things too, such as a home, is not ours to close."""
        folder = self.path.parent
        with suppress(OSError):
            own = (f"{self.path.name}*", "backups", "*.jsonl")
            is_shared = folder.stat().st_mode & stat.S_IWOTH
            if not is_shared and (folder == DATA_FOLDER or all(any(map(one.match, own)) for one in folder.iterdir())):
                folder.chmod(0o700)
        for part in self.parts:
            with suppress(OSError):
                part.chmod(0o600)

    def opened(self, connection: Any, _record: object) -> None:
        # One damaged value would otherwise fail every query that comes across it.
        connection.driver_connection.text_factory = partial(str, errors="replace")
        with closing(connection.cursor()) as cursor:
            for pragma in (
                "journal_mode=WAL",
                "synchronous=FULL",
                # On a Mac, a plain fsync leaves the data in the drive's cache.
                "fullfsync=ON",
                "foreign_keys=ON",
                # Without it, an erased name would stay in the file's free pages.
                "secure_delete=ON",
                "schema_version",
            ):
                cursor.execute(f"PRAGMA {pragma}")
        self._opened = {self.path: _inode(self.path), **self._opened, self._wal: _inode(self._wal)}

    def closed(self, _connection: object, _record: object) -> None:
        self._opened.pop(self._wal, None)

    @property
    def was_replaced(self) -> bool:
        """SQLite would go on writing to a file that no longer has a name, and all of that would be lost."""
        return any(_inode(part) != inode for part, inode in self._opened.items())

    def unlink_own_log(self) -> None:
        """SQLite would apply it to whichever file has the database's name now, and ruin that."""
        if self._wal in self._opened and _inode(self._wal) in (None, self._opened[self._wal]):
            for part in (self._wal, self._shm):
                with suppress(OSError):
                    part.unlink()

    def rescue_folders(self) -> list[Path]:
        """The best first. The file's own folder may be gone with it, and a temporary one does not last."""
        folders = self._own_folders()
        for find in (Path.home, tempfile.gettempdir):
            with suppress(OSError, RuntimeError):
                folders.append(Path(find()))
        return folders

    def newest_rescued(self) -> Path | None:
        copies = (copy for folder in self._own_folders() for copy in folder.glob(f"{self.path.name}-rescued-*"))
        return max(copies, key=lambda copy: copy.name, default=None)

    def _own_folders(self) -> list[Path]:
        """systemd lists those that it keeps for the service."""
        return [self.path.parent, *map(Path, filter(None, os.environ.get("STATE_DIRECTORY", "").split(":")))]

    def faults(self) -> list[str]:
        """It reads the whole file, on a connection of its own that has no pages cached."""
        try:
            with closing(sqlite3.connect(self.uri, uri=True)) as connection:
                return [line for (line,) in connection.execute("PRAGMA quick_check(3)") if line != "ok"]
        except sqlite3.DatabaseError as error:
            return [str(error)] if is_damage(error) else []

    @property
    def bytes_used(self) -> int:
        return sum(part.stat().st_size for part in (self.path, self._wal) if part.exists())

    def keep_reserve(self) -> None:
        """Deleting has to write before it frees anything, so it is given this file's space."""
        with suppress(OSError):
            if not self._reserve.exists() and shutil.disk_usage(self.path.parent).free > 2 * _RESERVE_BYTES:
                self._reserve.touch(0o600)
                # Zeros would take no space on a file system that compresses.
                self._reserve.write_bytes(os.urandom(_RESERVE_BYTES))

    def make_room_to_open(self) -> None:
        """Even that takes a little space."""
        with suppress(OSError):
            if not self._shm.exists() and shutil.disk_usage(self.path.parent).free < _OPENING_BYTES:
                os.truncate(self._reserve, self._reserve.stat().st_size - _OPENING_BYTES)

    def release_reserve(self) -> None:
        with suppress(OSError):
            if shutil.disk_usage(self.path.parent).free < _RESERVE_BYTES:
                self._reserve.unlink()


def is_damage(error: BaseException) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))


def _path_in(url: str) -> Path:
    try:
        parts = make_url(url)
    except (ArgumentError, ValueError):
        parts = None
    if parts is None or parts.get_backend_name() != "sqlite" or parts.database in (None, "", ":memory:"):
        raise SetupError("DATABASE_URL must look like postgresql://USER:PASSWORD@HOST:PORT/NAME or sqlite:///PATH.")
    if parts.query:
        raise SetupError(f"DATABASE_URL has the option {next(iter(parts.query))}, and SQLite takes none here.")
    if sqlite3.sqlite_version_info < _OLDEST:
        raise SetupError(f"This Python has SQLite {sqlite3.sqlite_version}, and Dorehami needs 3.35 or later.")
    return Path(str(parts.database)).expanduser().resolve()


def _inode(path: Path) -> int | None:
    try:
        return path.stat().st_ino
    except OSError:
        return None
