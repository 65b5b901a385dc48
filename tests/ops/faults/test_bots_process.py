"""The bots' process is paused, or keeps dying, under a real server."""

import asyncio
from contextlib import asynccontextmanager, suppress

import psutil
import pytest

from scripts.harness.api import CHEESE, TIGER, Table, client, eventually, refusal
from scripts.harness.server import Server
from tests.support.follow_ups import whole_page
from tests.web.api.test_daily import ALI, SARA, begin, finish, page

pytestmark = pytest.mark.slow


@pytest.fixture
def own(tmp_path):
    with Server(f"sqlite:///{tmp_path}/site.db") as server:
        yield server


@pytest.fixture
async def api(own):
    async with client(own.url, timeout=60) as http:
        yield http


def bots_processes(server):
    found = []
    for child in psutil.Process(server.process.pid).children():
        with suppress(psutil.NoSuchProcess):
            found += [child] * ("spawn_main" in " ".join(child.cmdline()))
    return found


@asynccontextmanager
async def each_new_process(server, harm):
    async def keep_harming():
        while True:
            for process in bots_processes(server):
                with suppress(psutil.NoSuchProcess):
                    harm(process)
            await asyncio.sleep(0.01)

    harming = asyncio.create_task(keep_harming())
    try:
        yield
    finally:
        harming.cancel()


async def finished_match(api):
    table = await Table.open(api, CHEESE, start=True, deck="single")
    await table.play(moves=4)
    await table.do(0, "resign", match=1)
    return table


@pytest.mark.parametrize("harm", [psutil.Process.suspend, psutil.Process.kill], ids=["paused", "dying"])
async def test_pages_answer_and_bots_move_without_it_and_the_rest_follows(own, api, harm):
    table, daily = await finished_match(api), await finish(await begin(api, SARA))
    parts = {
        f"/r/{table.code}/m/1": "#chances-graph",
        f"/r/{table.code}/m/1/review": ".reviewed",
        f"/daily/{CHEESE}": "#score",
    }
    async with each_new_process(own, harm):
        for path in (*parts, "/alone"):
            assert (await page(api, SARA, path)).css("[data-follows]")
        duel = await Table.open(api, TIGER, 1)
        await duel.do(0, "add_bot", level="hard")
        await duel.do(0, "start")
        for _ in range(2):
            room = await duel.until(lambda room: room["legal"], 0)
            await duel.move(0, room["legal"][0])
        again = await finish(await begin(api, ALI))
        assert sorted(map(str, again["moves"])) == sorted(map(str, daily["moves"]))
    for path, part in parts.items():
        assert (await whole_page(api, path, SARA)).css(part)


async def test_while_it_keeps_dying_the_api_says_when_to_try_again(own, api):
    table, practice = await finished_match(api), await Table.open(api, CHEESE, 1, cookie=SARA, informer="blind")
    await practice.do(0, "add_bot", level="easy")
    await practice.do(0, "start")
    await finish(await begin(api, SARA))
    paths = (f"{table.path}/matches/1/review", f"{practice.path}/hint", f"{practice.path}/daily?game={CHEESE}")
    async with each_new_process(own, psutil.Process.kill):
        for path in paths:
            answer = await api.get(path, headers=practice.headers(0) if practice.code in path else {})
            assert (refusal(answer), answer.headers["retry-after"]) == ((503, "unavailable"), "5")
    review, hint, scores = [
        (await api.get(path, headers=practice.headers(0) if practice.code in path else {})).json() for path in paths
    ]
    assert (len(review["chances"]), bool(hint["why"]), len(scores["scores"])) == (len(review["moves"]) + 1, True, 1)


async def test_one_that_is_paused_is_replaced_and_does_not_keep_the_server_from_stopping(own, api):
    first, second = await finished_match(api), await finished_match(api)
    assert (await api.get(f"{first.path}/matches/1/review")).status_code == 200
    paused = bots_processes(own)
    for process in paused:
        process.suspend()
    assert (await api.get(f"{second.path}/matches/1/review")).status_code == 200
    await eventually(lambda: asyncio.to_thread(lambda: not set(paused) & set(bots_processes(own))))
    assert "the bots' process is stuck" in own.log
    for process in bots_processes(own):
        process.suspend()
    own.process.terminate()
    await asyncio.to_thread(own.process.wait, 30)
