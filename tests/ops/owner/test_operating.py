import asyncio
import json
import re
import stat

import pytest

from scripts.harness.api import TIGER, Table, client, next_json, refusal, served_from
from scripts.harness.server import Server, run

pytestmark = pytest.mark.xdist_group("operating")


@pytest.fixture(scope="module")
def own(postgres):
    with Server(postgres.new_database()) as server:
        yield server


@pytest.fixture
async def api(own):
    async with client(own.url) as http:
        yield http


def rows_of(backup, code):
    entries = map(json.loads, backup.read_text().splitlines()[1:-1])
    own = [entry for entry in entries if code in (entry["row"].get("code"), entry["row"].get("room"))]
    return sorted(
        re.sub(r"..restored..:\w+", "", json.dumps(entry, sort_keys=True))
        for entry in own
        if entry["table"] in ("events", "matches", "grants", "chat")
    )


async def test_a_site_moves_from_sqlite_to_postgres_and_back_whole_while_games_run(site, web, own, api, tmp_path):
    finished, half, busy = [await Table.open(web, TIGER, start=True, reveal="after_row") for _ in range(3)]
    await finished.play()
    await half.play(moves=5)
    await half.do(1, "chat", text="سلام 👋")
    local = await Table.open(api, start=True)
    first, second, third = (tmp_path / f"{name}.jsonl" for name in "abc")

    await asyncio.gather(run(site.database_url, "backup", first), busy.play())
    assert stat.S_IMODE(first.stat().st_mode) == 0o600
    await asyncio.gather(run(own.database_url, "restore", first), local.play())
    for table in (finished, half):
        assert [await table.through(api).see(who) for who in (0, 1, None)] == [
            {**served_from(own.url, await table.see(who)), "restored": table is half} for who in (0, 1, None)
        ]
    assert (await api.get(f"{finished.path}/matches/1")).json() == (await web.get(f"{finished.path}/matches/1")).json()
    assert (await busy.through(api).play())["status"] == "finished"

    assert "Restored 0 rooms. Left alone" in await run(own.database_url, "restore", first)
    assert (await busy.through(api).see())["status"] == "finished"
    await run(own.database_url, "backup", second)
    await run(f"sqlite:///{tmp_path}/new.db", "restore", second)
    await run(f"sqlite:///{tmp_path}/new.db", "backup", third)
    assert rows_of(third, half.code) == rows_of(first, half.code) != []


async def test_a_bad_backup_restores_nothing_and_a_failed_backup_spoils_no_earlier_one(own, api, tmp_path):
    await Table.open(api)
    good, bad, empty = tmp_path / "good", tmp_path / "bad", f"sqlite:///{tmp_path}/empty.db"
    await run(own.database_url, "backup", good)
    text = good.read_text()
    for content, named in [
        (text[: len(text) // 2], "cut short"),
        (text.rpartition('{"rows"')[0], "cut short"),
        (text.replace('"table": "grants"', '"table": "locks"'), "damaged"),
        (text.replace('"revision": "', '"revision": "9'), "newer than this program"),
        ("hello", "not a Dorehami backup"),
    ]:
        bad.write_text(content)
        assert named in await run(empty, "restore", bad, status=1)
    assert "There is no database" in await run(empty, "backup", good, status=1)
    assert good.read_text() == text
    assert "No such file" in await run(empty, "restore", tmp_path / "none", status=1)


async def test_closing_a_room_ends_it_for_everyone_in_it(own, api):
    table = await Table.open(api, start=True)

    async def listed():
        return next(
            line.split()[3:] for line in (await run(own.database_url, "rooms")).splitlines() if table.code in line
        )

    assert await listed() == ["playing", "cheese-thief", "1", "2"]
    async with table.socket(0) as socket:
        await next_json(socket)
        await run(own.database_url, "rooms", "--close", table.code)
        assert (await next_json(socket))["error"]["code"] == "no_such_room"
    assert refusal(await table.send(0, "leave")) == (404, "no_such_room")
    assert "This room has been closed" in (await api.get(f"/r/{table.code}")).text
    assert (await listed())[0] == "closed"
    assert "No room has that code" in await run(own.database_url, "rooms", "--close", "000000000", status=1)


async def test_pruning_deletes_old_rooms_only_and_only_when_asked(postgres, own, api):
    old, new = await Table.open(api), await Table.open(api)
    await old.do(0, "chat", text="long ago")
    await asyncio.sleep(0.4)
    for change in (
        "rooms SET updated_at = 0 WHERE code",
        "chat SET at = 0 WHERE room",
        "members SET seen_at = 0 WHERE room",
    ):
        postgres.sql(f"UPDATE {change} = '{old.code}'", own.database_url)
    postgres.sql("DELETE FROM presence", own.database_url)
    assert "Would delete 1 room" in await run(own.database_url, "prune", "--days", 30, "--dry-run")
    await old.see()
    assert "Deleted 1 room" in await run(own.database_url, "prune", "--days", 30)
    assert refusal(await old.send(0, "start")) == refusal(await api.get(old.path)) == (404, "no_such_room")
    left = " + ".join(
        f"(SELECT count(*) FROM {name} WHERE room = '{old.code}')" for name in ("members", "grants", "chat")
    )
    assert postgres.sql(f"SELECT {left}", own.database_url) == "0"
    await new.do(0, "start")


async def test_one_corrupt_room_harms_no_other(postgres, own, api):
    corrupt, sound = await Table.open(api), await Table.open(api, players=1)
    postgres.sql(
        f"""UPDATE rooms SET lobby = '{{"secret-deck', version = 4, wake_at = 0 WHERE code = '{corrupt.code}'""",
        own.database_url,
    )
    answer = await api.get(corrupt.path)
    assert (refusal(answer), "cannot be read" in answer.text) == ((503, "unavailable"), True)
    await sound.do(0, "add_bot", level="easy")
    await sound.do(0, "configure", settings={"turn_seconds": 3, "informer": "blind"})
    await sound.do(0, "start")
    await sound.until(lambda room: room["turn"] == 2 or room["result"])
    assert (await api.get("/", headers={"Cookie": f"dorehami={corrupt.cookies[0]}"})).status_code == 200
    assert "unreadable" in await run(own.database_url, "rooms")
    assert corrupt.code in own.log
    assert "secret-deck" not in own.log
    await run(own.database_url, "rooms", "--close", corrupt.code)
