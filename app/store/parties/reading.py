"""Reading parties, and their past matches."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from sqlalchemy import Executable, Row, bindparam, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from app.domain.match.audit import UNREADABLE
from app.domain.match.events import Entry
from app.domain.match.play import Match, after, begin
from app.domain.model.access import Ban
from app.domain.model.group import NIGHTS_AT_HAND, Group
from app.domain.model.party import Party
from app.domain.model.table import Table
from app.store.base import Store
from app.store.database.connection import Database
from app.store.database.schema import (
    activity,
    bans,
    claims,
    devices,
    events,
    grants,
    groups,
    matches,
    members,
    nights,
    rooms,
    tokens,
)
from app.store.parties import codec

_WITH_GROUP = rooms.join(groups, groups.c.room == rooms.c.party)
_GROUP = select(groups).select_from(_WITH_GROUP).where(rooms.c.code == bindparam("code"))
_MEMBERS = select(members.c.data).where(members.c.room == bindparam("code")).order_by(members.c.member)
_GRANTS = select(grants.c.holder, grants.c.data).where(grants.c.room == bindparam("code"))
_TOKENS = select(tokens.c.hash, tokens.c.device).where(tokens.c.room == bindparam("code"))
_CLAIMS = select(claims.c.holder, claims.c.data).where(claims.c.room == bindparam("code"))
_BANS = select(*bans.c["number", "holder", "kind", "at", "member"]).where(bans.c.room == bindparam("code"))
_NIGHTS = (
    select(nights.c.data)
    .where(nights.c.room == bindparam("code"))
    .order_by(nights.c.number.desc())
    .limit(NIGHTS_AT_HAND)
)
_DEVICES = (
    select(devices.c.hash, devices.c.person)
    .join(grants, grants.c.holder == devices.c.person)
    .where(grants.c.room == bindparam("code"))
)
_MATCH = select(matches).where(matches.c.room == bindparam("code"), matches.c.match == bindparam("match"))
_LOG = (
    select(events.c.seq, events.c.at, events.c.kind, events.c.data)
    .where(events.c.room == bindparam("code"), events.c.match == bindparam("match"), events.c.seq > bindparam("after"))
    .order_by(events.c.seq)
)


class Head(NamedTuple):
    """Enough of a room to tell whether a copy of it is current."""

    party_version: int
    version: int
    changed_at: int
    activity: int
    votes: int

    def can_follow(self, earlier: "Head") -> bool:
        """No count ever falls, and a version is made only once."""
        is_same_table = (self.version, self.changed_at) == (earlier.version, earlier.changed_at)
        return (
            self.party_version >= earlier.party_version
            and (self.version > earlier.version or is_same_table)
            and self.activity >= earlier.activity
            and self.votes >= earlier.votes
        )


class PartyReader(Store):
    def __init__(self, database: Database) -> None:
        super().__init__(database)
        is_asked = database.among_bound(rooms.c.code, "codes")
        counts = (func.coalesce(activity.c[name], 0) for name in ("count", "slips"))
        heads = select(rooms.c.code, groups.c.version, rooms.c.version, rooms.c.updated_at, *counts)
        self._heads = heads.select_from(_WITH_GROUP.outerjoin(activity, activity.c.room == rooms.c.code)).where(
            is_asked
        )
        is_present = (matches.c.room == rooms.c.code) & (matches.c.match == rooms.c.match)
        self._tables = select(rooms, matches.c.setup, matches.c.players).outerjoin(matches, is_present).where(is_asked)

    async def heads(self, codes: Collection[str]) -> dict[str, Head]:
        return {code: Head(*head) for code, *head in await self._rows(self._heads, codes=list(codes))}

    async def party_of(self, code: str, known: Party | None, also: Collection[str] = ()) -> Party | None:
        """As of one moment, with this room, the open tables and those in `also`. A damaged one of those is left out.

        What `known` already has is not read again. None if there is no such room.
        """
        async with self._database.snapshot() as connection:
            if (head := (await connection.execute(_GROUP, {"code": code})).first()) is None:
                return None
            group = known.group if known and known.version == head.version else await _group(connection, head)
            tables = {}
            for row in await connection.execute(self._tables, {"codes": list({code, *also, *group.lineups})}):
                try:
                    tables[row.code] = await _table(connection, row, known.tables.get(row.code) if known else None)
                except UNREADABLE:
                    if row.code == group.code:
                        raise
        return Party(group, tables, head.version)

    async def match(self, code: str, number: int) -> Match:
        """Raises one of `UNREADABLE` if it is missing."""
        start, log = await self.start_and_log(code, number)
        return _folded(start, log)

    async def start_and_log(self, code: str, number: int) -> tuple[Match, list[Entry]]:
        async with self._database.reading() as connection:
            (row,) = await connection.execute(_MATCH, {"code": code, "match": number})
            log = await _log(connection, code, number)
        return begin(codec.SETUP.decode(row.setup), codec.PLAYERS.decode(row.players)), log


async def _group(connection: AsyncConnection, head: Row[Any]) -> Group:
    async def rows(query: Executable) -> Sequence[Any]:
        return (await connection.execute(query, {"code": head.room})).all()

    everyone = [codec.MEMBER.decode(data) for (data,) in await rows(_MEMBERS)]
    asked = [(who, codec.CLAIM.decode(data)) for who, data in await rows(_CLAIMS)]
    return replace(
        codec.GROUP.decode(head.data),
        members={member.id: member for member in everyone if not member.gone},
        former={member.id: member for member in everyone if member.gone},
        grants={who: codec.GRANT.decode(data) for who, data in await rows(_GRANTS)},
        claims=dict(sorted(asked, key=lambda one: one[1].number)),
        bans={number: Ban(*ban) for number, *ban in sorted(await rows(_BANS))},
        devices=dict(await rows(_DEVICES)),
        tokens=dict(await rows(_TOKENS)),
        nights=tuple(codec.NIGHT.decode(data) for (data,) in reversed(await rows(_NIGHTS))),
    )


async def _table(connection: AsyncConnection, row: Row[Any], known: Table | None) -> Table:
    if known and (known.version, known.changed_at) == (row.version, row.updated_at):
        return known
    lobby, match = codec.LOBBY.decode(row.lobby), None
    if row.setup is not None:
        setup, players = codec.SETUP.decode(row.setup), codec.PLAYERS.decode(row.players)
        match = known.match if known else None
        if match and match.log and (match.setup, match.players) == (setup, players):
            # Its last entry is read again, in case the database was put back and has gone another way since.
            log = await _log(connection, row.code, row.match, len(match.log) - 1)
            match = _folded(match, log[1:]) if log[:1] == [match.log[-1]] else None
        else:
            match = None
        match = match or _folded(begin(setup, players), await _log(connection, row.code, row.match))
    if row.length != (len(match.log) if match else 0):
        raise ValueError("the log has lost its end")
    return Table(
        row.code,
        row.number,
        known.lobby if known and known.lobby == lobby else lobby,
        match,
        row.version,
        row.updated_at,
    )


async def _log(connection: AsyncConnection, code: str, match: int, skipped: int = 0) -> list[Entry]:
    rows = (await connection.execute(_LOG, {"code": code, "match": match, "after": skipped})).all()
    if rows and rows[-1].seq != skipped + len(rows):
        raise ValueError("the log has a gap")
    return [Entry(at, codec.EVENTS[kind].decode(data)) for _, at, kind, data in rows]


def _folded(match: Match, log: list[Entry]) -> Match:
    for at, event in log:
        match = after(match, at, event)
    return match
