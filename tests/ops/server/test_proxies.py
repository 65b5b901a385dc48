import asyncio
import re
from contextlib import suppress

import httpx
import pytest
import segno
from playwright.async_api import expect

from app.config import Settings
from app.ops.connection_limits import IDLE_SECONDS
from scripts.harness.api import CHEESE, TIGER, Table, client, eventually, next_json, post_form, with_cookie
from scripts.harness.browser import PLAIN_HOST, create_room, join, tap, until_live
from scripts.harness.party import Party
from scripts.harness.postgres import free_port
from scripts.harness.proxies import caddy, nginx, pgbouncer
from scripts.harness.server import ROOT, Server, run

FORM = {"game": CHEESE, "name": "Sara"}


async def test_at_a_sub_path_behind_nginx_with_tls(browsers, tmp_path):
    port = free_port()
    public = f"https://{PLAIN_HOST}:{port}/games"
    settings = {"public_url": public, "trusted_proxies": "127.0.0.1", "metrics": "on"}
    with Server(f"sqlite:///{tmp_path}/site.db", **settings) as server, nginx(tmp_path, port, server.port):
        host, guest = [await browsers.page(cdn=cdn, ignore_https_errors=True) for cdn in ("served", "refused")]
        addresses, failures = [], []
        for page in (host, guest):
            page.on("request", lambda request: addresses.append(request.url))
            page.on("websocket", lambda socket: addresses.append(socket.url.replace("wss:", "https:")))
            page.on("response", lambda response: response.status < 400 or failures.append(response.url))

        link = await create_room(host, public, CHEESE, "Sara")
        assert link == f"{public}/r/{link[-9:]}"
        await expect(host.locator("#room-link")).to_have_text(re.compile(rf"^{re.escape(link)}\?key=\w{{32}}$"))
        link = await host.text_content("#room-link")
        await tap(host, "#open-invite")
        drawn = await host.get_attribute("#invite-body .qr .qrline", "d")
        await host.keyboard.press("Escape")
        assert drawn in segno.make_qr(link).svg_inline(border=3)
        await join(guest, link, "Ali")
        await until_live(host)
        await host.click("#start")
        await expect(guest.locator(".ring")).to_have_css("display", "grid")
        await tap(guest, "#open-me", "#my-language")
        await expect(guest.locator("html")).to_have_attribute("lang", "fa")

        assert {(cookie["path"], cookie["secure"]) for cookie in await guest.context.cookies()} == {("/games", True)}
        links = await guest.locator("a[href], link[href]").evaluate_all("all => all.map(link => link.href)")
        assert not [url for url in addresses + links if not url.startswith((public, "https://cdn.jsdelivr.net"))]
        assert not failures
        for page in (host, guest):
            await page.context.close()
        async with client(f"https://127.0.0.1:{port}") as outside, client(server.url) as inside:
            assert [(await outside.get(path)).status_code for path in ("/games/metrics", "/games/metrics/")] == [
                404,
                404,
            ]
            assert "dorehami_rooms_created_total 1.0" in (await inside.get("/metrics")).text


@pytest.fixture(scope="module")
def trusting(tmp_path_factory):
    with Server(f"sqlite:///{tmp_path_factory.mktemp('site')}/site.db", trusted_proxies="127.0.0.1") as server:
        yield server


@pytest.mark.parametrize(
    ("header", "is_told"),
    [
        ("Host $host; proxy_set_header X-Forwarded-Port $server_port", True),
        ("X-Forwarded-Host $http_host", True),
        ("Host $host", False),
    ],
)
async def test_a_trusted_proxy_gives_the_address_or_else_the_mismatch_is_named(trusting, tmp_path, header, is_told):
    public = f"https://127.0.0.1:{(port := free_port())}"
    with nginx(tmp_path, port, trusting.port, [("Host $http_host", header), ("location /games/ ", "location / ")]):
        async with client(public, headers={"Origin": public}, follow_redirects=True) as http:
            page = await post_form(http, "/rooms", data=FORM)
    if is_told:
        assert f'property="og:url" content="{public}/r/{page.url.path[-9:]}"' in page.text
    else:
        assert page.status_code == 403
        assert re.search(f"{public},.* https://127.0.0.1,.*DOREHAMI_PUBLIC_URL", page.text)


async def test_a_stranger_cannot_pass_for_a_proxy(web):
    forged = {"Origin": "http://other.test", "X-Forwarded-Host": "other.test"}
    assert (await web.post("/rooms", data=FORM, headers=forged)).status_code == 403


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        ("https://example.org:443", "https://example.org"),
        (" HTTP://Example.org:80/Games/ ", "http://example.org"),
        ("http://example.org:443", "http://example.org:443"),
    ],
)
def test_a_default_port_is_no_port(typed, origin):
    assert Settings(public_url=typed).public_origin == origin


