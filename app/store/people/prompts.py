"""What devices have yet to be told or offered. Like chat, it changes no group's version."""

from collections.abc import Collection

from sqlalchemy import bindparam, delete, select
from sqlalchemy.ext.asyncio import AsyncConnection

from app.domain.model.access import Prompt
from app.store.database.connection import Database
from app.store.database.schema import devices, grants, prompts
from app.store.talk.activity import count_in

_IN_GROUP = (
    select(prompts.c.device, prompts.c.kind)
    .select_from(prompts.join(devices).join(grants, grants.c.holder == devices.c.person))
    .where(grants.c.room == bindparam("code"))
)


class PromptStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def in_group(self, code: str) -> frozenset[tuple[str, Prompt]]:
        async with self._database.reading() as connection:
            return frozenset((key, kind) for key, kind in await connection.execute(_IN_GROUP, {"code": code}))

    async def since(self, key: str, kind: Prompt) -> int | None:
        query = select(prompts.c.since).where(prompts.c.device == key, prompts.c.kind == kind)
        async with self._database.reading() as connection:
            since: int | None = await connection.scalar(query)
        return since

    async def add(self, connection: AsyncConnection, keys: Collection[str], kind: Prompt, now: int) -> None:
        """Only beside a change of devices, which has every group read them again. An unanswered one keeps its time."""
        if rows := [{"device": key, "kind": kind, "since": now} for key in sorted(keys)]:
            await connection.execute(self._database.insert(prompts).on_conflict_do_nothing(), rows)

    async def end(
        self, connection: AsyncConnection, keys: Collection[str], kind: Prompt, codes: Collection[str]
    ) -> None:
        """`codes` are the groups whose pages may show it."""
        if (
            await connection.execute(delete(prompts).where(prompts.c.device.in_(keys), prompts.c.kind == kind))
        ).rowcount:
            await count_in(self._database, connection, codes)
