"""What devices have yet to be told or offered. Like chat, it changes no group's version."""

from collections.abc import Collection

from sqlalchemy import bindparam, delete, select
from sqlalchemy.ext.asyncio import AsyncConnection

from app.domain.model.access import Prompt
from app.store.base import Store
from app.store.database.schema import devices, grants, prompts
from app.store.talk.activity import count_in

_IN_GROUP = (
    select(prompts.c.device, prompts.c.kind)
    .select_from(prompts.join(devices).join(grants, grants.c.holder == devices.c.person))
    .where(grants.c.room == bindparam("code"))
)


class PromptStore(Store):
    async def in_group(self, code: str) -> frozenset[tuple[str, Prompt]]:
        return frozenset((key, kind) for key, kind in await self._rows(_IN_GROUP, code=code))

    async def since(self, key: str, kind: Prompt) -> int | None:
        return await self._value(select(prompts.c.since).where(prompts.c.device == key, prompts.c.kind == kind))

    async def add(self, connection: AsyncConnection, keys: Collection[str], kind: Prompt, now: int) -> None:
        """Only beside a change of devices, which has every group read them again. An unanswered one keeps its time."""
        if rows := [{"device": key, "kind": kind, "since": now} for key in sorted(keys)]:
            await connection.execute(self._database.insert(prompts).on_conflict_do_nothing(), rows)

    async def end(
        self, connection: AsyncConnection, keys: Collection[str], kind: Prompt, codes: Collection[str]
    ) -> None:
        """`codes` are the groups whose pages may show it."""
        ending = delete(prompts).where(prompts.c.device.in_(keys), prompts.c.kind == kind)
        if (await connection.execute(ending)).rowcount:
            await count_in(self._database, connection, codes)
