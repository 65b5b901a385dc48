"""What whoever runs the site is told of a room: nothing of its match, its chat or who is in it."""

from typing import Literal, NamedTuple

from app.domain.match.audit import UNREADABLE
from app.domain.model.table import Status, fold
from app.store.database.connection import Database
from app.store.parties import deleting as maintenance
from app.store.parties.reading import RoomLog


class Listed(NamedTuple):
    code: str
    changed_at: int
    status: Status | Literal["closed", "unreadable"]
    game: str = ""
    match: int = 0
    members: int = 0
    parent: str | None = None


async def listed_rooms(database: Database, limit: int, only: str | None = None) -> list[Listed]:
    """Those changed last first."""
    log, listed = RoomLog(database), []
    for code, changed_at in await maintenance.newest_rooms(database, limit, only):
        changed_at = changed_at if isinstance(changed_at, int) else 0
        try:
            room = fold(code, None, await log.since(code) or ())
        except UNREADABLE:
            listed.append(Listed(code, changed_at, "unreadable"))
        else:
            facts = (room.group.game, room.match_number, len(room.group.members), room.group.parent)
            listed.append(Listed(code, changed_at, "closed" if room.closed else room.status, *facts))
    return listed
