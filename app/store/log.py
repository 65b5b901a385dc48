"""Each room's append-only log."""

from collections.abc import Collection, Sequence
from dataclasses import asdict

from sqlalchemy import Select, and_, bindparam, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.domain.events import Entry, Event, LobbyOpened, MemberJoined, SeatMoved
from app.domain.room import Room
from app.store import codec
from app.store.alarms import Alarm
from app.store.database import Database
from app.store.tables import events, keys, rooms, stirs

_ENTRIES = select(events.c.seq, events.c.at, events.c.kind, events.c.data).order_by(events.c.seq)
_IS_NEW = and_(events.c.room == rooms.c.code, events.c.match == rooms.c.match, events.c.seq > bindparam("version"))
# An outer join, so that a room with nothing new still gives a row, and a deleted one gives none.
_SINCE = _ENTRIES.select_from(rooms.outerjoin(events, _IS_NEW)).where(rooms.c.code == bindparam("code"))
_OF_MATCH = _ENTRIES.where(events.c.room == bindparam("code"), events.c.match == bindparam("match"))
_ADVANCE = update(rooms).where(rooms.c.code == bindparam("room"), rooms.c.seq == bindparam("expected"))


class RoomLog:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def create(self, room: Room, entries: Sequence[Entry]) -> bool:
        """False if the code is taken."""
        now = entries[-1].at
        head = {"code": room.code, "seq": room.version, "match": 1, "created_at": now, "updated_at": now}
        async with self._database.writing() as connection:
            inserted = await connection.execute(self._database.insert(rooms).values(head).on_conflict_do_nothing())
            if inserted.rowcount == 0:
                return False
            await self._insert(connection, room.code, 1, entries)
        return True

    async def append(self, before: Room, after: Room, entries: Sequence[Entry], alarm: Alarm) -> bool:
        """True once the entries are durably committed. False, with nothing written, if the log is past `before`."""
        head = {"seq": after.version, "match": after.match_number, "updated_at": entries[-1].at, **asdict(alarm)}
        async with self._database.writing() as connection:
            moved = await connection.execute(_ADVANCE, {"room": before.code, "expected": before.version, **head})
            if moved.rowcount == 0:
                return False
            await self._insert(connection, before.code, before.match_number, entries)
        return True

    async def since(self, code: str, version: int) -> list[Entry] | None:
        """What brings a room at this version up to date: the rest of its match, or the whole of the newest one.

        None if there is no such room.
        """
        return await self._read(_SINCE, {"code": code, "version": version})

    async def of_match(self, code: str, match: int) -> list[Entry]:
        return await self._read(_OF_MATCH, {"code": code, "match": match}) or []

    async def heads(self, codes: Collection[str]) -> dict[str, tuple[int, int]]:
        """Each room's version, and how often its chat or presence has stirred."""
        query = select(rooms.c.code, rooms.c.seq, stirs.c["count"]).select_from(rooms.outerjoin(stirs))
        async with self._database.reading() as connection:
            rows = await connection.execute(query.where(rooms.c.code.in_(list(codes))))
        return {code: (version, count or 0) for code, version, count in rows}

    async def rooms_of(self, key: str, limit: int) -> list[str]:
        query = select(rooms.c.code).join(keys).where(keys.c.hash == key).order_by(rooms.c.updated_at.desc())
        async with self._database.reading() as connection:
            return list(await connection.scalars(query.limit(limit)))

    async def ever_knew(self, code: str, key: str) -> bool:
        async with self._database.reading() as connection:
            known = await connection.scalar(select(keys.c.room).where(keys.c.hash == key, keys.c.room == code))
        return known is not None

    async def _read(self, query: Select[int, int, str, str], values: dict[str, str | int]) -> list[Entry] | None:
        async with self._database.reading() as connection:
            rows = (await connection.execute(query, values)).all()
        return [Entry(seq, at, codec.decode(kind, data)) for seq, at, kind, data in rows if kind] if rows else None

    async def _insert(self, connection: AsyncConnection, code: str, match: int, entries: Sequence[Entry]) -> None:
        rows = []
        new_keys: list[dict[str, str]] = []
        for entry in entries:
            if isinstance(entry.event, LobbyOpened):
                match = entry.event.match
            new_keys.extend({"hash": key, "room": code} for key in _keys_in(entry.event))
            kind, data = codec.encode(entry.event)
            rows.append({"room": code, "match": match, "seq": entry.seq, "at": entry.at, "kind": kind, "data": data})
        await connection.execute(events.insert(), rows)
        if new_keys:
            await connection.execute(self._database.insert(keys).on_conflict_do_nothing(), new_keys)


def _keys_in(event: Event) -> tuple[str, ...]:
    if isinstance(event, MemberJoined):
        return event.member.keys
    return event.keys if isinstance(event, SeatMoved) else ()
