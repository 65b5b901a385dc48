"""What the processes on one Postgres tell each other."""

import asyncio

import psycopg

from scripts.harness.api import Table, client
from scripts.harness.server import Server


async def test_a_process_tells_of_changes_only_once_it_has_company(postgres):
    url = postgres.new_database()
    async with await psycopg.AsyncConnection.connect(url, autocommit=True) as listener, asyncio.timeout(120):

        async def heard_until(word):
            words = []
            while word not in words:
                words += [one async for note in listener.notifies(stop_after=1) for one in note.payload.split()[1:]]
            return words

        await listener.execute("LISTEN dorehami_rooms")
        with Server(url) as first:
            await heard_until("hello")
            async with client(first.url) as http:
                table = await Table.open(http, start=True)
                with Server(url):
                    assert (await heard_until("welcome"))[0] == "hello"
                    await table.do(0, "chat", text="across")
                    await heard_until(table.code)
