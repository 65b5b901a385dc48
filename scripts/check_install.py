"""Installs Dorehami as a host would, and plays a whole match on it from an empty directory: `make check-install`.

The wheel is built from just the files that the Dockerfile copies. Another install is from the last commit, and a third
has the oldest version of each library that pyproject.toml allows.
"""

import asyncio
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from scripts.harness.api import TIGER, Table, client, with_cookie
from scripts.harness.postgres import Postgres
from scripts.harness.server import ROOT, Server, environment


def wheel_of_the_dockerfiles_files(folder: Path) -> str:
    source = folder / "source"
    source.mkdir()
    for line in re.findall(r"(?m)^COPY (?!--from)(.+) \S+$", (ROOT / "Dockerfile").read_text()):
        for name in line.split():
            if (ROOT / name).is_dir():
                shutil.copytree(ROOT / name, source / name)
            else:
                shutil.copy(ROOT / name, source)
    subprocess.run([sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", folder, source], check=True)
    shutil.rmtree(source)
    return str(next(folder.glob("*.whl")))


async def play(url: str) -> None:
    async with client(url) as http:
        table = await Table.open(http, TIGER, players=1)
        await table.do(0, "add_bot", level="hard")
        await table.do(0, "start")
        assert (await table.play())["status"] == "finished"
        page = (await http.get(f"/r/{table.code}?lang=fa", headers=table.headers(0))).text
        assert "یه دست دیگه" in page
        for path in re.findall(r'"(/static/[^"]+)"', page):
            assert (await http.get(path)).status_code == 200
        # Each of these has a library to itself.
        await table.do(0, "describe", next_night=int(1000 * (time.time() + 86400)))
        for path in (f"/r/{table.code}/next.ics", f"/r/{table.code}/group?lang=fa", "/me", "/api/push", "/metrics"):
            assert (await http.get(path, headers=with_cookie(table.cookies[0]))).status_code == 200, path


def install_as_pinned(venv: Path, requirement: str) -> None:
    subprocess.run([sys.executable, "-m", "venv", venv], check=True)
    install = ["-m", "pip", "install", "-q", "--constraint", str(ROOT / "constraints.txt"), requirement]
    subprocess.run([str(venv / "bin/python"), *install], check=True)


def install_the_oldest(venv: Path, wheel: str) -> None:
    uv = [sys.executable, "-m", "uv", "--quiet"]
    subprocess.run([*uv, "venv", "--python", sys.executable, venv], check=True)
    oldest = ["--resolution", "lowest-direct", "--requirements", str(ROOT / "pyproject.toml")]
    subprocess.run([*uv, "pip", "install", "--python", str(venv), "--compile-bytecode", *oldest, wheel], check=True)


def check(venv: Path, database_url: str) -> None:
    program = venv / "bin/dorehami"
    with (
        tempfile.TemporaryDirectory() as empty,
        Server(database_url, command=[program], cwd=empty, quiet=True, metrics="on") as server,
    ):
        asyncio.run(play(server.url))
        for command in (["backup", "backup.jsonl"], ["doctor", "--url", server.url]):
            done = subprocess.run([program, *command], env=environment(database_url), cwd=empty, capture_output=True)
            assert done.returncode == 0, done


def main(folder: Path) -> None:
    wheel = wheel_of_the_dockerfiles_files(folder)
    install_as_pinned(folder / "wheel", wheel)
    install_as_pinned(folder / "git", f"git+{ROOT.as_uri()}")
    install_the_oldest(folder / "oldest", wheel)
    for venv in ("wheel", "git", "oldest"):
        check(folder / venv, f"sqlite:///{folder / venv}.db")
    with Postgres() as postgres:
        check(folder / "oldest", postgres.new_database())
    print("The wheel, the install from git and the one with the oldest libraries each served a whole match.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
