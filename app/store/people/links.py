"""The links that add a device to a person."""

from typing import NamedTuple

from sqlalchemy import delete, select

from app.store.database.connection import Database
from app.store.database.locks import lock_people
from app.store.database.schema import links

LINKS_A_PERSON = 5


class Link(NamedTuple):
    hash: str
    person: str
    device: str
    expires_at: int | None
    """None for a recovery link, which is not used up."""


class LinkStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, link: Link) -> None:
        """A recovery link ends the one before it. Of the others, the oldest give way."""
        is_recovery = link.expires_at is None
        alike = (links.c.person == link.person, links.c.expires_at.is_(None) == is_recovery)
        newest = select(links.c.hash).where(*alike).order_by(links.c.expires_at.desc()).correlate(None)
        async with self._database.writing() as connection:
            await lock_people(connection, [link.person])
            ended = newest.offset(0 if is_recovery else LINKS_A_PERSON - 1)
            await connection.execute(delete(links).where(links.c.hash.in_(ended)))
            await connection.execute(links.insert(), link._asdict())

    async def find(self, key: str, now: int) -> Link | None:
        is_valid = links.c.expires_at.is_(None) | (links.c.expires_at > now)
        async with self._database.reading() as connection:
            row = (await connection.execute(select(links).where(links.c.hash == key, is_valid))).first()
        return Link(*row) if row else None

    async def use_up(self, link: Link) -> bool:
        """False if someone else came first."""
        async with self._database.writing() as connection:
            return bool((await connection.execute(delete(links).where(links.c.hash == link.hash))).rowcount)

    async def has_recovery(self, person: str) -> bool:
        query = select(links.c.hash).where(links.c.person == person, links.c.expires_at.is_(None))
        async with self._database.reading() as connection:
            return await connection.scalar(query) is not None
