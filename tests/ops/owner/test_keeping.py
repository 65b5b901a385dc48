"""What the commands that delete or bring back must leave alone."""

import itertools
import sys
import time
import tracemalloc

import pytest

from app.service.limits import rate_limits
from scripts.harness.api import TIGER, Table, client, refusal
from scripts.harness.machine_clock import MachineClock
from scripts.harness.party import Party
from scripts.harness.server import Server, dorehami, run

pytestmark = pytest.mark.xdist_group("keeping")

DAY = 86400


@pytest.fixture(scope="module")
def own(postgres):
    with Server(postgres.new_database(), admin_password="key") as server:
        yield server


@pytest.fixture
async def api(own):
    async with client(own.url) as http:
        yield http


async def delete(own, room):
    async with client(own.url) as owner:
        await owner.post("/admin", data={"password": "key"})
        assert (await owner.post("/admin", data={"do": "delete", "code": room.code})).status_code == 303


async def test_prune_keeps_every_group_that_is_alive(database_url, tmp_path):
    clock = MachineClock(tmp_path)
    with Server(database_url, env=clock.env) as server:
        async with client(server.url) as http:
            idle, peeked_at, visited, chatted, meeting, met = [await Table.open(http) for _ in range(6)]
            slow = await Party.of(http, 2, TIGER)
            await (await slow.open_table([1, 2], TIGER, turn_seconds=7 * DAY)).do(0, "start")
            for group, days in ((meeting, 40), (met, 1)):
                await group.do(0, "describe", next_night=int(time.time() + days * DAY) * 1000)
            for group in (idle, peeked_at, visited, chatted, meeting, slow):
                await group.invite_spectator()
            server.kill()
            clock.step(6 * DAY)
            server.start()
            await peeked_at.see()
            await visited.see(1)
            await chatted.do(0, "chat", text="See you next month")

            async def listed(*options):
                return dorehami("prune", "--days", 5, *options, database_url=database_url, env=clock.env).stdout

            dead = sorted(table.code for table in (idle, peeked_at, met))
            assert (await listed("--dry-run")).split("\n")[1:-1] == dead
            await idle.see()
            assert (await listed()).split("\n") == ["Deleted 3 rooms that nobody has used in 5 days.", *dead, ""]
            for table in (visited, chatted, meeting, slow):
                await table.see()


async def test_a_deleted_room_comes_back_only_when_it_is_asked_for(own, api, tmp_path):
    abusive, wanted = await Table.open(api), await Party.of(api, 2)
    table = await wanted.open_table([1, 2])
    await run(own.database_url, "backup", tmp_path / "backup")
    for room in (abusive, wanted):
        await delete(own, room)
    report = await run(own.database_url, "restore", tmp_path / "backup")
    assert ("Restored 0 rooms" in report, abusive.code in report, wanted.code in report) == (True, True, True)
    assert "has no room 123456789" in await run(
        own.database_url, "restore", tmp_path / "backup", "--room", "۱۲۳ ۴۵۶ ۷۸۹", status=1
    )
    assert "Restored 2 rooms" in await run(own.database_url, "restore", tmp_path / "backup", "--room", table.code)
    assert (await table.see(1))["you"] == 1
    assert refusal(await api.get(abusive.path)) == (404, "no_such_room")
    assert wanted.code not in await run(own.database_url, "restore", tmp_path / "backup")


async def test_a_restored_lobby_gets_a_new_seed_and_a_running_match_tells_its_table(own, api, tmp_path):
    lobby, running = await Table.open(api, deck="single"), await Table.open(api, TIGER, start=True, reveal="after_row")
    await running.play(moves=3)
    before = await running.see(0)
    await run(own.database_url, "backup", tmp_path / "backup")
    await lobby.do(0, "start")
    published = []
    for table in (lobby, running):
        await table.play()
        published.append((await api.get(f"{table.path}/matches/1")).json()["fairness"])
        await delete(own, table)
        assert refusal(await api.get(table.path)) == (404, "no_such_room")
        await run(own.database_url, "restore", tmp_path / "backup", "--room", table.code)

    promised = (await lobby.see())["commitment"]
    await lobby.do(0, "start")
    assert not (await lobby.see())["restored"]
    await lobby.play()
    assert (await api.get(f"{lobby.path}/matches/1")).json()["fairness"]["commitment"] == promised
    assert promised != published[0]["commitment"]

    assert await running.see(0) == {**before, "restored": True}
    assert 'id="restored"' in (await api.get(f"/r/{running.code}", headers=running.headers(1))).text
    await running.play()
    await running.do(0, "rematch", match=1, start=True)
    assert not (await running.see())["restored"]