async def test_over_plain_http_an_https_site_takes_no_seat_and_shows_the_way_but_redirects_nothing(browsers, tmp_path):
    browsers.expects("422", "Cross-Origin-Opener-Policy")
    with Server(f"sqlite:///{tmp_path}/site.db", public_url="https://example.org:443") as server:
        async with client(server.url) as http:
            table, page = await Table.open(http, players=1), await browsers.page()
            await page.goto(f"http://{PLAIN_HOST}:{server.port}/r/{table.code}")
            await until_live(page)
            await page.fill("#name", "Ali")
            await page.click("#come-in")
            await expect(page.locator("#notice")).to_contain_text(
                "Open the site at https://example.org, and allow cookies."
            )
            assert len((await table.see())["members"]) == 1
            proxied = await http.post(
                "/rooms", data=FORM, headers={"Origin": "https://example.org", **with_cookie("c" * 43)}
            )
            assert proxied.status_code == 303


async def test_caddy_hides_metrics_keeps_a_party_on_one_process_and_goes_on_without_it(postgres, tmp_path):
    url, public = postgres.new_database(), f"https://localhost:{free_port()}"
    servers = [Server(url, public_url=public, trusted_proxies="127.0.0.1", metrics="on") for _ in range(2)]
    await asyncio.gather(*(asyncio.to_thread(server.start) for server in servers))

    async def moves_by_process():
        async with client("") as direct:
            texts = [(await direct.get(f"{server.url}/metrics")).text for server in servers]
        return [float(re.search(r"(?m)^dorehami_moves_total (.*)", text)[1]) for text in texts]

    with servers[0], servers[1], caddy(tmp_path, public, [server.port for server in servers]):
        async with client(public) as http:

            async def has_its_certificate():
                with suppress(httpx.ConnectError):
                    return (await http.get("/healthz")).is_success

            await eventually(has_its_certificate)
            for path in ("/metrics", "/metrics/", "/metrics.", "/%6Detrics", "//metrics", "/metrics%20"):
                assert (await http.get(f"{public}{path}")).status_code == 404
            party = await Party.of(http, 8)
            await party.split()
            await party.play_round()
            counts = await moves_by_process()
            assert min(counts) == 0 < max(counts)
            idle = counts.index(0)

            async def another_room_goes_elsewhere():
                await (await Table.open(http, start=True)).tip()
                return (await moves_by_process())[idle]

            await eventually(another_room_goes_elsewhere)
            servers[1 - idle].kill()
            await party.split()
            await party.play_round()
            assert len((await party.get("matches"))["matches"]) == 4


def test_caddy_lets_go_of_an_idle_connection_well_before_the_site_does():
    assert int(re.search(r"keepalive (\d+)s", (ROOT / "deploy" / "Caddyfile").read_text())[1]) <= IDLE_SECONDS - 5


NOTE_DURABILITY = """
CREATE TABLE commits (setting text);
CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN INSERT INTO commits VALUES (current_setting('synchronous_commit')); RETURN NULL; END $$;
CREATE CONSTRAINT TRIGGER noted AFTER INSERT ON events INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION note();
CREATE CONSTRAINT TRIGGER noted AFTER INSERT ON chat INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION note();
"""
SESSION_STATE = """SELECT (SELECT count(*) FROM pg_prepared_statements), (SELECT count(*) FROM pg_listening_channels()),
    (SELECT count(*) FROM pg_settings WHERE source = 'session' AND name != 'application_name')"""


@pytest.mark.parametrize(("mode", "pool_size"), [("session", 30), ("transaction", 1), ("transaction", 3)])
async def test_through_pgbouncer_every_commit_is_durable_and_other_processes_hear(postgres, tmp_path, mode, pool_size):
    direct = postgres.new_database()
    postgres.sql(f"ALTER DATABASE {direct.rpartition('/')[2]} SET synchronous_commit = off")
    with pgbouncer(postgres, mode, pool_size) as port:
        url = direct.replace(str(postgres.port), str(port))
        servers = [Server(url), Server(url)]
        await asyncio.gather(*(asyncio.to_thread(server.start) for server in servers))
        postgres.sql(NOTE_DURABILITY, direct)
        with servers[0], servers[1]:
            async with client(servers[0].url) as http, client(servers[1].url) as other:
                tables = [await Table.open(http, game, start=True) for game in (CHEESE, TIGER) * 3]
                await tables[0].do(0, "chat", text="hello")
                async with tables[0].through(other).socket() as socket:
                    ended = await asyncio.gather(*(table.play() for table in tables))
                    await next_json(socket, lambda room: room == ended[0])
            assert "Saved 6 rooms" in await run(url, "backup", tmp_path / "backup")
            assert postgres.sql(SESSION_STATE, url) == "0|0|0"
    assert postgres.sql("SELECT DISTINCT setting FROM commits", direct) == "on"
