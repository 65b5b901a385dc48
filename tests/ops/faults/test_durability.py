import asyncio
import re

from scripts.harness.api import TIGER, Table, client, next_json
from scripts.harness.server import Server


async def test_after_kill_9_in_mid_round_every_table_goes_on_where_it_was(database_url):
    with Server(database_url) as server:
        async with client(server.url) as http:
            cheese, tiger = await Table.open(http, players=4, start=True), await Table.open(http, TIGER, start=True)
            await tiger.play(lambda snapshot: snapshot["legal"][0], moves=7)
            await cheese.tip()
            await cheese.move(0, "steal")
            await cheese.move(2, "stay")
            seats = [(table, who) for table in (cheese, tiger) for who in (*range(len(table.tokens)), None)]
            before = [await table.see(who) for table, who in seats]

            server.restart()

            assert [await table.see(who) for table, who in seats] == before
            await cheese.move(1, "stay")
            await cheese.move(3, "steal")
            assert (await cheese.see())["view"]["last"]["thieves"] == [0, 3]
            assert [(await table.play())["status"] for table in (cheese, tiger)] == ["finished"] * 2


async def test_two_processes_on_one_postgres_share_a_live_room(postgres):
    url = postgres.new_database()
    with Server(url) as one, Server(url) as two:
        async with client(one.url) as first, client(two.url) as second:
            here = await Table.open(first, players=6, start=True)
            there = here.through(second)
            async with there.socket() as spectator, there.socket(0, f"/r/{here.code}/ws") as page:
                await here.do(1, "chat", text="across")
                while "across" not in await page.recv():
                    pass
                async with here.socket():
                    # One spectator on each process.
                    while not re.search(r'id=\\?"head-count\\?">2 ', await page.recv()):
                        pass
                await here.tip()
                moves = ((here, there)[who % 2].do(who, "move", match=1, turn=2, move="steal") for who in range(6))
                newest = max(answer["version"] for answer in await asyncio.gather(*moves))
                assert (await here.see())["version"] == (await there.see())["version"] == newest
                seen = await next_json(spectator, lambda frame: frame["version"] == newest)
                assert seen["view"]["last"]["thieves"] == [0, 1, 2, 3, 4, 5]
    tables = ("members", "grants", "groups", "tokens", "people", "devices", "presence")
    stored = postgres.sql(" UNION ALL ".join(f"SELECT one::text FROM {table} one" for table in tables), url)
    assert "Sara" in stored
    assert "Sara" not in postgres.sql("SELECT data FROM events", url)
    assert not [secret for secret in here.tokens + here.cookies if secret in stored], "only hashes may be stored"
