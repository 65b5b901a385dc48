"""The commands on the hosting page and the compose file, run as they are written, in a folder of their own."""

import asyncio
import json
import os
import re
import resource
import shutil
import subprocess
from contextlib import AsyncExitStack
from pathlib import Path

import websockets

from app.config import Settings
from scripts.harness.api import Table, client, next_json
from scripts.harness.missing import program, unavailable
from scripts.harness.postgres import free_port
from scripts.harness.proxies import certificate, listening, unverified
from scripts.harness.server import DOREHAMI, ROOT, Server, dorehami, environment
from tests.hosting.hosting_page import commands_with


def shell(script, folder):
    """As the present user, with the machine's own folders inside `folder`."""
    script = re.sub(r"(?m)^(systemctl|deploy/install|apt|certbot) .*", "", script)
    script = re.sub(r"(?<![\w.])/(etc|var)/", rf"{folder}/\1/", script)
    done = subprocess.run(["bash", "-ec", script], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_settings_file_keeps_a_value_with_an_ampersand_a_dollar_or_a_space(postgres, tmp_path):
    name = postgres.new_database().rpartition("/")[2]
    url = f"postgresql://postgres:two $words@127.0.0.1/?port={postgres.port}&dbname={name}"
    (tmp_path / "env").write_text(f"DATABASE_URL={url}\nDOREHAMI_ADMIN_PASSWORD=it's a `long` one & more\n")
    done = dorehami("--env-file", tmp_path / "env", "restore", ROOT / "tests/compat/format-2/backup.jsonl")
    assert "Restored 10 rooms" in done.stdout
    assert postgres.sql("SELECT count(*) FROM rooms", url.replace(" ", "%20")) == "10"


async def test_debians_nginx_holds_a_thousand_sockets_after_the_pages_commands(tmp_path):
    nginx, port, etc = program("nginx"), free_port(), tmp_path / "etc/nginx"
    for folder in (etc / "conf.d", etc / "modules-enabled", tmp_path / "run", tmp_path / "var/log/nginx"):
        folder.mkdir(parents=True)
    shutil.copy("/etc/nginx/mime.types", etc)
    main = re.sub(r" /(etc|var|run)/", rf" {tmp_path}/\1/", Path("/etc/nginx/nginx.conf").read_text())
    (etc / "nginx.conf").write_text(re.sub(r"(?m)^(user|worker_processes) .*", "", main))
    shell(commands_with("worker_connections"), tmp_path)
    certificate(tmp_path)
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    with Server(f"sqlite:///{tmp_path}/site.db", public_url=f"https://127.0.0.1:{port}/games") as server:
        site = (etc / "conf.d/dorehami.conf").read_text().replace("/etc/letsencrypt/live/example.org", str(tmp_path))
        site = site.replace("listen 443", f"listen 127.0.0.1:{port}").replace(":8000", f":{server.port}")
        (etc / "conf.d/dorehami.conf").write_text(site)
        with listening([nginx, "-c", etc / "nginx.conf", "-e", tmp_path / "errors", "-g", "daemon off;"], port):
            async with client(server.url) as http, AsyncExitStack() as stack:
                table, tls = await Table.open(http), unverified()
                url = f"wss://127.0.0.1:{port}/games{table.path}/ws"
                sockets = []
                for _ in range(1000):
                    sockets.append(await stack.enter_async_context(websockets.connect(url, ssl=tls, proxy=None)))
                    await next_json(sockets[-1])
                await table.do(0, "start")
                await asyncio.gather(*(next_json(one, lambda room: room["status"] == "playing") for one in sockets))
                await asyncio.gather(*(one.close() for one in sockets))


def test_compose_passes_every_setting_on_keeps_its_port_on_loopback_and_trusts_the_machines_proxy(tmp_path):
    compose = shutil.which("docker-compose") or shutil.which("docker-compose", path=ROOT / ".cache/compose/bin")
    shutil.copy(ROOT / "docker-compose.yml", tmp_path)

    def configured(**settings):
        (tmp_path / ".env").write_text("".join(f"{name}='{value}'\n" for name, value in settings.items()))
        command = [compose or unavailable("docker-compose", "Put it on the PATH."), "config", "--format", "json"]
        return json.loads(subprocess.check_output(command, cwd=tmp_path, env={"PATH": os.environ["PATH"]}))

    usual = configured()
    app, (network,) = usual["services"]["app"], usual["networks"]["default"]["ipam"]["config"]
    assert [port["host_ip"] for port in app["ports"]] == ["127.0.0.1"]
    assert Settings(trusted_proxies=app["environment"]["DOREHAMI_TRUSTED_PROXIES"]).trusts(network["gateway"])
    assert "--no-greeting" in (ROOT / "Dockerfile").read_text()

    every = {
        field.validation_alias or f"DOREHAMI_{name.upper()}": name for name, field in Settings.model_fields.items()
    }
    every["DATABASE_URL"] = app["environment"]["DATABASE_URL"]
    services = configured(**every, POSTGRES_PASSWORD="a/b@c d")["services"]
    assert {name: services["app"]["environment"][name].partition(",")[0] for name in every} == every
    assert services["backup"]["environment"] == {"DATABASE_URL": every["DATABASE_URL"], "PGPASSWORD": "a/b@c d"}
    # Without this, `up` would keep the image of the release before.
    assert {one["pull_policy"] for one in services.values() if "build" in one} == {"build"}

    for typed in ("DOREHAMI_CREATE_PASWORD", "DOEHAMI_CREATE_PASSWORD"):
        passed_on = configured(**{typed: "ours"})["services"]["app"]["environment"]
        refused = dorehami("serve", env={name: value for name, value in passed_on.items() if value})
        assert f"{typed} is no setting" in refused.stderr


def test_composes_restore_takes_a_backup_on_standard_input(database_url):
    line = re.search(r"docker compose exec -T app dorehami (restore .*) < ", commands_with("docker compose exec"))
    backup = (ROOT / "tests/compat/format-2/backup.jsonl").read_bytes()
    done = subprocess.run(
        [*DOREHAMI, *line[1].split()], env=environment(database_url), input=backup, capture_output=True
    )
    assert b"Restored 10 rooms" in done.stdout
