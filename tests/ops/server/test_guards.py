"""Limits, headers, the password and the logs, on a server with all of them switched on."""

import asyncio
import itertools
import json
import logging
import os
import subprocess
import sys
from contextlib import AsyncExitStack

import pytest
from websockets import ConnectionClosed, InvalidStatus
from websockets.frames import Opcode

from app.domain.errors import Refusal
from app.ops.logs import JsonLines
from app.service.limits import rate_limits
from scripts.harness.api import CHEESE, Table, client, next_json, post_form, refusal
from scripts.harness.raw import masked
from scripts.harness.server import Server

pytestmark = pytest.mark.xdist_group("guards")

ROOM = {"game": CHEESE, "name": "Sara", "password": "چای"}
_addresses = (f"203.0.113.{number}" for number in itertools.count(1))


@pytest.fixture(scope="module")
def guarded(postgres):
    settings = {"rate_limits": "on", "trusted_proxies": "127.0.0.1", "create_password": "چای", "log_level": "debug"}
    with Server(postgres.new_database(), **settings) as server:
        yield server


@pytest.fixture
async def party(guarded):
    """A client that the trusted proxy reports at an address of its own."""
    async with client(guarded.url, headers={"X-Forwarded-For": next(_addresses)}) as http:
        yield http


async def open_table(http, players=2):
    created = (await http.post("/api/rooms", json=ROOM)).json()
    table = Table(http, created["code"], [created["token"]], [None])
    for number in range(1, players):
        assert (await table.join(f"Guest {number}", watch=number > 5)).status_code == 201
    return table


async def test_the_password_is_for_creating_rooms_and_never_for_joining(party):
    for password in ("", "tea"):
        assert refusal(await party.post("/api/rooms", json={**ROOM, "password": password})) == (403, "bad_password")
        for path, button in (("/rooms", {}), ("/alone", {}), ("/alone", {"daily": ROOM["game"]})):
            assert (await post_form(party, path, data={**ROOM, **button, "password": password})).status_code == 403
    for path in ("/new", "/alone"):
        assert 'type="password"' in (await party.get(path)).text
    table = await open_table(party)
    assert 'type="password"' not in (await party.get(f"/r/{table.code}")).text


async def test_a_whole_party_behind_one_address_gets_in(party):
    table = await open_table(party, players=40)
    async with AsyncExitStack() as sockets:
        for who in range(40):
            assert (await next_json(await sockets.enter_async_context(table.socket(who))))["code"] == table.code


async def test_too_many_rooms_from_one_address_are_refused_in_words(party):
    answers = [await party.post("/api/rooms", json=ROOM) for _ in range(301)]
    assert [answer.status_code for answer in answers] == [201] * 300 + [429]
    assert 3000 < int(answers[-1].headers["retry-after"]) <= 3600
    assert "Too many rooms" in (await post_form(party, "/rooms", data=ROOM)).text
    assert (await party.post("/api/rooms", json=ROOM, headers={"X-Forwarded-For": next(_addresses)})).status_code == 201


async def test_guessing_codes_stops_paying_but_members_at_that_address_play_on(party):
    table = await open_table(party)
    assert [(await party.get(f"/api/rooms/{n:09}")).status_code for n in range(101)] == [404] * 100 + [429]
    assert refusal(await party.get(table.path)) == (429, "too_fast")
    await table.do(0, "start")
    assert (await table.see(1))["you"] == 1


async def test_chat_is_limited_for_each_member(party):
    table = await open_table(party)
    answers = await asyncio.gather(*(table.send(0, "react", reaction="laugh") for _ in range(31)))
    assert sorted(answer.status_code for answer in answers) == [200] * 30 + [429]
    await table.do(1, "chat", text="steady on")


async def test_one_members_sockets_are_limited_and_an_oversized_frame_closes_its_own_only(party):
    table = await open_table(party)
    async with AsyncExitStack() as stack:
        sockets = [await stack.enter_async_context(table.socket(0)) for _ in range(17)]
        firsts = [await next_json(socket) for socket in sockets]
        assert [frame["error"]["code"] for frame in firsts if "error" in frame] == ["too_fast"]
        await sockets[0].send("x" * 70_000)
        with pytest.raises(ConnectionClosed, match="1009"):
            await sockets[0].recv()
        await table.do(0, "start")
        assert (await next_json(sockets[1]))["status"] == "playing"


async def test_an_address_whose_sockets_keep_flooding_gets_no_new_one_and_plays_on_over_http(party):
    table, address = await open_table(party), {"X-Forwarded-For": party.headers["X-Forwarded-For"]}
    with pytest.raises(InvalidStatus, match="403"):  # noqa: PT012
        for _ in range(6):
            async with table.socket(headers=address) as socket:
                await next_json(socket)
                socket.transport.write(masked(Opcode.PONG, b"") * 101)
                await socket.wait_closed()
            assert socket.close_code == 1008
    await table.do(0, "start")


