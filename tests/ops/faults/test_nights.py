"""A night under crashes, across processes, and through a backup."""

import asyncio
import random
import time
from contextlib import suppress

import httpx
import pytest

from scripts.harness.api import TIGER, client
from scripts.harness.party import Party
from scripts.harness.server import Server, run
from tests.support.in_process import CLOCK, InProcess, with_movable_clock


async def resign_at(party, tables):
    for table in tables:
        await party.at(table["code"]).send(max(table["members"]) - 1, "resign", match=1)


def total_points(hall):
    return sum(one["points"] for one in hall["night"]["standings"])


async def test_under_kill_9_across_two_processes_each_round_is_dealt_once_and_each_match_counts_once(postgres):
    url, rng = postgres.new_database(), random.Random(1)
    with Server(url) as one, Server(url) as other:
        async with client(one.url) as first, client(other.url) as second:
            party = await Party.of(first, 6)
            sides = {one: party, other: Party(second, party.code, party.tokens)}
            await party.start_night([TIGER] * 3, final=TIGER, break_seconds=3)

            async def end_round_through(side, tables):
                with suppress(httpx.TransportError):
                    await resign_at(side, rng.sample(tables, len(tables)))

            # The kill comes as the last matches end, in the break, and as the next round is dealt.
            for number, (victim, delay) in enumerate(((one, 0.03), (other, 1.5), (one, 3.1)), 1):
                survivor = sides[other if victim is one else one]
                hall = await survivor.until(lambda room, number=number: room["night"]["round"] == number, 0)
                for who in range(6):
                    await survivor.see(who)
                ending = asyncio.gather(*(end_round_through(side, hall["tables"]) for side in sides.values()))
                await asyncio.sleep(delay)
                victim.kill()
                await ending
                if number < 3:
                    await asyncio.to_thread(victim.start)
            await resign_at(survivor, (await survivor.until(lambda room: room["night"]["round"] == 4, 0))["tables"])
            hall = await survivor.see(0)
    assert (hall["night"]["status"], total_points(hall)) == ("over", 3 * 3 * 100)
    by_round = "SELECT setup::json->'round'->>'number', count(*), count(summary) FROM matches GROUP BY 1 ORDER BY 1"
    assert postgres.sql(by_round, url).split() == ["1|3|3", "2|3|3", "3|3|3", "4|1|1"]


@pytest.mark.parametrize("finished", [1, 2], ids=["mid-round", "mid-break"])
async def test_a_night_that_is_restored_an_hour_later_goes_on_with_its_clocks_begun_again(
    database_url, tmp_path, finished
):
    async with InProcess(before := f"sqlite:///{tmp_path}/before.db") as site, site.client() as http:
        party = await Party.of(http, 4)
        await party.start_night([TIGER] * 2, break_seconds=60)
        await resign_at(party, (await party.see(0))["tables"][:finished])
        then = await party.see(0)
        await run(before, "backup", tmp_path / "backup")
    async with with_movable_clock(database_url) as site, site.client() as http:
        CLOCK.ahead += 3600
        await run(database_url, "restore", tmp_path / "backup")
        party, now = Party(http, party.code, party.tokens), 1000 * (time.time() + CLOCK.ahead)
        if finished == 1:
            running = await party.at(then["tables"][1]["code"]).until(lambda room: room["deadline"] > now, 0)
            assert (running["turn"], running["restored"], running["stand_ins"]) == (1, True, [])
            assert (await party.see(0))["night"] == then["night"]
            await resign_at(party, then["tables"])
        hall = await party.until(lambda room: (room["night"]["next_at"] or 0) > now, 0)
        assert (hall["night"]["round"], hall["night"]["status"], total_points(hall)) == (1, "break", 200)
        for who in range(4):
            await party.see(who)
        for command in ("pause_night", "resume_night"):
            await party.do(0, command)
        for _ in range(10):
            await site.services._sweeper.beat()
            CLOCK.ahead += 1
        await resign_at(party, (await party.until(lambda room: room["night"]["round"] == 2, 0))["tables"])
        assert ((hall := await party.see(0))["night"]["status"], total_points(hall)) == ("over", 400)
    await run(database_url, "check")
