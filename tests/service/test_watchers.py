"""A crowd is told of a change after the players, and a move need not wait for it."""

import asyncio
from functools import partial

from app.service.rooms.watchers import Watchers

CROWD = [f"spectator {number}" for number in range(100)]


def watching(told):
    watchers = Watchers(asyncio.Lock())
    for key in (*CROWD[:50], "player", *CROWD[50:]):
        watchers.add(key, partial(told.append, key))
    return watchers


async def until(wanted):
    async with asyncio.timeout(5):
        while not wanted():
            await asyncio.sleep(0)


async def test_a_change_reaches_the_players_at_once_and_then_everyone_even_while_the_last_is_being_told():
    told = []
    watchers = watching(told)
    for heard_by in (1, len(CROWD)):
        told.clear()
        watchers.tell(lambda: ["player"])
        assert told == ["player"]
        await until(lambda heard_by=heard_by: len(set(told) & set(CROWD)) >= heard_by)
        assert (set(told) == {"player", *CROWD}) == (heard_by > 1)