def test_a_crowd_of_spectators_cannot_keep_a_player_out_and_closed_sockets_leave_nothing(monkeypatch):
    monkeypatch.setitem(rate_limits.SOCKETS, "spectators", 1)
    monkeypatch.setitem(rate_limits.SOCKETS, "address", 2)
    limit = rate_limits.RateLimits(enabled=True)
    with limit.socket("a", "1", None), limit.socket("a", "1", 1):
        for place in (("b", "1", None), ("a", "2", 1)):
            with pytest.raises(Refusal, match="too_fast"), limit.socket(*place):
                pass
    assert not limit._sockets


async def test_commands_are_limited_but_moves_never(party):
    table = await open_table(party)
    await table.do(0, "start")
    assert [(await table.send(1, "sit")).status_code for _ in range(61)] == [200] * 60 + [429]
    assert (await table.play())["status"] == "finished"


async def test_a_host_header_that_is_no_host_reaches_no_page(web):
    table = await Table.open(web)
    for host in ("x" * 3100, "a; script-src *"):
        response = await web.get(f"/r/{table.code}", headers={"Host": host})
        assert (response.status_code, host in f"{response.text}{response.headers}") == (200, False)


async def test_a_reader_that_never_reads_harms_nobody_and_then_skips_to_the_newest(web):
    table = await Table.open(web)
    for _ in range(50):
        await table.do(0, "chat", text="چ" * 500)
    async with table.socket(1, max_queue=1) as asleep, table.socket(0, max_queue=None) as host:
        # Each frame is over 50 KB, so these are more than the kernel's buffers hold.
        for number in range(400):
            await host.send(json.dumps({"id": number, "type": "set_options", "locked": number % 2 == 0}))
            version = (await next_json(host, lambda frame: "reply" in frame))["answer"]["version"]
        frames = 1
        while (await next_json(asleep))["version"] < version:
            frames += 1
        assert frames < 400


async def test_pages_are_never_cached_or_framed_and_load_only_what_the_policy_names(web):
    table = await Table.open(web)
    for path in (f"/r/{table.code}", f"/r/{table.code}/live", table.path, "/nothing"):
        headers = (await web.get(path, headers=table.headers(0))).headers
        assert (headers["cache-control"], headers["x-frame-options"]) == ("no-store", "DENY")
        policy = headers["content-security-policy"]
        assert all(part in policy for part in ("default-src 'none'", "frame-ancestors 'none'", "form-action 'self'"))
        assert "unsafe" not in policy
    assert (await web.get("/metrics")).status_code == 404


async def test_forwarded_headers_count_only_from_a_trusted_proxy(web, party):
    for http, trusted in ((web, False), (party, True)):
        headers = (await http.get("/", headers={"X-Forwarded-Proto": "https"})).headers
        assert ("Secure" in headers["set-cookie"], "strict-transport-security" in headers) == (trusted, trusted)


async def test_the_fullest_log_is_json_and_holds_no_token_name_or_card(guarded, party):
    table = await open_table(party)
    await table.do(0, "start")
    await table.do(0, "chat", text='"}\nforged line')
    await table.play()
    seed = (await party.get(f"{table.path}/matches/1")).json()["fairness"]["seed"]
    lines = [json.loads(line) for line in guarded.log.splitlines()[2:]]
    assert "committed" in {line["message"] for line in lines if line.get("room") == table.code}
    assert not [word for word in (*table.tokens, seed, "Sara", "forged", "steal", "cheese") if word in guarded.log]


def test_a_traceback_in_the_log_has_its_stack_but_not_what_it_quotes():
    secret = "-".join(["the", "deck"])
    try:
        raise ExceptionGroup(secret, [KeyError(secret)])
    except ExceptionGroup:
        record = logging.LogRecord(
            "asyncio", logging.ERROR, "", 0, f"Failed %s\nfuture: {secret}", (secret,), sys.exc_info()
        )
    line = JsonLines().format(record)
    assert json.loads(line)["error"] == "KeyError"
    assert secret not in line


async def test_schemathesis_finds_no_server_error(site, web, tmp_path):
    table = await Table.open(web, players=3, start=True)
    (tmp_path / "schemathesis.toml").write_text(f'[parameters]\ncode = "{table.code}"\n')
    options = ["--seed=1", "--max-examples=40", "--phases=coverage,fuzzing", "--checks=not_a_server_error"]
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{site.url}/api/openapi.json", *options]
    command += ["--header", f"Authorization: Bearer {table.tokens[0]}", "--generation-database=none"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, env={**os.environ, "no_proxy": "*"})
    assert done.returncode == 0, done.stdout + done.stderr
    operations = sum(map(len, (await web.get("/api/openapi.json")).json()["paths"].values()))
    assert f"Tested: {operations}\n" in done.stdout


async def test_guesses_and_seat_links_are_limited(party):
    table = await open_table(party)
    guesses = [(await table.send(1, "guess", match=1, turn=0, guess="cat")).status_code for _ in range(121)]
    await table.do(1, "bring_guest", name="Nana")
    links = [
        (await party.post(f"/r/{table.code}/pass", data={"member": 3}, headers=table.headers(1))).status_code
        for _ in range(60)
    ]
    assert (guesses, links) == ([409] * 120 + [429], [303] * 59 + [429])
