from scripts.harness import repeatable
from scripts.harness.api import TIGER, Table, client
from scripts.harness.server import DOREHAMI, Server


async def first_deal(server):
    async with client(server.url) as http:
        return (await (await Table.open(http, TIGER)).see())["commitment"]


async def test_a_tests_server_repeats_its_deals_and_the_real_one_never_does(tmp_path):
    async def dealt_twice(server):
        deals = set()
        for _ in range(2):
            repeatable.begin(str(tmp_path))
            deals.add(await first_deal(server))
        return deals

    with Server(f"sqlite:///{tmp_path}/test.db") as under_test:
        repeated = await dealt_twice(under_test)
        assert len(repeated) == 1
        assert await first_deal(under_test) not in repeated
    with Server(f"sqlite:///{tmp_path}/real.db", command=DOREHAMI) as real:
        assert len(await dealt_twice(real) - repeated) == 2
