"""Storing a change: all of it in one transaction, if what it was decided on is still current."""

from collections.abc import Callable, Mapping
from typing import Any

from sqlalchemy import Table as SqlTable
from sqlalchemy import bindparam, delete, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.domain.model.change import Change
from app.domain.model.group import Group
from app.domain.model.party import Party
from app.domain.model.table import Table
from app.store.database.connection import Database
from app.store.database.schema import grants, groups, matches, members, rooms
from app.store.parties import codec
from app.store.parties.committer import Committer, append_of, insert_appends, raise_version
from app.store.scheduling.alarms import Alarm

_RAISE_GROUP = update(groups).where(groups.c.room == bindparam("code"), groups.c.version == bindparam("expected"))


class _Overtaken(Exception):
    """Rolls the transaction back."""


class PartyWriter:
    def __init__(self, database: Database, alarm_of: Callable[[Party, Table], Alarm]) -> None:
        self._database, self._alarm_of = database, alarm_of
        self._committer = Committer(database)
        self._new_room = database.insert(rooms).on_conflict_do_nothing()
        self._put_match = database.upsert(matches, "players")
        self._put_member, self._put_grant = database.upsert(members, "data"), database.upsert(grants, "data")

    async def commit(self, change: Change) -> bool:
        """True once it is durable. False, with nothing written, if another change came first or a new code is taken."""
        before, after = change.before, change.after
        appends = [append_of(before, table, self._alarm_of(after, table)) for table in change.tables]
        if change.is_in_match:
            return await self._committer.commit(appends[0])
        try:
            async with self._database.writing() as connection:
                # The group is locked first and the rooms in order, so that no two transactions wait for each other.
                head = {"code": after.group.code, "expected": before.version, "version": after.version}
                if before.version:
                    data = {} if after.group is before.group else {"data": codec.GROUP.encode(after.group)}
                    _require((await connection.execute(_RAISE_GROUP, head | data)).rowcount)
                for table, append in zip(change.tables, appends, strict=True):
                    if not append.expected:
                        row = {"code": table.code, "party": append.party, "number": table.number, "version": 0}
                        row |= {"match": 1, "created_at": append.at, "updated_at": append.at}
                        _require((await connection.execute(self._new_room.returning(rooms.c.code), row)).first())
                    _require(await raise_version(connection, append, lobby=codec.LOBBY.encode(table.lobby)))
                    await self._write_match(connection, after.group, before.tables.get(table.code), table)
                await insert_appends(connection, appends)
                if not before.version:
                    row = {"room": after.group.code, "version": after.version, "data": codec.GROUP.encode(after.group)}
                    await connection.execute(groups.insert(), row)
                if after.group is not before.group:
                    await self._write_people(connection, before.group, after.group, appends[0].at)
        except _Overtaken:
            return False
        return True

    async def _write_match(self, connection: AsyncConnection, group: Group, old: Table | None, new: Table) -> None:
        if (match := new.match) and not (old and old.match and old.match.players is match.players):
            row = {"room": new.code, "match": new.lobby.match, "party": group.code}
            stored = {"setup": codec.SETUP.encode(match.setup), "players": codec.PLAYERS.encode(match.players)}
            await connection.execute(self._put_match, row | stored)

    async def _write_people(self, connection: AsyncConnection, before: Group, after: Group, now: int) -> None:
        """Only the rows that changed."""
        old, new = {**before.members, **before.former}, {**after.members, **after.former}
        visit = {"room": after.code, "seen_at": now, "next_member": after.next_member}
        if rows := [{**visit, "member": id_, "data": codec.MEMBER.encode(one)} for id_, one in _changed(old, new)]:
            await connection.execute(self._put_member, rows)
        await _delete_missing(connection, members, after.code, old, new)
        if after.keys is not before.keys:
            changed = _changed(before.keys, after.keys)
            if rows := [{"room": after.code, "hash": key, "data": codec.GRANT.encode(one)} for key, one in changed]:
                await connection.execute(self._put_grant, rows)
            await _delete_missing(connection, grants, after.code, before.keys, after.keys)


def _changed(old: Mapping[Any, Any], new: Mapping[Any, Any]) -> list[tuple[Any, Any]]:
    return sorted((key, value) for key, value in new.items() if value is not old.get(key))


async def _delete_missing(
    connection: AsyncConnection, table: SqlTable, code: str, old: Mapping[Any, Any], new: Mapping[Any, Any]
) -> None:
    if gone := old.keys() - new.keys():
        await connection.execute(delete(table).where(table.c.room == code, table.c[1].in_(gone)))


def _require(is_current: object) -> None:
    if not is_current:
        raise _Overtaken