async def test_the_last_backup_before_a_sharp_fall_outlasts_the_rotation(own, api, tmp_path, postgres):
    await (await Table.open(api, start=True)).play()
    folder, emptied = tmp_path / "backups", postgres.new_database()

    async def a_day_passes(url, day):
        report = await run(url, "backup", folder, "--keep", 2)
        max(folder.glob("dorehami-????-??-??.jsonl")).rename(folder / f"dorehami-2020-01-{day:02}.jsonl")
        return report

    assert "lost over half" not in await a_day_passes(own.database_url, 1)
    good = next(folder.iterdir()).read_bytes()
    with Server(emptied, admin_password="key") as server:
        reports = [await a_day_passes(emptied, day) for day in range(2, 7)]
        (kept,) = (file for file in folder.iterdir() if file.read_bytes() == good)
        assert all(str(kept) in report for report in reports)
        assert len(list(folder.iterdir())) == 3
        async with client(server.url, follow_redirects=True) as http:
            assert str(kept) in (await http.post("/admin", data={"password": "key"})).text
            kept.unlink()
            await a_day_passes(emptied, 7)
            assert 'id="fall"' not in (await http.get("/admin")).text

    (file := tmp_path / "site.jsonl").write_bytes(good)
    await run(emptied, "backup", file)
    assert [one.read_bytes() for one in tmp_path.glob("site-before-a-fall*")] == [good]
    file.write_text("DOREHAMI_ADMIN_PASSWORD=key\n")
    assert "is not a backup" in await run(emptied, "backup", file, status=1)


async def test_an_address_may_store_only_so_much_whoever_is_the_host_and_its_matches_still_end(tmp_path):
    tiny = "import limits, app.service.limits.rate_limits as r; r.RATES['storage'] = limits.parse('400 per day')"
    command = (sys.executable, "-c", f"{tiny}; from app.cli import cli; cli()")
    assert rate_limits.RATES["storage"].amount == 64_000
    options = {"command": command, "rate_limits": "on", "trusted_proxies": "127.0.0.1"}
    with Server(f"sqlite:///{tmp_path}/site.db", **options) as server:
        async with client(server.url) as http:
            playing, party = await Table.open(http, start=True), await Party.of(http, 8)
            for host in itertools.cycle(range(8)):
                answer = await party.send(host, "split", members=list(range(1, 9)))
                if answer.is_success:
                    answer = await party.send(host, "make_host", member=(host + 1) % 8 + 1)
                if not answer.is_success:
                    break
            assert refusal(answer) == refusal(await party.send(1, "chat", text="hello")) == (429, "too_fast")
            assert "stored too much" in answer.text
            assert (await playing.play())["status"] == "finished"
            await party.do(7, "leave")
        async with client(server.url, headers={"X-Forwarded-For": "203.0.113.9"}) as elsewhere:
            await Table.open(elsewhere, start=True)


async def test_backup_and_check_take_no_more_memory_for_ten_times_the_site(postgres, tmp_path):
    with Server(url := postgres.new_database()) as server:
        async with client(server.url) as http:
            table, peaks = await Table.open(http), []
    for lines in (1000, 1000, 10_000):
        chat = f"'{table.code}', 'table', n, 0, 1, 'Sara', 0, repeat('چ', 500) FROM generate_series(1, {lines}) n"
        postgres.sql(f"INSERT INTO chat SELECT {chat} ON CONFLICT DO NOTHING", url)
        tracemalloc.start()
        await run(url, "backup", tmp_path / "backup")
        await run(url, "check")
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[2] < 1.5 * peaks[1]
