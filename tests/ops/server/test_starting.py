import asyncio
import re
import signal
import socket
import sqlite3
from contextlib import closing

import psutil
import pytest
from typer.testing import CliRunner
from websockets import ConnectionClosed

from app.cli import cli
from app.config import Settings, load_settings
from app.ops import serve
from scripts.harness.api import TIGER, Table, client, eventually, next_json
from scripts.harness.postgres import free_port
from scripts.harness.server import ROOT, Server


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def refused_start(*arguments, **environment):
    done = CliRunner().invoke(
        cli, ["serve", "--port", str(free_port()), *arguments], env=environment, catch_exceptions=False
    )
    assert (done.exit_code, done.output.count("\n")) == (1, 1), done.output
    assert "hunter2" not in done.output
    return done.output


@pytest.fixture
def sqlite(tmp_path):
    return f"sqlite:///{tmp_path}/site.db"


def test_a_port_in_use(sqlite):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "already in use" in refused_start("--port", str(taken.getsockname()[1]), DATABASE_URL=sqlite)


@pytest.mark.parametrize(
    "url",
    [
        "mysql://me:hunter2@db/x",
        "hunter2",
        "sqlite://",
        "sqlite:///site.db?mode=memory",
        "postgresql://me:hunter2@db:port/x",
        "postgresql://me:a@hunter2@db/x",
    ],
)
def test_a_database_url_that_makes_no_sense(url):
    assert "DATABASE_URL" in refused_start(DATABASE_URL=url)


def test_a_database_that_is_not_there(postgres, tmp_path):
    assert "does not exist" in refused_start(DATABASE_URL=f"postgres://postgres:hunter2@127.0.0.1:{postgres.port}/none")
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        url = f"postgres://me@127.0.0.1:{silent.getsockname()[1]}/x?password=hunter2"
        assert "Cannot use the database at postgresql://me@127.0.0.1" in refused_start(DATABASE_URL=url)
    (tmp_path / "notes.txt").write_text("not a database, but long enough to be read as one" * 9)
    assert "not a database" in refused_start(DATABASE_URL=f"sqlite:///{tmp_path}/notes.txt")


def test_a_database_newer_than_the_program(sqlite):
    with closing(sqlite3.connect(sqlite.removeprefix("sqlite:///"))) as database:
        database.executescript(
            "CREATE TABLE alembic_version (version_num); INSERT INTO alembic_version VALUES ('9999')"
        )
    assert "newer than this program" in refused_start(DATABASE_URL=sqlite)


def test_sqlite_with_several_workers(sqlite):
    assert "one worker only" in refused_start("--workers", "2", DATABASE_URL=sqlite)


@pytest.mark.parametrize("setting", ["BOT_DELAY", "PUBLIC_URL", "TRUSTED_PROXIES", "RATE_LIMITS", "CDN"])
def test_a_setting_that_makes_no_sense(sqlite, setting):
    assert f"DOREHAMI_{setting} is not valid" in refused_start(DATABASE_URL=sqlite, **{f"DOREHAMI_{setting}": "what"})


@pytest.mark.parametrize(
    ("typed", "meant"), [("CREATE_PASWORD", "DOREHAMI_CREATE_PASSWORD"), ("DATABASE_URL", "DATABASE_URL")]
)
def test_a_misspelt_setting(sqlite, typed, meant):
    assert f"mean {meant}?" in refused_start(
        DATABASE_URL=sqlite, DOREHAMI_SERVICE_HOST="", **{f"DOREHAMI_{typed}": "x"}
    )


def test_every_setting_is_in_the_docs():
    documented = set(re.findall(r"(?m)^\| `(\w+)`", (ROOT / "docs" / "settings.md").read_text()))
    assert documented == {f.validation_alias or f"DOREHAMI_{name.upper()}" for name, f in Settings.model_fields.items()}


def test_serving_to_the_network_prints_its_address_and_a_qr_code(monkeypatch, capsys):
    assert not [address for address in serve.local_addresses() if address.startswith("127.")]
    monkeypatch.setattr(serve, "local_addresses", lambda: ["192.168.1.20"])
    serve.greet(Settings(), "0.0.0.0", 8000)
    printed = capsys.readouterr().out
    assert "On your network: http://192.168.1.20:8000" in printed
    assert printed.count("█") > 100


async def test_two_workers_keep_one_live_room_for_twenty_and_sigterm_drains_them(postgres):
    with Server(postgres.new_database(), "--workers", 2, metrics="on") as server:
        # A new connection for each request, so that both workers get some.
        async with client(server.url, headers={"Connection": "close"}) as http:
            table = await Table.open(http, TIGER, players=1)
            await table.do(0, "add_bot", level="hard")
            async with table.socket() as socket:
                await asyncio.gather(*(table.join(f"Guest {number}", watch=True) for number in range(20)))
                assert [len((await table.see(who))["members"]) for who in range(21)] == [22] * 21
                await table.do(0, "start")
                finished = await table.play()
                await next_json(socket, lambda frame: frame == finished)
                moves = len((await http.get(f"{table.path}/matches/1")).json()["moves"])
                metrics = (await http.get("/metrics")).text
                assert f"dorehami_moves_total {moves}.0" in metrics
                assert "dorehami_sockets 1.0" in metrics

                children = psutil.Process(server.process.pid).children(recursive=True)
                server.process.send_signal(signal.SIGTERM)
                with pytest.raises(ConnectionClosed) as closed:
                    await socket.recv()
                assert closed.value.rcvd.code == 1012
        server.process.wait(20)
        # The bots' process has a low priority, so on a busy machine it is slow even to end.
        await eventually(lambda: asyncio.to_thread(all, map(has_ended, children)), seconds=60)


@pytest.mark.parametrize("typed", ["INFO", " Info\r"])
def test_letter_case_does_not_matter_in_a_setting(monkeypatch, typed):
    monkeypatch.setenv("DOREHAMI_LOG_LEVEL", typed)
    monkeypatch.setenv("DOREHAMI_CDN", "None")
    assert (load_settings().log_level, load_settings().cdn_base) == ("info", None)


async def test_listening_on_every_ipv6_address_lets_in_ipv4_too(sqlite):
    if not socket.has_dualstack_ipv6():
        assert "Cannot listen on ::" in refused_start("--host", "::", DATABASE_URL=sqlite)
        return
    with Server(sqlite, "--host", "::") as server:
        async with client(server.url) as http:
            assert (await http.get("/healthz")).is_success
        listening = psutil.Process(server.process.pid).net_connections()
        assert {one.laddr.ip for one in listening if one.status == psutil.CONN_LISTEN} == {"0.0.0.0", "::"}


async def test_head_answers_wherever_get_does(web):
    table = await Table.open(web)
    for path in ("/healthz", "/", "/api/openapi.json", table.path, f"/r/{table.code}/group", "/nothing"):
        got, head = await web.get(path), await web.head(path)
        assert (head.status_code, head.headers["content-type"]) == (got.status_code, got.headers["content-type"])
        assert not head.content
