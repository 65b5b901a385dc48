"""What `deploy/install` goes by when it upgrades, and what it leaves behind."""

import hashlib
import os
import time

from scripts.harness.server import ROOT, run

DEPLOY = ROOT / "deploy"


def test_a_later_release_can_tell_each_of_todays_files_from_an_edited_one():
    known = (DEPLOY / "shipped.sha256").read_text().splitlines()
    for file in (DEPLOY / "Caddyfile", DEPLOY / "nginx.conf", *DEPLOY.glob("dorehami*")):
        line = f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}"
        assert line in known, "add this line to deploy/shipped.sha256, and keep the older ones"


async def test_the_backup_from_before_an_upgrade_lasts_no_longer_than_the_nightly_ones(tmp_path):
    url, folder = f"sqlite:///{tmp_path}/site.db", tmp_path / "backups"
    await run(url, "restore", ROOT / "tests/compat/format-2/backup.jsonl")
    folder.mkdir()
    ages = {"before-upgrade-2020-01-01-120000.jsonl": 15, "before-upgrade-2020-01-03-120000.jsonl": 13, "own.jsonl": 15}
    for name, days in ages.items():
        (folder / name).touch()
        os.utime(folder / name, (time.time() - days * 86400,) * 2)
    await run(url, "backup", folder, "--keep", 14)
    assert [(folder / name).exists() for name in ages] == [False, True, True]
