"""A person's groups, found without opening any of them."""

from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import String, bindparam, case, cast, func, literal, select
from sqlalchemy.ext.asyncio import AsyncConnection

from app.domain.model.access import Grant
from app.domain.model.group import Member
from app.store.base import Store
from app.store.database.schema import devices, grants, groups, links, members, rooms
from app.store.parties import codec
from app.store.people.devices import PERSON_OF_KEY

_NO_DEADLINE = 2**62
_WITH_MEMBER = grants.join(groups, groups.c.room == grants.c.room).join(
    members, (members.c.room == grants.c.room) & (members.c.member == grants.c.member) & members.c.gone.is_(None)
)
_WITH_TABLES = _WITH_MEMBER.join(rooms, rooms.c.party == grants.c.room)
_IS_OWN = (grants.c.holder == PERSON_OF_KEY, grants.c.state == "active", groups.c.use.is_(None))
_WAITS = rooms.c.waits_for.contains(literal(" ") + cast(grants.c.member, String) + " ")
_DUE = func.coalesce(rooms.c.deadline, _NO_DEADLINE)
_GROUPS = (
    select(grants.c.room, grants.c.member)
    .select_from(_WITH_TABLES)
    .where(*_IS_OWN)
    .group_by(grants.c.room, grants.c.member)
    .order_by(
        func.min(case((_WAITS, _DUE), else_=_NO_DEADLINE + 1)),
        func.max(rooms.c.deadline).is_(None),
        func.max(rooms.c.updated_at).desc(),
        grants.c.room,
    )
)
_WAITING = select(rooms.c.code).select_from(_WITH_TABLES).where(*_IS_OWN, _WAITS).order_by(_DUE, rooms.c.updated_at)
_LATEST = (
    select(members.c.data)
    .select_from(_WITH_MEMBER)
    .where(grants.c.holder == bindparam("person"), *_IS_OWN[1:])
    .order_by(members.c.seen_at.desc())
    .limit(1)
)
_REPLACED = select(grants.c.room).select_from(_WITH_MEMBER).where(_IS_OWN[0], grants.c.state == "replaced")


class Holdings(NamedTuple):
    """All that a person has. What they do across their groups is decided on it, and stored only if it is still so."""

    id: str
    devices: frozenset[str]
    links: frozenset[str]
    grants: dict[str, Grant | None]
    """By the code of every group that knows them, be it only from a request. None is one that is damaged."""
    alone: frozenset[str]
    """Those of them that are for practice or a daily deal."""

    @property
    def groups(self) -> list[str]:
        """Those of friends in which they have or had a name."""
        return [
            code for code, one in self.grants.items() if code not in self.alone and (not one or one.state != "ended")
        ]


async def holdings_of(connection: AsyncConnection, person: str) -> Holdings | None:
    keys = frozenset(await connection.scalars(select(devices.c.hash).where(devices.c.person == person)))
    made = frozenset(await connection.scalars(select(links.c.hash).where(links.c.person == person)))
    query = select(grants.c.room, grants.c.data, groups.c.use).join(groups, groups.c.room == grants.c.room)
    rows = (await connection.execute(query.where(grants.c.holder == person).order_by(grants.c.room))).all()
    held: dict[str, Grant | None] = dict.fromkeys(row.room for row in rows)
    for row in rows:
        with suppress(ValueError):
            held[row.room] = codec.GRANT.decode(row.data)
    alone = frozenset(row.room for row in rows if row.use)
    return Holdings(person, keys, made, held, alone) if keys or made or held else None


class Sharer(NamedTuple):
    """A device of another person, who holds the same member of one group."""

    code: str
    own: Grant
    holder: str
    theirs: Grant
    device: str
    seen_at: int
    agent: str


class Memberships(Store):
    async def of(self, key: str, limit: int | None = None, skipped: int = 0) -> list[tuple[str, int]]:
        """Each code with the member. First come those that wait for them, then those with a clock, then the newest."""
        return [*await self._rows(_GROUPS.limit(limit).offset(skipped), key=key)]

    async def tables_waiting_for(self, key: str) -> list[str]:
        return [code for (code,) in await self._rows(_WAITING, key=key)]

    async def replaced_in(self, key: str) -> list[str]:
        return [code for (code,) in await self._rows(_REPLACED.order_by(grants.c.room), key=key)]

    async def latest_member(self, person: str) -> Member | None:
        """Who they are in the group that they came to last."""
        data = await self._value(_LATEST, person=person)
        try:
            return codec.MEMBER.decode(data) if data else None
        except ValueError:
            return None

    async def own_rooms(self, person: str) -> dict[str, str]:
        """The use of each room in which they play alone, by its code. The newest is last."""
        query = select(grants.c.room, groups.c.use).select_from(_WITH_TABLES).order_by(rooms.c.updated_at)
        is_own = (grants.c.holder == person, grants.c.state == "active", groups.c.use.is_not(None))
        return dict(await self._rows(query.where(*is_own)))

    async def holdings(self, key: str, or_person: str | None = None) -> Holdings | None:
        """Those of this device's person."""
        async with self._database.snapshot() as connection:
            person = await connection.scalar(select(PERSON_OF_KEY), {"key": key}) or or_person
            return await holdings_of(connection, person) if person else None

    async def sharers(self, person: str) -> list[Sharer]:
        other = grants.alias()
        is_same_member = (other.c.room == grants.c.room) & (other.c.member == grants.c.member)
        query = (
            select(grants.c.room, grants.c.data, other.c.holder, other.c.data, *devices.c["hash", "seen_at", "agent"])
            .select_from(_WITH_MEMBER.join(other, is_same_member).join(devices, devices.c.person == other.c.holder))
            .where(grants.c.holder == person, other.c.holder != person, other.c.state != "ended")
        )
        rows, decode = await self._rows(query), codec.GRANT.decode
        return [Sharer(code, decode(own), holder, decode(theirs), *rest) for code, own, holder, theirs, *rest in rows]
