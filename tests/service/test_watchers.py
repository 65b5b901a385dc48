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


async def turns_of_the_loop(count):
    for _ in range(count):
        await asyncio.sleep(0)


async def test_players_are_told_at_once_and_the_crowd_one_in_each_turn_of_the_loop():
    told = []
    watching(told).tell(lambda: ["player"])
    assert told == ["player"]
    await turns_of_the_loop(5)
    assert 1 < len(told) <= 6
    await turns_of_the_loop(200)
    assert set(told) == {"player", *CROWD}


async def test_a_change_while_the_crowd_is_being_told_reaches_the_players_first_and_then_everyone():
    told = []
    watchers = watching(told)
    watchers.tell(lambda: ["player"])
    await turns_of_the_loop(5)
    told.clear()
    watchers.tell(lambda: ["player"])
    assert told == ["player"]
    await turns_of_the_loop(400)
    assert set(told) == {"player", *CROWD}
