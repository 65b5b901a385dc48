"""What the browsers' push services ask of a sender, and the ways to reach them. No real one is ever reached."""

import json
import logging
import time
from contextlib import asynccontextmanager

import jwt
import pytest

from app.ops.logs import JsonLines
from app.service.push import web_push
from scripts.harness.api import TIGER, Table, client
from scripts.harness.postgres import free_port
from scripts.harness.proxies import certificate
from scripts.harness.push import Phone, PushService, SocksProxy
from scripts.harness.server import Server

HOUR, DAY = 3600, 86400


@pytest.fixture
def service():
    with PushService() as running:
        yield running


@pytest.fixture
def secure_service(tmp_path):
    certificate(tmp_path, "localhost")
    with PushService(tmp_path) as running:
        yield running


@pytest.fixture
def key():
    return web_push.new_key()


async def send(key, phone, **options):
    to = web_push.Subscription(phone.subscription["endpoint"], **phone.subscription["keys"], language="en", site="")
    async with client("", **options) as http:
        return await web_push.send(http, key, to, {"body": "Your turn"}, "match", HOUR)


@asynccontextmanager
async def waiting_for(phones, service, folder, env=None):
    """A site with a slow match, whose awaited player has these phones and had a page open a moment ago."""
    with Server(f"sqlite:///{folder}/site.db", env=env, push_origins=service.origin) as server:
        async with client(server.url) as http:
            table = await Table.open(http, TIGER, start=True, turn_seconds=DAY)
            who = (await table.see())["awaited"][0]
            for phone in phones:
                await phone.subscribe(table, 1 - who)
            await table.play(moves=1)
            await table.see(1 - who)
            yield server


def failures(lines):
    logged = [json.loads(line) for line in lines if "a push to" in line]
    return [(line["message"], line["cause"]) for line in logged]


def logged(caplog):
    return [JsonLines().format(record) for record in caplog.records if record.levelno >= logging.WARNING]


@pytest.mark.parametrize(
    ("host", "allowed"), [("jmt17.google.com", True), ("google.com", False), ("jmt17.google.com.other.test", False)]
)
def test_the_service_of_chromes_other_channels_is_allowed(host, allowed):
    assert web_push.is_allowed(f"https://{host}/fcm/send/1", None) == allowed


async def test_a_throttled_or_failed_push_is_soon_tried_again_even_after_it_waited_for_a_page(service, tmp_path):
    phones = {status: service.phone() for status in (406, 500, 502, 503, 599)}
    for status, phone in phones.items():
        phone.answers = [(status, {})]
    async with waiting_for(phones.values(), service, tmp_path):
        for phone in phones.values():
            await phone.next()
            assert 1 <= phone.tries[1] - phone.tries[0] < 15


async def test_a_service_is_sent_one_token_for_hours_and_never_one_that_is_about_to_expire(service, key, monkeypatch):
    async def token_at(seconds, phone):
        with monkeypatch.context() as patch:
            patch.setattr(time, "time", lambda: began + seconds)
            assert (await send(key, phone)).status == 201
        expires = jwt.decode(phone.tokens[-1], options={"verify_signature": False})["exp"]
        assert HOUR < expires - (began + seconds) <= DAY
        return phone.tokens[-1]

    began, one, other = time.time(), service.phone(), service.phone()
    with PushService() as second_service:
        first = await token_at(0, one)
        assert await token_at(1, second_service.phone()) != first
    assert await token_at(2, other) == await token_at(HOUR + 1, one) == first
    assert first != await token_at(11.5 * HOUR, one) == await token_at(12.6 * HOUR, other)
    # The clock is set back.
    await token_at(-2 * HOUR, one)


async def test_a_new_key_signs_at_once(service, key):
    phone, restored = service.phone(), web_push.new_key()
    for private in (key, restored):
        await send(private, phone)
        assert (await phone.next())["signed by"] == web_push.public_key(private)


async def test_a_failure_is_logged_with_its_host_and_its_reason_and_no_more(service, secure_service, key, caplog):
    phone = service.phone()
    phone.answers = [(403, {}), (500, {})]
    assert [(await send(key, phone)).status for _ in range(3)] == [403, 500, 201]
    closed = Phone(f"http://127.0.0.1:{free_port()}/phone/0")
    assert (await send(key, closed)).status == (await send(key, secure_service.phone(), verify=True)).status == 0
    assert failures(logged(caplog)) == [
        ("a push to 127.0.0.1 failed", "403 Forbidden"),
        ("a push to 127.0.0.1 failed", "500 Internal Server Error"),
        ("a push to 127.0.0.1 failed", "ConnectError: ConnectionRefusedError"),
        ("a push to localhost failed", "ConnectError: SSLCertVerificationError"),
    ]
    assert "/phone" not in "".join(logged(caplog))


@pytest.mark.parametrize(("scheme", "hang_ups"), [("socks5", 0), ("socks5h", 1)])
async def test_a_push_goes_through_a_socks_proxy_even_one_that_first_hangs_up(
    secure_service, tmp_path, scheme, hang_ups
):
    phone = secure_service.phone()
    with SocksProxy(secure_service, hang_ups) as proxy:
        proxying = {"HTTPS_PROXY": f"{scheme}://{proxy.address}", "NO_PROXY": ""}
        # A lower-case variable of the machine's own would win.
        env = proxying | {name.lower(): value for name, value in proxying.items()}
        env["SSL_CERT_FILE"] = str(tmp_path / "fullchain.pem")
        async with waiting_for([phone], secure_service, tmp_path, env) as server:
            assert "your turn" in (await phone.next())["body"]
            assert proxy.asked_for == [("localhost", secure_service.port)]
            assert failures(server.log.splitlines()) == hang_ups * [("a push to localhost failed", "SOCKSError")]
