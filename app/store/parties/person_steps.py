"""What is done to a person's own rows. Each is a `Step` of the one transaction that also changes their groups."""

from collections.abc import Collection
from contextlib import suppress
from typing import Any

from sqlalchemy import Row, delete, exists, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.domain.model.access import Prompt
from app.store.database import schema
from app.store.database.connection import Database
from app.store.database.locks import raise_groups_of, require
from app.store.database.schema import bans, claims, dailies, devices, grants, link_devices, links, people, prompts
from app.store.parties import codec
from app.store.parties.memberships import Holdings
from app.store.people.dailies import RESIGNED
from app.store.people.devices import Device, Link, add_device
from app.store.people.prompts import PromptStore

LINKS_A_PERSON = 5
# Each visit from a messenger may be a new browser, so the one that was used longest ago gives way.
DEVICES_A_PERSON = 20


class PersonSteps:
    def __init__(self, database: Database) -> None:
        self._database, self._prompts = database, PromptStore(database)

    async def end_prompt(self, own: Holdings, key: str, kind: Prompt, connection: AsyncConnection) -> None:
        """The recovery link is offered to a person, and news is told to each device."""
        await self._prompts.end(connection, own.devices if kind == "recovery" else [key], kind, own.groups)

    async def add_link(self, own: Holdings, key: str, link: Link, connection: AsyncConnection) -> None:
        """A recovery link ends the one before it. Of the others, the oldest give way."""
        is_recovery = link.expires_at is None
        alike = (links.c.person == own.id, links.c.expires_at.is_(None) == is_recovery)
        newest = select(links.c.hash).where(*alike).order_by(links.c.expires_at.desc()).correlate(None)
        ended = newest.offset(0 if is_recovery else LINKS_A_PERSON - 1)
        await connection.execute(delete(links).where(links.c.hash.in_(ended)))
        await connection.execute(links.insert(), link._asdict())
        await self._note_known(link, key, connection)
        if is_recovery:
            await self.end_prompt(own, key, "recovery", connection)

    async def use_link(
        self, link: Link, maker: Holdings, own: Holdings | None, key: str, new: Device, connection: AsyncConnection
    ) -> None:
        """The device, with all that its person has, becomes the maker's."""
        if own != maker:
            await raise_groups_of(connection, [maker.id, own.id] if own else [maker.id])
            if own:
                await _unite(connection, maker.id, own.id, new.added_at)
                await connection.execute(update(devices).where(devices.c.hash == key).values(seen_at=new.seen_at))
            else:
                require(await add_device(self._database, connection, maker.id, key, new))
            await self._prompt_after_linking(maker, own.devices if own else {key}, key, new.added_at, connection)
            if link.expires_at:
                await connection.execute(delete(links).where(links.c.hash == link.hash))
            others = select(devices.c.hash).where(devices.c.person == maker.id, devices.c.hash != key)
            unused = others.order_by(devices.c.seen_at.desc(), devices.c.hash).offset(DEVICES_A_PERSON - 1)
            await _remove_devices(connection, list(await connection.scalars(unused)), with_recovery=False)
        if link.expires_at is None:
            await self._note_known(link, key, connection)

    async def sign_out(
        self, own: Holdings, gone: str, key: str, replacement: Link | None, now: int, connection: AsyncConnection
    ) -> None:
        await raise_groups_of(connection, [own.id])
        if await _remove_devices(connection, [gone], with_recovery=True):
            await self._prompts.add(connection, own.devices - {gone}, "recovery", now)
        # News of a device goes with the device.
        newer = devices.alias()
        is_news = exists().where(
            newer.c.person == own.id, newer.c.hash != prompts.c.device, newer.c.added_at >= prompts.c.since
        )
        await connection.execute(
            delete(prompts).where(prompts.c.device.in_(own.devices), prompts.c.kind == "new_device", ~is_news)
        )
        if replacement:
            await self.add_link(own, key, replacement, connection)

    async def end_links(self, own: Holdings, connection: AsyncConnection) -> None:
        await connection.execute(delete(links).where(links.c.person == own.id))

    async def forget_scores(self, own: Holdings, connection: AsyncConnection) -> None:
        await connection.execute(delete(dailies).where(dailies.c.person == own.id))

    async def forget(self, own: Holdings, connection: AsyncConnection) -> None:
        await _remove_devices(connection, own.devices, with_recovery=True)
        for table in (grants, claims, bans):
            await connection.execute(delete(table).where(table.c.holder == own.id))
        await connection.execute(delete(people).where(people.c.id == own.id))

    async def _note_known(self, link: Link, key: str, connection: AsyncConnection) -> None:
        noting = self._database.insert(link_devices).on_conflict_do_nothing()
        await connection.execute(noting, {"device": key, "link": link.hash})

    async def _prompt_after_linking(
        self, maker: Holdings, added: Collection[str], key: str, now: int, connection: AsyncConnection
    ) -> None:
        """All the others are told of it, and the newcomers are offered what the maker's devices are."""
        await self._prompts.add(connection, {*maker.devices, *added} - {key}, "new_device", now)
        is_offer = prompts.c.kind == "recovery"
        await connection.execute(delete(prompts).where(is_offer, prompts.c.device.in_(added)))
        if await connection.scalar(select(prompts.c.since).where(is_offer, prompts.c.device.in_(maker.devices))):
            await self._prompts.add(connection, added, "recovery", now)


