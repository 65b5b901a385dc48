"""Installs Dorehami as a host would, and plays a whole match on it from an empty directory: `make check-install`.

The wheel is built from just the files that the Dockerfile copies. The other install is from the last commit.
"""

import asyncio
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from scripts.harness.api import TIGER, Table, client
from scripts.harness.server import ROOT, Server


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


def check(folder: Path, requirement: str) -> None:
    subprocess.run([sys.executable, "-m", "venv", folder / "venv"], check=True)
    install = ["-m", "pip", "install", "-q", "--constraint", str(ROOT / "constraints.txt"), requirement]
    subprocess.run([str(folder / "venv/bin/python"), *install], check=True)
    (folder / "empty").mkdir()
    with Server(f"sqlite:///{folder}/site.db", command=[folder / "venv/bin/dorehami"], cwd=folder / "empty") as server:
        asyncio.run(play(server.url))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as first, tempfile.TemporaryDirectory() as second:
        check(Path(first), wheel_of_the_dockerfiles_files(Path(first)))
        check(Path(second), f"git+{ROOT.as_uri()}")
    print("The wheel and the install from git each served a whole match.")
