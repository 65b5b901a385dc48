"""The browsers that have shown a group's invitation, and have not joined."""

from sqlalchemy import bindparam, delete, select

from app.store.base import Store
from app.store.database.schema import invited

INVITED_KEPT = 500

_SHOWN = select(invited.c.key).where(invited.c.room == bindparam("code"), invited.c.device == bindparam("device"))


class InvitedStore(Store):
    async def shown_by(self, code: str, device: str) -> str | None:
        return await self._value(_SHOWN, code=code, device=device)

    async def remember(self, code: str, device: str, secret: str, now: int) -> None:
        newest = select(invited.c.device).where(invited.c.room == code).order_by(invited.c.at.desc()).correlate(None)
        row = {"room": code, "device": device, "key": secret, "at": now}
        async with self._database.writing() as connection:
            await connection.execute(self._database.upsert(invited, "key", "at"), row)
            await connection.execute(
                delete(invited).where(invited.c.room == code, invited.c.device.in_(newest.offset(INVITED_KEPT)))
            )