async def _unite(connection: AsyncConnection, person: str, other: str, now: int) -> None:
    """The groups that knew both have already been changed to know only the first."""
    for table in (grants, claims, bans):
        # A group that is being deleted has rows left, but has not been changed.
        is_standing = exists().where(schema.groups.c.room == table.c.room)
        await connection.execute(delete(table).where(table.c.holder == other, ~is_standing))
        await connection.execute(update(table).where(table.c.holder == other).values(holder=person))
    await _keep_better_dailies(connection, person, other)
    for table in (links, dailies):
        await connection.execute(update(table).where(table.c.person == other).values(person=person))
    await connection.execute(update(devices).where(devices.c.person == other).values(person=person, added_at=now))
    await connection.execute(delete(people).where(people.c.id == other))


async def _keep_better_dailies(connection: AsyncConnection, person: str, other: str) -> None:
    """Where both began a deal, the one that was played out stays. Of two such, the first person's does."""
    query = select(dailies, schema.matches.c.summary).outerjoin(schema.matches, schema.matches.c.room == dailies.c.code)
    attempts = await connection.execute(query.where(dailies.c.person.in_((person, other))))
    kept = set()
    for one in sorted(attempts, key=lambda one: (not _counts(one), one.summary is None, one.person != person)):
        if (one.day, one.game) in kept:
            is_it = (dailies.c.person == one.person, dailies.c.day == one.day, dailies.c.game == one.game)
            await connection.execute(delete(dailies).where(*is_it))
        kept.add((one.day, one.game))


def _counts(attempt: Row[Any]) -> bool:
    """It has a score, or will have when it is graded."""
    if attempt.score is None and attempt.summary:
        with suppress(ValueError):
            return codec.SUMMARY.decode(attempt.summary).result.resigned is None
    return attempt.score not in (None, RESIGNED)


async def _remove_devices(connection: AsyncConnection, keys: Collection[str], with_recovery: bool) -> bool:
    """The links that they made or used go with them. Returns whether a recovery link did."""
    if not keys:
        return False
    known = links.c.hash.in_(select(link_devices.c.link).where(link_devices.c.device.in_(keys)))
    ending = delete(links).where(known if with_recovery else known & links.c.expires_at.is_not(None))
    ended = list(await connection.scalars(ending.returning(links.c.expires_at)))
    subscribed = schema.subscriptions.c.key.in_(keys)
    endpoints = select(schema.subscriptions.c.endpoint).where(subscribed)
    await connection.execute(delete(schema.pushes).where(schema.pushes.c.endpoint.in_(endpoints)))
    await connection.execute(delete(schema.subscriptions).where(subscribed))
    await connection.execute(delete(schema.invited).where(schema.invited.c.device.in_(keys)))
    await connection.execute(delete(devices).where(devices.c.hash.in_(keys)))
    return None in ended
