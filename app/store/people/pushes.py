"""Browsers' subscriptions, and the pushes that are owed to them."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from sqlalchemy import delete, func, select, tuple_, update

from app.domain.table.notifications import Kind, Notification
from app.store.base import Store
from app.store.database.schema import push_key, pushes, subscriptions

SUBSCRIPTIONS_A_KEY = 5
# A process that claims a push and dies leaves it to the others after this long.
LEASE_MS = 12_000
_EARLIEST = select(func.min(pushes.c.due_at)).where(pushes.c.due_at.is_not(None))


class Subscribed(NamedTuple):
    key: str
    room: str
    """The group's code for a token, and empty for a device."""
    endpoint: str
    p256dh: str
    auth: str
    language: str
    site: str
    created_at: int


class Owed(NamedTuple):
    room: str
    member: int
    endpoint: str
    kind: Kind
    about: int
    due_at: int
    tries: int


class PushStore(Store):
    async def site_key(self, make: Callable[[], str]) -> str:
        """Made on first need. Of two processes that both make one, the first to store it wins."""
        while not (private := await self._value(select(push_key.c.private))):
            await self._write(self._database.insert(push_key).values(id=1, private=make()).on_conflict_do_nothing())
        return str(private)

    async def subscribe(self, new: Subscribed) -> None:
        """A key's oldest gives way once it has too many."""
        own = (subscriptions.c.key == new.key, subscriptions.c.room == new.room)
        newest = select(subscriptions.c.endpoint).where(*own).order_by(subscriptions.c.created_at.desc())
        too_many = subscriptions.c.endpoint.in_(newest.offset(SUBSCRIPTIONS_A_KEY).correlate(None))
        upsert = self._database.upsert(subscriptions, "p256dh", "auth", "language", "site")
        async with self._database.writing() as connection:
            await connection.execute(upsert, new._asdict())
            await connection.execute(delete(subscriptions).where(*own, too_many))

    async def unsubscribe(self, keys: Collection[str], room: str, **which: str) -> None:
        await self._write(delete(subscriptions).where(subscriptions.c.key.in_(keys)).filter_by(room=room, **which))

    async def subscriptions_of(self, keys: Collection[str], party: str) -> list[Subscribed]:
        is_theirs = self._database.among(subscriptions.c.key, keys) & subscriptions.c.room.in_(("", party))
        return [Subscribed(*row) for row in await self._rows(select(subscriptions).where(is_theirs))]

    async def owe(self, code: str, owed: Sequence[tuple[Notification, Subscribed]], now: int) -> None:
        """One that has been owed before stays as it is, sent or not."""
        rows = [Owed(code, note.phone, to.endpoint, note.kind, note.about, now, 0)._asdict() for note, to in owed]
        insert = self._database.insert(pushes)
        newer = {name: insert.excluded[name] for name in ("about", "due_at", "tries")}
        upsert = insert.on_conflict_do_update(pushes.primary_key, set_=newer, where=pushes.c.about < newer["about"])
        await self._write(upsert, rows)

    async def claim(self, now: int, most: int) -> list[Owed]:
        """No other process is given them until their lease is up."""
        earliest = await self._value(_EARLIEST)
        if earliest is None or earliest > now:
            return []
        is_due, key = pushes.c.due_at <= now, pushes.primary_key.columns
        first = select(*key).where(is_due).order_by(pushes.c.due_at).limit(most).with_for_update(skip_locked=True)
        claim = update(pushes).where(tuple_(*key).in_(first.correlate(None)), is_due)
        async with self._database.writing() as connection:
            leased = claim.values(due_at=now + LEASE_MS, tries=pushes.c.tries + 1).returning(pushes)
            return [Owed._make(row) for row in await connection.execute(leased)]

    async def settle(self, push: Owed, again_at: int | None = None) -> None:
        """Its count of tries is stored too, so that one which was only held back can go uncounted."""
        same = {name: getattr(push, name) for name in ("room", "member", "endpoint", "kind", "about")}
        await self._write(update(pushes).filter_by(**same).values(due_at=again_at, tries=push.tries))
