"""A party under crashes, across processes, and in an operator's hands."""

import asyncio
import random
import sqlite3
from contextlib import closing, suppress
from unittest.mock import ANY

import httpx

from scripts.harness.api import TIGER, client, eventually, next_json, served_from
from scripts.harness.party import Party
from scripts.harness.server import Server, dorehami


async def stir(party, rng, finished):
    """One step of someone who seats people and plays, whatever the others are doing."""
    hall = await party.see(0)
    table = party.at(rng.choice([party.code, *(table["code"] for table in hall["tables"])]))
    room, who = await table.see(), rng.randrange(len(party.tokens))
    if room["status"] == "playing":
        mover = room["seats"][room["awaited"][0]]["member"] - 1
        if mover < len(party.tokens):
            await table.send(mover, "move", match=room["match"], turn=room["turn"], move="reveal")
        return
    if room["status"] == "finished":
        finished.add((table.code, room["match"]))
    members = rng.sample(range(1, len(party.tokens) + 1), 2)
    await rng.choice(
        [
            *[lambda: table.send(0, "start")] * 4,
            lambda: table.send(0, "rematch", match=room["match"], start=True),
            lambda: table.send(who, "sit"),
            lambda: party.send(0, "open_table", game=TIGER, members=members),
            lambda: party.send(0, "split", members=members),
        ]
    )()


async def test_under_kill_9_across_two_processes_nobody_has_two_seats_and_each_match_counts_once(postgres):
    url, rng, finished = postgres.new_database(), random.Random(1), set()
    with Server(url) as one, Server(url) as other:
        async with client(one.url) as first, client(other.url) as second:
            party = await Party.of(first, 6, TIGER)
            sides = party, Party(second, party.code, party.tokens)

            async def keep_stirring(side):
                while True:
                    with suppress(httpx.TransportError):
                        await stir(side, rng, finished)
                    await asyncio.sleep(0.002)

            for victim in (one, other, one):
                stirring = [asyncio.create_task(keep_stirring(side)) for side in sides * 2]
                enough = len(finished) + 2

                async def more_have_finished(enough=enough):
                    return len(finished) >= enough

                await eventually(more_have_finished, 60)
                await asyncio.sleep(rng.random())
                victim.kill()
                for task in stirring:
                    assert not task.done(), task.exception()
                    task.cancel()
                await asyncio.to_thread(victim.start)
                codes = postgres.sql("SELECT code FROM rooms", url).split()
                rooms = [await party.at(code).see() for code in codes]
                seated = [seat["member"] for room in rooms if room["status"] != "finished" for seat in room["seats"]]
                assert len(seated) == len(set(seated))
                assert {table["code"] for table in (await party.see())["tables"]} <= set(codes)

            ended = {
                (room["code"], n) for room in rooms for n in range(1, room["match"] + (room["status"] == "finished"))
            }
            listed = postgres.sql("SELECT room, match FROM matches WHERE summary IS NOT NULL", url).split()
            assert sorted(listed) == sorted(f"{code}|{number}" for code, number in ended)
            assert len(ended & finished) == len(finished) > 5


async def test_guesses_removals_and_presence_cross_processes(postgres):
    url = postgres.new_database()
    with Server(url) as one, Server(url) as other:
        async with client(one.url) as first, client(other.url) as second:
            party = await Party.of(first, 4)
            table = await party.open_table([1, 2])
            there = table.through(second)
            async with there.socket(2) as guesser, there.socket(1) as player, party.through(second).socket() as hall:
                await table.do(0, "start")
                await next_json(hall, lambda room: room["tables"][0]["status"] == "playing")
                await table.do(2, "guess", match=1, turn=1, guess="cat")
                await next_json(guesser, lambda room: room["guess"] == "cat")
                await table.play(lambda room: "stay", moves=2)
                await next_json(player, lambda room: room["audience"])
                await party.do(0, "kick", member=2)
                assert (await there.send(1, "move", match=1, turn=2, move="stay")).status_code == 403
                await next_json(player, lambda room: room["you"] is None)


async def test_backup_restore_prune_and_close_treat_a_party_as_one(database_url, tmp_path):
    with Server(database_url) as server:
        async with client(server.url) as http:
            party = await Party.of(http, 4)
            table = await party.open_table([1, 2])
            await table.do(0, "start")
            await table.do(2, "guess", match=1, turn=1, guess="cat")
            await table.play()
            shown = [await table.see(2), await party.see(2), await party.get("matches")]
            shown[1]["commitment"] = ANY
            assert dorehami("backup", tmp_path / "backup", database_url=database_url).returncode == 0
            assert dorehami("rooms", "--close", table.code, database_url=database_url).returncode == 0
            assert {(await http.get(one.path)).status_code for one in (party, table)} == {404}

    restored = f"sqlite:///{tmp_path}/restored.db"
    assert "Restored 2 rooms" in dorehami("restore", tmp_path / "backup", database_url=restored).stdout
    with Server(restored) as server:
        shown[:2] = [served_from(server.url, room) for room in shown[:2]]
        async with client(server.url) as http:
            party = Party(http, party.code, party.tokens)
            assert [await party.at(table.code).see(2), await party.see(2), await party.get("matches")] == shown
    for idle, deleted in ((party.code, "0 rooms"), (table.code, "2 rooms")):
        with closing(sqlite3.connect(tmp_path / "restored.db")) as database, database:
            database.execute("UPDATE rooms SET updated_at = 0 WHERE code = ?", (idle,))
            database.executescript("UPDATE members SET seen_at = 0; DELETE FROM presence")
        assert f"Deleted {deleted}" in dorehami("prune", "--days", 1, database_url=restored).stdout
