"""Erasing a member from a group's past, or making one member of two, in the rows that no process has at hand."""

from contextlib import suppress
from typing import Any

from sqlalchemy import delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.domain.model.change import Change
from app.domain.model.group import Group
from app.domain.model.night import Night
from app.domain.model.rewriting import rewritten_lobby, rewritten_night, rewritten_players
from app.store.database.connection import Database
from app.store.database.schema import chat, events, matches, nights, pushes, rooms, subscriptions, totals
from app.store.parties import codec
from app.store.talk.activity import count_in


async def rewrite_the_past(database: Database, connection: AsyncConnection, change: Change) -> None:
    group = change.after.group
    in_party = select(rooms.c.code).where(rooms.c.party == group.code).correlate(None)
    await _rewrite_lobbies(connection, change, await _rewrite_matches(connection, change))
    await connection.execute(delete(totals).where(totals.c.room == group.code))
    if any(member.gone == "merged" for member in change.newly_gone):
        await _rewrite_nights(connection, group)
    for member in change.newly_gone:
        await connection.execute(delete(pushes).where(pushes.c.room.in_(in_party), pushes.c.member == member.id))
        if member.gone == "merged":
            theirs = (chat.c.room.in_(in_party), chat.c.member == member.id)
            renaming = update(chat).where(*theirs).values(member=member.same_as).returning(chat.c.room)
            await count_in(database, connection, await connection.scalars(renaming))
    if any(member.gone == "erased" for member in change.newly_gone):
        # A log of an earlier format is still there only if it was too damaged to convert, and it names everyone.
        await connection.execute(delete(events).where(events.c.room.in_(in_party), events.c.kind.not_in(codec.EVENTS)))
        keys = [key for member in group.members for key in group.keys_of(member)]
        await connection.execute(
            delete(subscriptions).where(subscriptions.c.room == group.code, subscriptions.c.key.not_in(keys))
        )


def night_row(night: Night) -> dict[str, Any]:
    champions = " ".join(map(str, night.champions))
    return {
        "number": night.number,
        "began_at": night.began_at,
        "champions": champions,
        "data": codec.NIGHT.encode(night),
    }


async def _rewrite_nights(connection: AsyncConnection, group: Group) -> None:
    for data in (await connection.scalars(select(nights.c.data).where(nights.c.room == group.code))).all():
        with suppress(ValueError):
            if (night := rewritten_night(group, old := codec.NIGHT.decode(data))) != old:
                is_it = (nights.c.room == group.code, nights.c.number == night.number)
                await connection.execute(update(nights).where(*is_it).values(night_row(night)))


async def _rewrite_matches(connection: AsyncConnection, change: Change) -> set[str]:
    """Returns the rooms in which any changed."""
    group, changed = change.after.group, set()
    stored = select(matches.c.room, matches.c.match, matches.c.players).where(matches.c.party == group.code)
    for code, number, data in await connection.execute(stored):
        with suppress(ValueError):
            if (players := rewritten_players(group, old := codec.PLAYERS.decode(data))) != old:
                is_it = (matches.c.room == code, matches.c.match == number)
                await connection.execute(update(matches).where(*is_it).values(players=codec.PLAYERS.encode(players)))
                changed.add(code)
    return changed


async def _rewrite_lobbies(connection: AsyncConnection, change: Change, with_new_players: set[str]) -> None:
    """Those of closed tables. Their versions rise, since another process may have someone reading them."""
    group = change.after.group
    stored = select(rooms.c.code, rooms.c.lobby).where(rooms.c.party == group.code).order_by(rooms.c.code)
    for code, data in await connection.execute(stored.where(rooms.c.code.not_in(change.after.tables))):
        with suppress(ValueError):
            if (lobby := rewritten_lobby(group, old := codec.LOBBY.decode(data))) != old or code in with_new_players:
                values = {"lobby": codec.LOBBY.encode(lobby), "version": rooms.c.version + 1}
                await connection.execute(update(rooms).where(rooms.c.code == code).values(values))
