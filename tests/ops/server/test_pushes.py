"""Being called back, through a stand-in push service. No real one is ever reached."""

import asyncio
import sqlite3
import time
from contextlib import closing

import pytest

from app.config import Settings
from app.ops.verify import verify
from app.service.push import web_push
from scripts.harness.api import TIGER, Table, client, eventually, next_json, post_form, refusal
from scripts.harness.push import PushService
from scripts.harness.server import Server, run
from tests.support.clock import MachineClock

pytestmark = pytest.mark.xdist_group("pushes")

HOUR, DAY = 3600, 86400


@pytest.fixture(scope="module")
def service():
    with PushService() as running:
        yield running


@pytest.fixture(scope="module")
def two(postgres, service):
    url = postgres.new_database()
    with Server(url, push_origins=service.origin) as first, Server(url, push_origins=service.origin) as second:
        yield first, second


@pytest.fixture
async def api(two):
    async with client(two[0].url) as http:
        yield http


async def slow_table(http, **settings):
    """Its players come by token alone, so their requests are no open page."""
    created = await http.post(
        "/api/rooms", json={"game": TIGER, "name": "Sara", "settings": {"turn_seconds": DAY, **settings}}
    )
    table = Table(http, created.json()["code"], [created.json()["token"]])
    table.tokens.append((await http.post(f"{table.path}/join", json={"name": "علی"})).json()["token"])
    return table


async def place(table):
    who = (await table.see())["awaited"][0]
    await table.move(who, (await table.see(who))["legal"][0])
    return who


async def test_a_slow_match_over_days_and_restarts_with_both_players_away_between_turns(service, tmp_path):
    clock = MachineClock(tmp_path)

    async def away_for(seconds):
        """The site was up all the while, which its pulse is made to show."""
        server.kill()
        clock.step(seconds)
        with closing(sqlite3.connect(tmp_path / "site.db")) as database, database:
            database.execute("UPDATE pulse SET beat_at = beat_at + ?", [1000 * seconds])
        await asyncio.to_thread(server.start)

    with Server(f"sqlite:///{tmp_path}/site.db", env=clock.env, push_origins=service.origin) as server:
        async with client(server.url) as http:
            table, key = await slow_table(http), (await http.get("/api/push")).json()["key"]
            phones = [
                await service.phone().subscribe(table, who, language) for who, language in enumerate(("en", "fa"))
            ]
            await table.do(0, "start")
            words = ("Sara\u2069, it is your turn!", "علی\u2069، نوبتت شده!")
            for _ in range(2):
                who = (await table.see())["awaited"][0]
                push = await phones[who].next()
                assert push["body"].endswith(words[who])
                assert (push["url"], push["signed by"]) == (f"{server.url}/r/{table.code}", key)
                await place(table)
            who = (room := await table.see())["awaited"][0]
            turn = await phones[who].next()

            await away_for(19 * HOUR)
            reminder = await phones[who].next()
            assert ("5 hours", "۵ ساعت")[who] in reminder["body"]
            assert (reminder["tag"], reminder["topic"]) == (turn["tag"], turn["topic"])
            assert refusal(await table.send(1 - who, "stand_in", seat=who)) == (409, "still_here")
            assert refusal(await table.send(1, "make_host", member=2)) == (403, "not_host")

            server.kill()
            clock.step(2 * DAY)
            await asyncio.to_thread(server.start)
            after = await table.until(lambda now: now["deadline"] > room["deadline"] + 1000 * DAY)
            assert after["turn"] == room["turn"]
            assert 0 < after["deadline"] - room["deadline"] - 2000 * DAY < 60_000

            await away_for(6 * HOUR)
            assert (await phones[1 - who].next())["body"].endswith(words[1 - who])
            await table.play(lambda now: "reveal")
            assert [(await phone.next())["body"][:4] for phone in phones] == ["The ", "بازی"]
            record = await http.get(f"{table.path}/matches/1")
            assert [move["by"] for move in record.json()["moves"]] == [
                "player",
                "player",
                "timeout",
                "player",
                "player",
            ]
            assert verify(record.content)
            assert (
                sum(("waiting" in push["body"] or "منتظر" in push["body"]) for one in phones for push in one.got) == 1
            )


async def test_two_processes_send_one_push_a_turn_and_none_to_an_open_page_or_in_a_quick_match(two, api, service):
    table, quick = await slow_table(api, reveal="after_row"), await slow_table(api, turn_seconds=600)
    phones = [await service.phone().subscribe(table, who) for who in (0, 1)]
    unused = [await service.phone().subscribe(quick, who) for who in (0, 1)]
    await quick.do(0, "start")
    await table.do(0, "start")
    first = (await table.see())["awaited"][0]
    async with client(two[1].url) as other:
        for turn in range(3):
            await phones[(first + turn) % 2].next()
            if turn < 2:
                await place(table.through(other) if turn else table)
        async with table.through(other).socket(1 - first) as socket:
            await next_json(socket)
            await asyncio.sleep(0.5)
            await place(table)
            await asyncio.sleep(1.5)
            await place(table)
            await phones[first].next()
    assert [len(phone.got) for phone in (phones[first], phones[1 - first], *unused)] == [3, 1, 0, 0]


