"""Closing the database leaves no connection behind, whatever was under way."""

import asyncio

import pytest
from sqlalchemy import text

from app.domain.errors import Refusal
from app.store.database.connection import Database
from app.store.database.migrate import migrate


async def test_closing_waits_for_the_work_under_way_and_refuses_any_more(database_url):
    database, has_begun, may_end = Database(database_url, patient=True), asyncio.Event(), asyncio.Event()
    await migrate(database)

    async def work():
        async with database.writing() as connection:
            has_begun.set()
            await may_end.wait()
            return await connection.scalar(text("SELECT 7"))

    working = asyncio.create_task(work())
    await has_begun.wait()
    pool, closing = database.engine.pool, asyncio.create_task(database.close())
    await asyncio.sleep(0)
    with pytest.raises(Refusal):
        await database.ping()
    assert not closing.done()
    may_end.set()
    await closing
    assert (await working, pool.checkedout(), pool.checkedin()) == (7, 0, 0)
