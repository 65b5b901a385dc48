"""Jobs that never end, and a coach with more to do than time."""

import asyncio
import itertools
import os
from collections import deque
from functools import partial

import pytest

from app.domain.errors import Refusal
from app.service.coach import backlog
from app.service.coach.backlog import Backlog, Patience
from app.service.scheduling import bot_processes
from app.service.scheduling.bot_pool import BotPool, coach_is_busy


@pytest.fixture
def pool():
    yield (pool := BotPool())
    pool.close()


@pytest.mark.slow
async def test_a_job_that_never_ends_is_given_up_and_the_next_has_a_new_process(pool, monkeypatch):
    first = await pool.in_spare_time(os.getpid)
    with monkeypatch.context() as patches:
        patches.setattr(bot_processes, "LOOK_SECONDS", 0.2)
        patches.setattr(bot_processes, "MOST_CPU_SECONDS", 0.1)
        with pytest.raises(Refusal, match="unavailable"):
            await pool.in_spare_time(partial(deque, range(10**18), 0))
    assert await pool.in_spare_time(os.getpid) != first


async def test_a_closed_pool_starts_no_process(pool):
    pool.close()
    with pytest.raises(Refusal, match="unavailable"):
        await pool.in_spare_time(os.getpid)


async def test_an_address_has_one_piece_worked_on_at_a_time_and_only_so_many_waiting(monkeypatch):
    monkeypatch.setattr(backlog, "MOST_FOR_AN_ADDRESS", 3)
    pieces, order = Backlog(), itertools.count()

    async def work():
        await asyncio.sleep(0)
        return next(order)

    assert [await pieces.get(key, work, "greedy", Patience(0)) for key in "abcd"] == [None] * 4
    assert "d" not in pieces
    assert await pieces.get("e", work, "modest", Patience(60)) == 1
    assert [await pieces.get(key, work, "greedy", Patience(60)) for key in "abcd"] == [0, 2, 3, 4]


async def test_work_goes_on_when_patience_ends_and_what_failed_is_begun_again():
    pieces, answer = Backlog(), asyncio.get_running_loop().create_future()

    async def failing():
        raise coach_is_busy()

    assert await pieces.get("a", failing, "home", Patience(60)) is None
    assert await pieces.get("a", lambda: answer, "home", Patience(0.01)) is None
    answer.set_result(7)
    assert await pieces.get("a", failing, "home", Patience(60)) == 7
