"""No set-up that we document logs a private link or a room's key."""

import secrets
import ssl
import sys
from contextlib import suppress

import httpx
import pytest

from scripts.harness.api import Table, client, eventually, next_json
from scripts.harness.postgres import free_port
from scripts.harness.proxies import caddy, nginx
from scripts.harness.server import Server

SECRET = secrets.token_hex(16)
LINKS = (f"/me/private/{SECRET}", f"/r/123456789/pass/{SECRET}", f"/r/123456789?key={SECRET}")
SERVERS = {
    "uvicorn": ("app.main:create_app", "--factory", "--port", "{port}"),
    "hypercorn": ("app.main:create_app()", "--bind", "127.0.0.1:{port}", "--access-logfile", "-"),
}


async def open_links(http, status):
    for link in LINKS:
        assert (await http.get(link, headers={"Referer": f"{http.base_url}{link[1:]}"})).status_code in status


async def test_nginx_while_the_site_is_down(tmp_path):
    with nginx(tmp_path, port := free_port(), free_port()):
        async with client(f"https://127.0.0.1:{port}/games") as http:
            await open_links(http, {502})
        async with client(f"https://127.0.0.1:{port}") as http:
            await open_links(http, {404})
    assert SECRET not in (tmp_path / "errors").read_text() + (tmp_path / "access").read_text()


async def test_caddy_while_the_site_is_down(tmp_path):
    with caddy(tmp_path, public := f"https://localhost:{free_port()}", [free_port()]):
        async with client(public) as http:

            async def has_its_certificate():
                with suppress(httpx.ConnectError, ssl.SSLError):
                    return await http.get("/metrics")

            await eventually(has_its_certificate)
            await open_links(http, {502, 503})
    log = (tmp_path / "log").read_text()
    assert log.count("http.log.error") == len(LINKS)
    assert SECRET not in log


@pytest.mark.parametrize("program", SERVERS)
async def test_another_asgi_server(tmp_path, program):
    with Server(f"sqlite:///{tmp_path}/site.db", command=(sys.executable, "-m", program, *SERVERS[program])) as server:
        async with client(server.url) as http:
            await open_links(http, range(400, 500))
            table = await (await Table.open(http)).invite_spectator()
            async with table.socket(path=f"{table.path}/ws?key={table.key}") as socket:
                await next_json(socket)

        async def has_logged_them():
            return "/me/private/..." in server.log and "/ws" in server.log

        await eventually(has_logged_them)
        assert SECRET not in server.log
        assert table.key not in server.log
