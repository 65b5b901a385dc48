"""Being called back, through a stand-in push service. No real one is ever reached."""

import asyncio
import sqlite3
import time
from contextlib import closing
from types import SimpleNamespace

import pytest

from app.config import Settings
from app.domain.table.automatic_moves import SILENT_TURNS_BEFORE_PAUSE
from app.ops.verify import verify
from app.service.push import web_push
from scripts.harness.api import TIGER, Table, client, eventually, next_json, post_form, refusal, with_cookie
from scripts.harness.machine_clock import MachineClock
from scripts.harness.push import PushService
from scripts.harness.server import Server, run
from tests.support.devices import Device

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
    return await table.invite_spectator()


async def place(table):
    who = (await table.see())["awaited"][0]
    await table.move(who, (await table.see(who))["legal"][0])
    return who


async def away_for(server, clock, seconds):
    """The site was up all the while, which its pulse is made to show."""
    server.kill()
    clock.step(seconds)
    with closing(sqlite3.connect(server.database_url.removeprefix("sqlite:///"))) as database, database:
        database.execute("UPDATE pulse SET beat_at = beat_at + ?", [1000 * seconds])
    await asyncio.to_thread(server.start)


async def test_a_slow_match_over_days_and_restarts_with_both_players_away_between_turns(service, tmp_path):
    clock = MachineClock(tmp_path)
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

            await away_for(server, clock, 19 * HOUR)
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

            await away_for(server, clock, 6 * HOUR)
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


async def test_two_processes_send_one_push_a_turn_and_none_to_an_open_socket_or_in_a_quick_match(two, api, service):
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


async def turn_is_next_for(table, who):
    """Starts the match, and plays until one more move makes it their turn."""
    await table.do(0, "start")
    if (await table.see())["awaited"] == [who]:
        await place(table)


@pytest.fixture
async def looking(two, api, service, postgres):
    """The second player's turn has come while they look at its page, on the other process."""
    table = await Table.open(api, TIGER, turn_seconds=DAY, reveal="after_row")
    await turn_is_next_for(table, 1)
    phone = await service.phone().subscribe(table, 1)

    def is_stored(query):
        async def check():
            return (
                postgres.sql(f"SELECT count(*) > 0 FROM {query} AND room = '{table.code}'", two[0].database_url) == "t"
            )

        return eventually(check)

    page = {"path": f"/r/{table.code}/ws", "headers": with_cookie(table.cookies[1])}
    async with client(two[1].url) as other, table.through(other).socket(**page) as socket:
        await is_stored("presence WHERE looks_at != ''")
        await asyncio.sleep(0.5)
        await place(table)
        await is_stored(f"pushes WHERE tries = 0 AND due_at > {time.time() * 1000 + 1500:.0f}")
        assert not phone.tries
        yield SimpleNamespace(table=table, phone=phone, socket=socket, is_stored=is_stored)


async def test_a_hidden_page_gets_its_push(api, service):
    table = await Table.open(api, TIGER, turn_seconds=DAY)
    await turn_is_next_for(table, 1)
    phone = await service.phone().subscribe(table, 1)
    async with table.socket(path=f"/r/{table.code}/ws", headers=with_cookie(table.cookies[1])) as socket:
        await socket.beat(hidden=True)
        await place(table)
        assert "your turn" in (await phone.next())["body"]


async def test_a_page_that_shows_no_table_holds_no_push_back(api, service):
    table = await Table.open(api, TIGER, turn_seconds=DAY)
    await turn_is_next_for(table, 1)
    phone = await service.phone().subscribe(table, 1)
    async with table.socket(path=f"/r/{table.code}/aside/ws", headers=with_cookie(table.cookies[1])) as socket:
        await socket.beat()
        await place(table)
        assert "your turn" in (await phone.next())["body"]


@pytest.mark.parametrize("how", ["hides", "closes"])
async def test_a_push_that_was_held_back_goes_out_when_they_stop_looking(looking, how):
    await (looking.socket.beat(hidden=True) if how == "hides" else looking.socket.close())
    assert "your turn" in (await looking.phone.next())["body"]
    await looking.is_stored("pushes WHERE due_at IS NULL")
    assert len(looking.phone.tries) == 1


