"""Storing a change: all of it in one transaction, if what it was decided on is still current."""

from collections.abc import Callable, Mapping
from typing import Any

from sqlalchemy import Table as SqlTable
from sqlalchemy import bindparam, delete, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.domain.errors import Code, Refusal
from app.domain.model.access import Grant
from app.domain.model.change import Change
from app.domain.model.group import Group, Member
from app.domain.model.party import Party
from app.domain.model.table import Table
from app.store.database.connection import Database
from app.store.database.locks import lock_people
from app.store.database.schema import devices, grants, groups, matches, members, rooms, tokens
from app.store.parties import codec
from app.store.parties.committer import Committer, append_of, insert_appends, raise_version
from app.store.parties.rewriting import rewrite_the_past
from app.store.people.devices import DEVICES, devices_in
from app.store.scheduling.alarms import Alarm
from app.store.talk.chat import delete_lines_of

_RAISE_GROUP = update(groups).where(groups.c.room == bindparam("code"), groups.c.version == bindparam("expected"))


class _Overtaken(Exception):
    """Rolls the transaction back."""


class PartyWriter:
    def __init__(self, database: Database, alarm_of: Callable[[Party, Table], Alarm]) -> None:
        self._database, self._alarm_of = database, alarm_of
        self._committer = Committer(database)
        self._new_room = database.insert(rooms).on_conflict_do_nothing()
        self._put_match = database.upsert(matches, "players")
        self._put_member, self._put_grant = (
            database.upsert(members, "data", "gone"),
            database.upsert(grants, "member", "state", "data"),
        )
        self._put_token = database.upsert(tokens, "device")

    async def commit(self, change: Change) -> bool:
        """True once it is durable. False, with nothing written, if another change came first or a new code is taken."""
        before, after = change.before, change.after
        appends = [append_of(before, table, self._alarm_of(after, table)) for table in change.tables]
        if change.is_in_match:
            return await self._committer.commit(appends[0])
        try:
            async with self._database.writing() as connection:
                await _require_devices_as_read(connection, before.group, after.group)
                head = {"code": after.group.code, "expected": before.version, "version": after.version}
                if before.version:
                    data = {} if after.group is before.group else _group_row(after.group)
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
                    row = {"room": after.group.code, "version": after.version, **_group_row(after.group)}
                    await connection.execute(groups.insert(), row)
                if after.group is not before.group:
                    await self._write_people(connection, before.group, after.group, appends[0].at)
                if change.rewrites_the_past:
                    await rewrite_the_past(self._database, connection, change)
                if silenced := change.silenced:
                    await delete_lines_of(self._database, connection, after.group.code, silenced)
        except _Overtaken:
            return False
        if change.rewrites_the_past:
            await self._database.empty_log()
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
        if rows := [visit | member_row(one) for _, one in _changed(old, new)]:
            await connection.execute(self._put_member, rows)
        await _delete_missing(connection, members, after.code, old, new)
        if after.grants is not before.grants:
            if rows := [{"room": after.code} | grant_row(*one) for one in _changed(before.grants, after.grants)]:
                await connection.execute(self._put_grant, rows)
            await _delete_missing(connection, grants, after.code, before.grants, after.grants)
        if after.tokens is not before.tokens:
            changed = _changed(before.tokens, after.tokens)
            if rows := [{"room": after.code, "hash": key, "device": device} for key, device in changed]:
                await connection.execute(self._put_token, rows)
            await _delete_missing(connection, tokens, after.code, before.tokens, after.tokens)


def _group_row(group: Group) -> dict[str, Any]:
    return {"data": codec.GROUP.encode(group), "use": group.use}


def member_row(member: Member) -> dict[str, Any]:
    return {"member": member.id, "gone": member.gone, "data": codec.MEMBER.encode(member)}


def grant_row(holder: str, grant: Grant) -> dict[str, Any]:
    return {"holder": holder, "member": grant.member, "state": grant.state, "data": codec.GRANT.encode(grant)}


async def _require_devices_as_read(connection: AsyncConnection, before: Group, after: Group) -> None:
    """A device that was signed out a moment ago must not come in, and one that was added must not be missed."""
    if after.devices is before.devices:
        return
    if people := {one.person for key, one in after.devices.items() if one != before.devices.get(key)}:
        await lock_people(connection, people)
        stored = devices_in(await connection.execute(DEVICES.where(devices.c.person.in_(people))))
        if stored != {key: one for key, one in after.devices.items() if one.person in people}:
            raise Refusal(Code.UNAVAILABLE, "devices")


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
