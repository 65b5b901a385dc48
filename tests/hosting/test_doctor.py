"""`dorehami doctor`, against real sites behind real proxies that are set up well and badly."""

import socket
import sqlite3
import time
from contextlib import closing

import pytest

from scripts.harness.postgres import free_port
from scripts.harness.proxies import nginx
from scripts.harness.server import Server, dorehami, run
from tests.support.disk import fill, small_disk


def doctor(*arguments, status, **options):
    done = dorehami("doctor", *arguments, **options)
    assert (done.returncode, "Traceback" in done.stderr) == (status, False), done.stdout + done.stderr
    return done.stdout + done.stderr


def lines(level, printed):
    return [line for line in printed.splitlines() if line.startswith(level)]


@pytest.fixture(scope="module")
def proxied(tmp_path_factory):
    """A site that is set up for nginx at its `public` address, and needs a password for new rooms."""
    public = f"https://localhost:{free_port()}/games"
    settings = {"public_url": public, "trusted_proxies": "127.0.0.1", "create_password": "ours", "rate_limits": "on"}
    with Server(f"sqlite:///{tmp_path_factory.mktemp('site')}/site.db", **settings) as server:
        server.public, server.public_port = public, int(public.split(":")[2].split("/")[0])
        yield server


def through_nginx(server, folder, *changes, status):
    with nginx(folder, server.public_port, server.port, changes, name="localhost"):
        return doctor("--url", server.public, status=status, env={"SSL_CERT_FILE": str(folder / "fullchain.pem")})


async def test_a_sound_site_at_a_path_passes_by_its_address_alone_and_is_left_with_no_room(proxied, tmp_path):
    await run(proxied.database_url, "backup", tmp_path / "backup")
    printed = through_nginx(proxied, tmp_path, status=0)
    assert len(lines("ok", printed)) == 8, printed
    with closing(sqlite3.connect(proxied.database_url.removeprefix("sqlite:///"))) as database:
        assert database.execute("SELECT count(*) FROM rooms").fetchone() == (0,)


@pytest.mark.parametrize(
    ("old", "new", "remedy"),
    [
        ("proxy_set_header Upgrade $http_upgrade;", "", "pass on the Upgrade and Connection headers"),
        ("proxy_set_header X-Forwarded-For $remote_addr;", "", "Have it send X-Forwarded-For"),
        ("proxy_http_version 1.1;", "proxy_http_version 1.1; proxy_hide_header Set-Cookie;", "sets no cookie"),
        ("proxy_http_version 1.1;", "proxy_http_version 1.1; proxy_cookie_flags ~ nosecure;", "not marked Secure"),
        ("proxy_http_version 1.1;", "proxy_http_version 1.1; proxy_cookie_flags ~ nohttponly;", "HttpOnly"),
        ("proxy_http_version 1.1;", "proxy_http_version 1.1; proxy_cookie_path /games /other;", "the path /other"),
        ("location /games/metrics", "location /games/static", "its files"),
        ("location /games/metrics", "location /games/api/", "pass on every path"),
        ("proxy_http_version 1.1;", "return 200 'Welcome to nginx';", "not with Dorehami's page"),
        ("proxy_http_version 1.1;", "return 502;", "is down"),
    ],
)
def test_each_mistake_in_a_proxy_is_one_fault_with_its_remedy(proxied, tmp_path, old, new, remedy):
    (fault,) = lines("FAULT", through_nginx(proxied, tmp_path, (old, new), status=1))
    assert remedy in fault


@pytest.mark.parametrize("path", ["/games/", "/games/r/"])
def test_it_follows_no_redirect_and_uses_no_proxy(proxied, tmp_path, monkeypatch, path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        elsewhere = f"127.0.0.1:{other.getsockname()[1]}"
        for name in ("HTTPS_PROXY", "https_proxy", "ALL_PROXY"):
            monkeypatch.setenv(name, f"http://{elsewhere}")
        for name in ("NO_PROXY", "no_proxy"):
            monkeypatch.delenv(name, raising=False)
        redirect = f"location ~ ^{path} {{ return 302 wss://{elsewhere}/; }} location /games/metrics"
        assert lines("FAULT", through_nginx(proxied, tmp_path, ("location /games/metrics", redirect), status=1))
        other.setblocking(False)
        with pytest.raises(BlockingIOError):
            other.accept()


def test_a_proxy_that_is_not_trusted_and_a_path_that_the_site_does_not_know_of(tmp_path):
    with Server(f"sqlite:///{tmp_path}/site.db") as server:
        server.public_port = free_port()
        server.public = f"https://localhost:{server.public_port}/games"
        printed = through_nginx(server, tmp_path, (f":{server.port};", f":{server.port}/;"), status=1)
    assert "Add 127.0.0.1 to DOREHAMI_TRUSTED_PROXIES" in printed
    assert f"Set DOREHAMI_PUBLIC_URL={server.public}" in printed


def test_an_https_site_reached_past_its_proxy_is_told_its_address(proxied):
    printed = doctor("--url", f"{proxied.url}/games", status=1)
    assert "is for https only" in printed
    assert f"links lead to {proxied.public}" in printed


def test_a_certificate_that_browsers_refuse_and_a_port_with_none_or_with_nothing(proxied, tmp_path):
    with nginx(tmp_path, proxied.public_port, proxied.port, name="localhost"):
        assert "would refuse the certificate" in doctor(status=1, public_url=proxied.public)
    assert "Nothing answers at localhost" in doctor("--wait", 1, status=1, public_url=proxied.public)
    assert "offers no certificate" in doctor("--url", proxied.url.replace("http:", "https:"), status=1)


def test_an_address_that_is_missing_or_makes_no_sense():
    assert "as in --url" in doctor(status=1)
    assert "--url is not valid" in doctor("--url", "example org", status=1)


async def test_plain_http_and_a_missing_or_old_backup_only_get_advice(database_url, tmp_path, monkeypatch):
    with Server(database_url) as server:
        http, backup = lines("advice", doctor(status=0, public_url=server.url))
        assert "plain http" in http
        assert "has no backup" in backup
        monkeypatch.setattr("app.ops.backup.now_ms", lambda: int(1000 * (time.time() - 3.5 * 86400)))
        await run(database_url, "backup", tmp_path / "backup")
        assert "advice The newest backup is 3 days old" in doctor("--url", server.url, status=0)


def test_a_disk_that_fills_gets_advice_and_is_then_a_fault(tmp_path):
    with small_disk(tmp_path / "disk", 80) as disk, Server(f"sqlite:///{disk}/site.db") as server:
        assert "advice The disk has under 1 GB" in doctor("--url", server.url, status=0)
        fill(disk, leaving=15 * 10**6)
        assert "FAULT  The disk has almost no free space" in doctor("--url", server.url, status=1)


async def test_another_release_is_named(site, monkeypatch):
    monkeypatch.setattr("app.ops.doctor.findings.version", lambda _: "99.0")
    assert "and this command is 99.0. If you have upgraded, restart" in await run("", "doctor", "--url", site.url)
