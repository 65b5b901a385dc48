"""`deploy/install` on an empty server, and that server's life afterwards. Each test leaves the site running."""

import re

import pytest

from scripts.harness.api import CHEESE, TIGER, Table, eventually
from tests.hosting.hosting_page import commands_with
from tests.hosting.machine import new_machine

pytestmark = pytest.mark.xdist_group("systemd")

WHAT_RUNS = "readlink /opt/dorehami; ls /opt/dorehami-releases; systemctl show --property MainPID dorehami"
HEALTHY = "dorehami doctor --wait 120"


@pytest.fixture(scope="module")
def machine():
    with new_machine() as machine:
        machine.first_words = machine.run("new/deploy/install ' https://LocalHost/'")
        yield machine


@pytest.fixture
async def http(machine):
    async with machine.browser() as http:
        yield http


async def match_under_way(http):
    table = await Table.open(http, TIGER, start=True, reveal="after_row")
    await table.play(moves=3)
    return table, await table.see(0)


def test_one_command_ends_in_a_site_that_the_doctor_finds_whole(machine):
    findings = machine.first_words.partition("as a player would\n")[2].splitlines()
    assert [line.split()[0] for line in findings] == [*["ok"] * 8, "Players"]
    assert "DOREHAMI_PUBLIC_URL=https://localhost\n" in machine.run("cat /etc/dorehami.env")
    assert machine.run("stat -c '%U %G %a' /etc/dorehami.env") == "root dorehami 640\n"
    assert "dorehami-backup.timer" in machine.run("systemctl list-timers")
    assert re.fullmatch(r"dorehami-[\d-]{10}\.jsonl\n", machine.run("ls /var/lib/dorehami/backups"))


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("new/deploy/install", "Name your site's domain"),
        ("sh new/deploy/install 192.0.2.1", "is an IP address"),
        ("new/deploy/install example.org:8000", "Leave out any port"),
        ("new/deploy/install دورهمی.ایران", "xn--"),
        ("new/deploy/install example.org", "This server's site is at https://localhost"),
        ("cp -r new/deploy /tmp; setpriv --reuid nobody /tmp/deploy/install localhost", "Try: sudo"),
        ("setpriv --reuid nobody dorehami rooms", "Try: sudo dorehami rooms"),
        ("dorehami doctor --url https://example.org", "The name example.org is not known"),
    ],
)
def test_a_mistake_is_named_and_changes_nothing(machine, command, words):
    before = machine.run(WHAT_RUNS)
    assert words in machine.run(command, status=1)
    assert machine.run(WHAT_RUNS) == before


@pytest.mark.parametrize("game", [CHEESE, TIGER])
async def test_a_match_with_a_hard_bot_is_played_through_caddy_in_the_sandbox(machine, http, game):
    table = await Table.open(http, game, players=1)
    await table.do(0, "add_bot", level="hard")
    await table.do(0, "start")
    await table.play(moves=2)
    await table.until(lambda room: room["legal"] or room["status"] == "finished", who=0, seconds=60)
    assert (await http.get("/api/push")).json()["key"]
    assert "multiprocessing.spawn" in machine.run("systemctl status --full --lines 0 dorehami")
    assert '"error"' not in machine.run("journalctl --unit dorehami")


@pytest.mark.parametrize("unit", ["dorehami", "dorehami@8001", "dorehami-backup"])
def test_each_service_is_sandboxed(machine, unit):
    rating = machine.run(f"systemd-analyze security {unit}.service").splitlines()[-1]
    assert float(re.search(r": (\d+\.\d)", rating)[1]) < 2


async def test_a_match_goes_on_after_a_reboot(machine, http):
    table, before = await match_under_way(http)
    machine.reboot()
    machine.run(HEALTHY)
    assert await table.see(0) == before
    assert (await table.play())["status"] == "finished"
    machine.run("systemctl is-active dorehami-backup.timer")