async def test_a_gone_subscription_is_dropped_a_busy_one_waited_for_and_a_redirect_never_followed(
    two, api, service, postgres
):
    table = await slow_table(api)
    gone, busy, moved, elsewhere = (service.phone() for _ in range(4))
    gone.answers, busy.answers = [(410, {})], [(429, {"Retry-After": "2"})]
    moved.answers = [(307, {"Location": elsewhere.subscription["endpoint"]})]
    await table.do(0, "start")
    for phone in (gone, busy, moved):
        await phone.subscribe(table, 1 - (await table.see())["awaited"][0])
    await place(table)
    await busy.next()
    assert busy.tries[1] - busy.tries[0] >= 2
    assert [len(phone.tries) for phone in (gone, moved, elsewhere)] == [1, 1, 0]
    assert postgres.sql(f"SELECT count(*) FROM subscriptions WHERE room = '{table.code}'", two[0].database_url) == "2"


async def test_a_push_that_a_process_claimed_before_it_died_is_sent_by_another(two, api, service, postgres):
    table, phone = await slow_table(api), service.phone()
    phone.answers = [(503, {"Retry-After": "3000"})]
    await table.do(0, "start")
    await phone.subscribe(table, 1 - (await table.see())["awaited"][0])
    await place(table)
    due = f"SELECT due_at > {(time.time() + 2000) * 1000:.0f} FROM pushes WHERE room = '{table.code}'"

    async def is_put_off():
        return postgres.sql(due, two[0].database_url) == "t"

    await eventually(is_put_off)
    postgres.sql(f"UPDATE pushes SET due_at = 1 WHERE room = '{table.code}'", two[0].database_url)
    assert "your turn" in (await phone.next())["body"]


async def test_the_owner_of_a_seat_is_told_of_a_claim_and_the_group_of_its_next_night(api, service):
    table = await slow_table(api)
    phone, removed = await service.phone().subscribe(table, 1), service.phone()
    await table.join("Nima", watch=True)
    await removed.subscribe(table, 2)
    await table.do(0, "kick", member=3)
    await post_form(api, f"/r/{table.code}/join", data={"name": "علی", "claim": 1})
    assert "say no within 6 hours" in (await phone.next())["body"]
    night = int(time.time() + 3 * HOUR + 1) * 1000
    await table.do(0, "describe", title="Mice & <men>", call="https://call.test/private", next_night=night)
    push = await phone.next()
    assert (push["title"], push["body"]) == ("Mice & <men>", "We meet in 3 hours. Put the kettle on!")
    assert not removed.tries


async def test_what_a_member_may_subscribe_is_bounded(two, api, service, postgres):
    table, good = await slow_table(api), service.phone().subscription
    path, count = f"{table.path}/push", f"SELECT count(*) FROM subscriptions WHERE room = '{table.code}'"
    assert refusal(await api.put(path, json=good)) == (403, "not_seated")
    for bad in (
        {**good, "endpoint": "https://other.test/1"},
        {**good, "endpoint": good["endpoint"] + "x" * 2000},
        {**good, "keys": {**good["keys"], "p256dh": "B" * 87}},
        {**good, "keys": {**good["keys"], "auth": "چای"}},
        {**good, "keys": {**good["keys"], "auth": good["keys"]["auth"] + "\0"}},
    ):
        assert refusal(await api.put(path, json=bad, headers=table.headers(0))) == (422, "invalid")
    for _ in range(7):
        await service.phone().subscribe(table, 0)
    assert postgres.sql(count, two[0].database_url) == "5"
    assert (await api.delete(path, headers=table.headers(0))).status_code == 204
    assert postgres.sql(count, two[0].database_url) == "0"


@pytest.mark.parametrize(
    ("endpoint", "allowed"),
    [
        ("https://fcm.googleapis.com/fcm/send/1", True),
        ("https://WEB.push.apple.com:443/1", True),
        ("https://wns2-db5p.notify.windows.com/w/?token=1", True),
        ("http://fcm.googleapis.com/1", False),
        ("https://fcm.googleapis.com:8443/1", False),
        ("https://fcm.googleapis.com.other.test/1", False),
        ("https://fcm.googleapis.com@other.test/1", False),
        ("https://otherpush.apple.com/1", False),
        ("https://xn--a/1", False),
        ("", False),
    ],
)
def test_by_default_only_the_browsers_own_services_are_allowed(endpoint, allowed):
    assert web_push.is_allowed(endpoint, Settings().allowed_push_origins) == allowed
    assert not web_push.is_allowed(endpoint, Settings(push_origins="None").allowed_push_origins)


async def test_a_backup_holds_the_key_which_a_site_takes_unless_its_own_is_in_use(two, api, service, tmp_path):
    await service.phone().subscribe(await slow_table(api), 0)
    key = (await api.get("/api/push")).json()
    await run(two[0].database_url, "backup", tmp_path / "first")
    with Server(f"sqlite:///{tmp_path}/other.db", push_origins=service.origin) as other:
        async with client(other.url) as http:
            assert (own := (await http.get("/api/push")).json()) != key
            await service.phone().subscribe(table := await slow_table(http), 0)
            assert "Dropped the backup's push subscriptions" in await run(
                other.database_url, "restore", tmp_path / "first"
            )
            assert (await http.get("/api/push")).json() == own
            await http.delete(f"{table.path}/push", headers=table.headers(0))
            assert "Dropped" not in await run(other.database_url, "restore", tmp_path / "first")
            assert (await http.get("/api/push")).json() == key
