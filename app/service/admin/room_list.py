"""What whoever runs the site is told of a room: nothing of its match, its chat or who is in it."""

from contextlib import suppress
from typing import Literal, NamedTuple

from app.domain.match.audit import UNREADABLE
from app.domain.model.table import Status
from app.store.database.connection import Database
from app.store.parties.deleting import newest_rooms
from app.store.parties.reading import PartyReader


class Listed(NamedTuple):
    code: str
    changed_at: int
    status: Status | Literal["closed", "unreadable"] = "unreadable"
    game: str = ""
    match: int = 0
    members: int = 0
    parent: str | None = None


async def listed_rooms(database: Database, limit: int, only: str | None = None) -> list[Listed]:
    """Those changed last first."""
    reader, newest, listed, parties = PartyReader(database), await newest_rooms(database, limit, only), [], {}
    for code, parent, changed_at in newest:
        room = Listed(code, changed_at if isinstance(changed_at, int) else 0)
        with suppress(*UNREADABLE):
            if parent not in parties:
                parties[parent] = await reader.party_of(code, None, [one for one, its, _ in newest if its == parent])
            if (party := parties[parent]) is None:
                continue
            group, table = party.group, party.tables[code]
            facts = (table.game.id, table.lobby.match, len(group.members), None if table.is_main else group.code)
            room = Listed(code, table.changed_at, "closed" if group.is_closed else table.status, *facts)
        listed.append(room)
    return listed