async def test_a_backup_in_roots_home_brings_a_lost_site_back(machine, http):
    table, before = await match_under_way(http)
    assert "to /var/lib/dorehami/copy.jsonl" in machine.run("dorehami backup copy.jsonl")
    machine.run("systemctl stop dorehami; mv /var/lib/dorehami/copy.jsonl .; rm -r /var/lib/dorehami")
    machine.run(f"systemctl start dorehami; {HEALTHY}")
    assert (await http.get(table.path)).status_code == 404
    assert "Restored 1 room" in machine.run(f"dorehami restore --room {table.code} copy.jsonl")
    assert "Every match is whole" in machine.run("dorehami restore copy.jsonl; dorehami check")
    assert await table.see(0) == {**before, "restored": True}
    assert (await table.play())["status"] == "finished"


async def test_the_rooms_of_a_deleted_folder_are_saved_where_root_finds_them_after_a_restart(machine, http):
    table, before = await match_under_way(http)
    machine.run("rm -r /var/lib/dorehami")

    async def rescued():
        return re.search(r'has been saved in ([^"]+)', machine.run("journalctl --unit dorehami"))

    copy = (await eventually(rescued, 60))[1]
    assert "deleted or replaced" in machine.run("dorehami doctor", status=1)
    machine.run("systemctl restart dorehami")

    async def refuses_to_start_empty():
        return f"its rooms were saved in {copy}" in machine.run("journalctl --unit dorehami")

    await eventually(refuses_to_start_empty, 60)
    machine.run("systemctl stop dorehami; rm -r /var/lib/dorehami")
    machine.run(commands_with("dorehami-rescue") + HEALTHY)
    assert await table.see(0) == before


def test_a_failed_pip_leaves_the_site_running(machine):
    before = machine.run(WHAT_RUNS)
    assert "pip could not install" in machine.run("PIP_FIND_LINKS=/srv/none new/deploy/install localhost", status=1)
    assert machine.run(WHAT_RUNS) == before
    machine.run("dorehami doctor")


async def test_a_release_that_does_not_start_gives_way_to_the_old_one(machine, http):
    (table, before), running = await match_under_way(http), machine.run("ls /opt/dorehami-releases")
    machine.run("cp -r new broken; echo 'raise SystemExit(\"this release is broken\")' > broken/app/ops/serve.py")
    said = machine.run("broken/deploy/install localhost", status=1)
    assert "this release is broken" in said
    assert "The old one is running again" in said
    assert machine.run("ls /opt/dorehami-releases") == running
    machine.run(HEALTHY)
    assert await table.see(0) == before


async def test_run_again_it_backs_up_upgrades_and_keeps_the_settings_and_what_was_edited(machine, http):
    (table, before), running = await match_under_way(http), machine.run("ls /opt/dorehami-releases")
    edited = "/etc/dorehami.env /etc/caddy/Caddyfile /etc/systemd/system/dorehami-backup.timer"
    machine.run("""
        echo 'DOREHAMI_ADMIN_PASSWORD=two $words & more' >> /etc/dorehami.env
        printf 'http://localhost:8080 {\\n\\trespond "my other site"\\n}\\n' >> /etc/caddy/Caddyfile
        sed -i s/04:00/05:30/ /etc/systemd/system/dorehami-backup.timer
        cp -r new next; sed -i 's/^version = .*/version = "99.0"/' next/pyproject.toml
    """)
    own = machine.run(f"cat {edited}")
    said = machine.run("next/deploy/install localhost")
    assert "Release 99.0 answers." in said
    assert "Kept /etc/caddy/Caddyfile" in said
    assert machine.run(f"cat {edited}") == own
    assert running not in machine.run("ls /opt/dorehami-releases")
    assert table.code in machine.run(f"cat {re.search(r'rooms? to (.*jsonl)', said)[1]}")
    assert await table.see(0) == before
    assert (await http.post("/admin", data={"password": "two $words & more"})).status_code == 303