async def test_a_push_that_was_held_back_is_dropped_once_they_have_moved(looking):
    assert await place(looking.table) == 1
    await looking.socket.beat(hidden=True)
    await looking.is_stored("pushes WHERE due_at IS NULL")
    assert not looking.phone.tries


async def test_a_slow_lobbys_start_and_a_rematch_request_call_whoever_is_waited_for(api, service):
    table = await slow_table(api, reveal="any_turn")
    phones = [await service.phone().subscribe(table, who) for who in (0, 1)]
    await table.do(0, "start")
    (first,) = (await table.see())["awaited"]
    assert "your turn" in (await phones[first].next())["body"]
    await table.do(first, "resign", match=1)
    assert ["match is over" in (await phone.next())["body"] for phone in phones] == [True, True]
    await table.do(1, "rematch", match=1)
    assert "waiting for you to start" in (await phones[0].next())["body"]
    assert [len(phone.got) for phone in phones] == [2 + (first == 0), 1 + (first == 1)]


async def test_a_match_that_pauses_itself_calls_whoever_it_waits_for(service, tmp_path):
    clock = MachineClock(tmp_path)
    with Server(f"sqlite:///{tmp_path}/site.db", env=clock.env, push_origins=service.origin) as server:
        async with client(server.url) as http:
            table = await slow_table(http, reveal="after_row")
            await table.do(0, "start")
            for silent in range(1, SILENT_TURNS_BEFORE_PAUSE + 1):
                if silent == SILENT_TURNS_BEFORE_PAUSE:
                    phone = await service.phone().subscribe(table, 1 - (await table.see())["awaited"][0])
                await away_for(server, clock, DAY + 60)
                room = await table.until(lambda room, turn=silent: room["turn"] > turn)
            assert room["paused"]
            assert "the match has paused" in (await phone.next())["body"]


async def groups_of_one_person(api, count):
    """In each, one more move makes it the host's turn."""
    cookie = Device(api).cookie
    tables = [await Table.open(api, TIGER, cookie=cookie, turn_seconds=DAY, reveal="after_row") for _ in range(count)]
    for table in tables:
        await turn_is_next_for(table, 0)
    return Device(api, cookie), tables


async def subscribed(device, phone, path="/api/me/push"):
    assert (await device.request("PUT", path, json=phone.subscription)).status_code == 204
    return phone


async def rooms_that_call(phone, count):
    return {(await phone.next())["url"].rpartition("/")[2] for _ in range(count)}


async def test_a_devices_subscription_covers_all_its_groups_and_a_tokens_covers_one(api, service):
    device, tables = await groups_of_one_person(api, 2)
    by_me = await subscribed(await device.added(), service.phone())
    by_room = await subscribed(device, service.phone(), f"{tables[0].path}/push")
    by_token = await service.phone().subscribe(tables[0], 0)
    for table in reversed(tables):
        await place(table)
    for phone in (by_me, by_room):
        assert await rooms_that_call(phone, 2) == {table.code for table in tables}
    assert await rooms_that_call(by_token, 1) == {tables[0].code}
    later = await Table.open(api, TIGER, cookie=device.cookie, turn_seconds=DAY)
    await later.do(0, "start")
    if (await later.see())["awaited"] == [1]:
        await place(later)
    assert await rooms_that_call(by_me, 1) == {later.code}
    assert len(by_token.tries) == 1


async def test_a_device_that_was_signed_out_gets_no_push_and_nor_does_its_token(api, service):
    lost, (table,) = await groups_of_one_person(api, 1)
    silent = [await subscribed(lost, service.phone()), await service.phone().subscribe(table, 0)]
    kept = await subscribed(new := await lost.added(), service.phone())
    assert (await new.sign_out(await lost.name())).status_code == 204
    await place(table)
    await kept.next()
    await asyncio.sleep(1)
    assert [phone.tries for phone in silent] == [[], []]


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
    assert "asks for the seat of" in (await phone.next())["body"]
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
