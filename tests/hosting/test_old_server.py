"""`deploy/install` on a server that was set up by hand, with the very commands of that release's hosting page."""

import ssl
from contextlib import suppress

import httpx
import pytest

from scripts.harness.api import TIGER, Table, eventually
from scripts.harness.server import ROOT
from tests.hosting.hosting_page import commands_with
from tests.hosting.machine import new_machine

pytestmark = pytest.mark.xdist_group("systemd")


@pytest.fixture
def machine():
    with new_machine() as machine:
        yield machine


def follow_old_page(machine, *words):
    """Runs the block of commands that has each of these words, and then puts the domain in."""
    machine.run("sed -i s/example.org/localhost/ old/deploy/Caddyfile old/deploy/nginx.conf")
    for word in words:
        script = commands_with(word, machine.disk / "root/old").replace("example.org", "localhost")
        machine.run(f"cd old; export DEBIAN_FRONTEND=noninteractive\n{script}")


async def upgrade_in_mid_match(machine, path=""):
    async with machine.browser(path) as http:

        async def is_up():
            with suppress(httpx.TransportError, ssl.SSLError):
                return (await http.get("/healthz")).is_success

        await eventually(is_up, 120)
        table = await Table.open(http, TIGER, start=True, reveal="after_row")
        await table.play(moves=3)
        before, settings = await table.see(0), machine.run("cat /etc/dorehami.env")
        said = machine.run("new/deploy/install localhost")
        assert "Saved 1 room to /var/lib/dorehami/backups/before-upgrade-" in said
        assert "The proxy is trusted" in said
        assert "Kept" not in said
        assert machine.run("cat /etc/dorehami.env") == settings
        after = await table.see(0)
        assert [after[fact] for fact in ("turn", "view", "legal")] == [
            before[fact] for fact in ("turn", "view", "legal")
        ]
        assert (await table.play())["status"] == "finished"
        assert "Every match is whole" in machine.run("dorehami check")


def shipped(name):
    return (ROOT / "deploy" / name).read_text().replace("example.org", "localhost")


async def test_with_sqlite_behind_nginx_at_a_path(machine):
    follow_old_page(machine, "useradd", "/etc/dorehami.env <<")
    machine.run("sed -i '/PUBLIC_URL/s,$,/games,' /etc/dorehami.env; systemctl disable --now caddy")
    machine.run("DEBIAN_FRONTEND=noninteractive apt-get install -y nginx-light")
    follow_old_page(machine, "cp deploy/dorehami*", "worker_connections")
    await upgrade_in_mid_match(machine, "/games")
    assert machine.run("cat /etc/nginx/conf.d/dorehami.conf") == shipped("nginx.conf")
    assert machine.run("systemctl is-active caddy", status=3) == "inactive\n"


async def test_with_postgres_and_two_processes_behind_caddy(machine):
    follow_old_page(machine, "useradd", "/etc/dorehami.env <<", "createdb")
    machine.run("sed -i 's,^DATABASE_URL=.*,DATABASE_URL=postgresql:///dorehami,' /etc/dorehami.env")
    follow_old_page(machine, "cp deploy/dorehami*", "cp deploy/Caddyfile")
    two = ("reverse_proxy 127.0.0.1:8000", "reverse_proxy 127.0.0.1:8000 127.0.0.1:8001")
    machine.run("sed -i 's/{}/{}/' /etc/caddy/Caddyfile".format(*two))
    follow_old_page(machine, "dorehami@8000")
    await upgrade_in_mid_match(machine)
    assert machine.run("cat /etc/caddy/Caddyfile") == shipped("Caddyfile").replace(*two)
    states = machine.run("systemctl is-active dorehami dorehami@8000 dorehami@8001")
    assert states.split() == ["inactive", "active", "active"]
    # As on a machine for which the driver has no wheel. It then makes code as it runs, which the sandbox restricts.
    machine.run("echo PSYCOPG_IMPL=python >> /etc/dorehami.env; rm -r /var/lib/dorehami/backups")
    machine.run("systemctl start dorehami-backup; ls /var/lib/dorehami/backups/*.jsonl")
