"""Each room's append-only log."""

from collections.abc import Awaitable, Collection, Iterable, Sequence
from typing import Any

from sqlalchemy import and_, bindparam, case, exists, func, select

from app.domain.group.standings import finished
from app.domain.model.events import Entry, LobbyOpened, MemberJoined, SeatMoved
from app.domain.model.table import Room
from app.store.database.connection import Database
from app.store.database.schema import activity, events, keys, rooms
from app.store.parties import codec
from app.store.parties.committer import Append, Committer, EventRow, Head, KeyRow, insert_rows
from app.store.projections.results import result_row
from app.store.scheduling.alarms import Alarm

_ENTRIES = select(events.c.seq, events.c.at, events.c.kind, events.c.data).order_by(events.c.seq)
_IS_OF_MATCH = and_(events.c.room == rooms.c.code, events.c.match == rooms.c.match)
_UNKNOWN = case((events.c.seq > bindparam("version"), events.c.data))
# It starts with the last entry that the reader has, without its data. An outer join, so that every room gives a row.
_SINCE = (
    select(events.c.seq, events.c.at, events.c.kind, _UNKNOWN)
    .select_from(rooms.outerjoin(events, and_(_IS_OF_MATCH, events.c.seq >= bindparam("version"))))
    .where(rooms.c.code == bindparam("code"))
    .order_by(events.c.seq)
)
# A party that plays only at side tables opens the lobby of one match many times.
_lobbies = events.alias()
_LAST_LOBBY = select(func.max(_lobbies.c.seq)).where(
    _lobbies.c.room == bindparam("code"), _lobbies.c.match == rooms.c.match, _lobbies.c.kind == "lobby_opened"
)
_SINCE_LAST_LOBBY = _SINCE.where(events.c.seq >= func.coalesce(_LAST_LOBBY.correlate(rooms).scalar_subquery(), 0))
_OF_MATCH = _ENTRIES.where(events.c.room == bindparam("code"), events.c.match == bindparam("match"))


class RolledBack(Exception):
    """The database was put back to an earlier state."""


class RoomLog:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._committer = Committer(database)

    async def create(self, room: Room, entries: Sequence[Entry]) -> bool:
        """False if the code is taken."""
        now = entries[-1].at
        head: dict[str, object] = {
            "code": room.code,
            "seq": room.version,
            "match": 1,
            "created_at": now,
            "updated_at": now,
        }
        head["parent"] = room.group.parent
        async with self._database.writing() as connection:
            inserted = await connection.execute(self._database.insert(rooms).values(head).on_conflict_do_nothing())
            if inserted.rowcount == 0:
                return False
            await insert_rows(self._database, connection, [_rows(room, room, entries, Alarm())])
        return True

    def append(self, before: Room, after: Room, entries: Sequence[Entry], alarm: Alarm) -> Awaitable[bool]:
        """True once the entries are durably committed. False, with nothing written, if the log is past `before`."""
        return self._committer.commit(_rows(before, after, entries, alarm))

    async def since(self, code: str, known: Room | None = None) -> list[Entry] | None:
        """What brings this room up to date: the rest of its match, or the whole of the newest one.

        None if there is no such room. Raises RolledBack if the log no longer holds what `known` was folded from.
        """
        async with self._database.reading() as connection:
            values = {"code": code, "version": known.version if known else 0}
            rows = (await connection.execute(_SINCE if known else _SINCE_LAST_LOBBY, values)).all()
        if not rows:
            return None
        seq, at, *_ = rows[0]
        if known and (seq is None or (seq == known.version and at != known.changed_at)):
            raise RolledBack
        return _decoded(rows[1:] if known and seq == known.version else rows)

    async def of_match(self, code: str, match: int, after: int = 0, limit: int | None = None) -> list[Entry]:
        query = _OF_MATCH.where(events.c.seq > after).limit(limit)
        async with self._database.reading() as connection:
            rows = (await connection.execute(query, {"code": code, "match": match})).all()
        return _decoded(rows)

    async def heads(self, codes: Collection[str]) -> dict[str, tuple[int, int, int]]:
        """Each room's version, and its counts of activity and of slips."""
        query = select(rooms.c.code, rooms.c.seq, activity.c["count"], activity.c.slips)
        query = query.select_from(rooms.outerjoin(activity))
        async with self._database.reading() as connection:
            rows = await connection.execute(query.where(self._database.among(rooms.c.code, codes)))
        return {code: (version, count or 0, slips or 0) for code, version, count, slips in rows}

    async def rooms_of(self, key: str, limit: int) -> list[tuple[str, bool]]:
        """Each room's code, and whether a clock runs at any of its tables. Those come first, and then the newest."""
        table = rooms.alias()
        at_a_table = exists().where(table.c.parent == rooms.c.code, table.c.deadline.is_not(None))
        is_timed = (rooms.c.deadline.is_not(None) | at_a_table).label("is_timed")
        query = select(rooms.c.code, is_timed).join(keys).where(keys.c.hash == key)
        async with self._database.reading() as connection:
            rows = await connection.execute(query.order_by(is_timed.desc(), rooms.c.updated_at.desc()).limit(limit))
        return [(code, bool(timed)) for code, timed in rows]

    async def ever_knew(self, code: str, key: str) -> bool:
        async with self._database.reading() as connection:
            known = await connection.scalar(select(keys.c.room).where(keys.c.hash == key, keys.c.room == code))
        return known is not None


def _decoded(rows: Iterable[Any]) -> list[Entry]:
    return [Entry(seq, at, codec.decode(kind, data)) for seq, at, kind, data in rows]


def _rows(before: Room, after: Room, entries: Sequence[Entry], alarm: Alarm) -> Append:
    code, match = before.code, before.match_number
    head = Head(code, before.version, after.version, after.match_number, entries[-1].at, alarm.wake_at, alarm.deadline)
    append = Append(head, [], [], [])
    if before.status == "playing" and (ended := finished(after, entries[-1].at)):
        append.results.append(result_row(after.group.parent or code, ended))
    for entry in entries:
        event = entry.event
        if isinstance(event, LobbyOpened):
            match = event.match
        elif isinstance(event, MemberJoined | SeatMoved):
            append.keys += (KeyRow(code, key) for key in (event if isinstance(event, SeatMoved) else event.member).keys)
        append.events.append(EventRow(code, match, entry.seq, entry.at, *codec.encode(event)))
    return append
