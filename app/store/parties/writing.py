"""Storing a change: all of it in one transaction, if what it was decided on is still current."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import asdict
from typing import Any

from sqlalchemy import Table as SqlTable
from sqlalchemy import bindparam, delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.domain.errors import Code, Refusal
from app.domain.model.access import Grant
from app.domain.model.change import Change
from app.domain.model.group import Group, Member
from app.domain.model.party import Party
from app.domain.model.table import Table
from app.store.database.connection import Database
from app.store.database.locks import Overtaken, lock_people, lock_with_groups, require
from app.store.database.schema import bans, claims, devices, grants, groups, matches, members, nights, rooms, tokens
from app.store.parties import codec
from app.store.parties.committer import RAISE, Committer, append_of, insert_appends, raising
from app.store.parties.memberships import Holdings, holdings_of
from app.store.parties.rewriting import night_row, rewrite_the_past
from app.store.scheduling.alarms import Alarm
from app.store.talk.chat import delete_lines_of

Step = Callable[[AsyncConnection], Awaitable[None]]
"""What is done to people's own rows, in the transaction that changes their groups."""
_RowOf = Callable[[Any, Any], dict[str, Any]]

_RAISE_GROUP = update(groups).where(groups.c.room == bindparam("code"), groups.c.version == bindparam("expected"))


class PartyWriter:
    def __init__(self, database: Database, alarm_of: Callable[[Party, Table], Alarm]) -> None:
        self._database, self._alarm_of = database, alarm_of
        self._committer = Committer(database)
        self._new_room = database.insert(rooms).on_conflict_do_nothing().returning(rooms.c.code)
        self._put_match = database.upsert(matches, "players")
        self._put_night = database.upsert(nights, "began_at", "champions", "data")
        self._put = {
            members: database.upsert(members, "data", "gone"),
            grants: database.upsert(grants, "member", "state", "data"),
            claims: database.upsert(claims, "data"),
            bans: database.upsert(bans, "holder", "kind", "at", "member"),
            tokens: database.upsert(tokens, "device"),
        }

    async def commit(self, change: Change) -> bool:
        """True once it is durable. False, with nothing written, if another change came first or a new code is taken."""
        before, after = change.before, change.after
        if change.is_in_match:
            (table,) = change.tables
            return await self._committer.commit(append_of(before, table, self._alarm_of(after, table)))
        try:
            async with self._database.writing() as connection:
                await _require_devices_as_read(connection, before.group, after.group)
                await self._write(connection, change)
        except Overtaken:
            return False
        if change.rewrites_the_past:
            await self._database.empty_log()
        return True

    async def commit_for(self, people: Sequence[Holdings], changes: Sequence[Change], step: Step | None) -> bool:
        """As `commit`, for any number of groups at once. These people must still have just what they had."""
        try:
            async with self._database.writing() as connection:
                codes = [table.code for change in changes for table in change.tables]
                await lock_with_groups(connection, [one.id for one in people], codes)
                for one in people:
                    require(await holdings_of(connection, one.id) == one)
                for change in sorted(changes, key=lambda change: change.after.group.code):
                    await self._write(connection, change)
                if step:
                    await step(connection)
        except Overtaken:
            return False
        if any(change.rewrites_the_past for change in changes):
            await self._database.empty_log()
        return True

    async def _write(self, connection: AsyncConnection, change: Change) -> None:
        before, after = change.before, change.after
        appends = [append_of(before, table, self._alarm_of(after, table)) for table in change.tables]
        head = {"code": after.group.code, "expected": before.version, "version": after.version}
        if before.version:
            data = {} if after.group is before.group else _group_row(after.group)
            require((await connection.execute(_RAISE_GROUP, head | data)).rowcount)
        # A deal changes every table, so each statement takes all of them.
        new, raised, dealt = [], [], []
        for table, append in zip(change.tables, appends, strict=True):
            if not append.expected:
                row = {"code": table.code, "party": append.party, "number": table.number, "version": 0}
                new.append(row | {"match": 1, "created_at": append.at, "updated_at": append.at})
            raised.append(raising(append, lobby=codec.LOBBY.encode(table.lobby)))
            old = before.tables.get(table.code)
            if (match := table.match) and not (old and old.match and old.match.players is match.players):
                stored = {"setup": codec.SETUP.encode(match.setup), "players": codec.PLAYERS.encode(match.players)}
                dealt.append({"room": table.code, "match": append.match, "party": after.group.code, **stored})
        require(not new or len((await connection.execute(self._new_room, new)).all()) == len(new))
        require((await connection.execute(RAISE, raised)).rowcount == len(raised))
        if dealt:
            await connection.execute(self._put_match, dealt)
        await insert_appends(connection, appends)
        if not before.version:
            row = {"room": after.group.code, "version": after.version, **_group_row(after.group)}
            await connection.execute(groups.insert(), row)
        if after.group is not before.group:
            await self._write_people(connection, before.group, after.group, appends[0].at)
        if new_nights := [one for one in after.group.nights if one not in before.group.nights]:
            await connection.execute(
                self._put_night, [{"room": after.group.code, **night_row(one)} for one in new_nights]
            )
        if change.rewrites_the_past:
            await rewrite_the_past(self._database, connection, change)
        if silenced := change.silenced:
            await delete_lines_of(self._database, connection, after.group.code, silenced)

    async def _write_people(self, connection: AsyncConnection, before: Group, after: Group, now: int) -> None:
        """Only the rows that changed."""

        async def write(table: SqlTable, old: Mapping[Any, Any], new: Mapping[Any, Any], row_of: _RowOf) -> None:
            if new is old:
                return
            changed = sorted(key for key, value in new.items() if value is not old.get(key))
            if rows := [{"room": after.code} | row_of(key, new[key]) for key in changed]:
                await connection.execute(self._put[table], rows)
            if gone := old.keys() - new.keys():
                await connection.execute(delete(table).where(table.c.room == after.code, table.c[1].in_(gone)))

        old, new = {**before.members, **before.former}, {**after.members, **after.former}
        visit = {"seen_at": now, "next_member": after.next_member}
        await write(members, old, new, lambda _, member: visit | member_row(member))
        await write(grants, before.grants, after.grants, grant_row)
        await write(
            claims, before.claims, after.claims, lambda who, one: {"holder": who, "data": codec.CLAIM.encode(one)}
        )
        await write(bans, before.bans, after.bans, lambda number, ban: {"number": number, **asdict(ban)})
        await write(tokens, before.tokens, after.tokens, lambda key, device: {"hash": key, "device": device})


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
    if people := {person for key, person in after.devices.items() if person != before.devices.get(key)}:
        await lock_people(connection, people)
        stored = await connection.execute(select(devices.c.hash, devices.c.person).where(devices.c.person.in_(people)))
        if dict(stored.all()) != {key: person for key, person in after.devices.items() if person in people}:
            raise Refusal(Code.UNAVAILABLE, "devices")
