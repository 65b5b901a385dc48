"""Long commands say how far they are on standard error, and quick ones say nothing there."""

import asyncio
import re
import time

import pytest
from typer.testing import CliRunner

from app import progress
from app.cli import cli
from app.store.database.connection import Database
from app.store.database.migrate import migrate
from tests.compat.samples import FORMATS, put_in_place
from tests.support.in_process import CLOCK


def test_a_block_that_ends_soon_says_nothing(capsys):
    with progress.progress("Counting", 3) as so_far:
        so_far.done = 3
    assert capsys.readouterr() == ("", "")


def test_a_long_one_writes_whole_lines_even_while_it_is_held_up(capsys, monkeypatch):
    monkeypatch.setattr(progress, "EVERY_SECONDS", 0.01)
    said = ""
    with progress.progress("Working"), progress.progress("Counting", 20_000) as so_far:
        so_far.done = 1200
        while "1,200" not in said:
            time.sleep(0.01)
            out, error = capsys.readouterr()
            said += error
            assert not out
    assert re.search(r"^Counting: 1,200 of 20,000 \(\d+ s\)$", said, re.MULTILINE)


@pytest.mark.slow
async def test_migrate_check_restore_and_prune_each_tell_of_it_beside_their_usual_report(tmp_path, capsys, monkeypatch):
    async def reports(name):
        url, restored = f"sqlite:///{tmp_path}/{name}.db", f"sqlite:///{tmp_path}/{name}-restored.db"
        await put_in_place(FORMATS[1], url, "database")
        async with Database(url, patient=True) as database:
            await migrate(database)
        done = [capsys.readouterr()]
        for site, *command in (
            (url, "check"),
            (restored, "restore", str(FORMATS[2] / "backup.jsonl")),
            (url, "prune", "--days", "1"),
        ):
            ran = await asyncio.to_thread(CliRunner().invoke, cli, command, env={"DATABASE_URL": site})
            assert ran.exit_code == 0, ran.output
            done.append((ran.stdout.replace(name, ""), ran.stderr))
        return zip(*done, strict=True)

    monkeypatch.setattr(CLOCK, "ahead", 4000 * 86400)
    monkeypatch.setattr("app.service.wall_clock.time", CLOCK)
    monkeypatch.setattr(progress, "EVERY_SECONDS", 600)
    usual, nothing = await reports("quick")
    monkeypatch.setattr(progress, "EVERY_SECONDS", 0.001)
    same, told = await reports("lengthy")
    assert (same, set(nothing)) == (usual, {""})
    lines = (r"Converting matches: \d+ of \d+", r"Checking rooms: \d+", r"Copying \w+", r"idle groups: \d+ of \d+")
    assert all(map(re.search, lines, told)), told
