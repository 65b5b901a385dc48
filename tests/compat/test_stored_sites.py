"""Sites stored by each release open whole. Never change the files here: add a folder for a new format."""

import json
import re
import sqlite3
from contextlib import closing

import pytest

from app.ops.verify import verify
from app.store.parties import codec
from scripts.harness.api import Table, served_from, with_cookie
from scripts.harness.party import Party
from scripts.harness.server import ROOT, run
from tests.compat.samples import FORMATS, put_in_place, shown_by
from tests.support.in_process import InProcess


def as_stored(now, then):
    """Today's answer, less the fields that have been added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {name: as_stored(now[name], then[name]) for name in then if name in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_stored, now, then))
    return now


@pytest.mark.parametrize("source", ["database", "backup"])
@pytest.mark.parametrize("stored", FORMATS, ids=lambda folder: folder.name)
async def test_a_stored_site_shows_what_it_showed_and_its_matches_go_on(stored, database_url, source):
    await put_in_place(stored, database_url, source)
    async with InProcess(database_url) as site, site.client() as http:
        for code, then in json.loads((stored / "shown.json").read_text()).items():
            table = Table(http, code, then["tokens"])
            now = {
                "tokens": table.tokens,
                "snapshots": [await table.see(who) for who in range(len(table.tokens))],
                "records": [
                    (await http.get(f"{table.path}/matches/{n + 1}")).json() for n in range(len(then["records"]))
                ],
            }
            for new, old in zip(now["snapshots"], then["snapshots"], strict=True):
                if new["status"] == "lobby" and source == "backup":
                    assert new["commitment"] != old.pop("commitment"), "a restored lobby has a new seed"
                if source == "backup":
                    # Its alarm rings at once, which stores what time has done, such as the end of a silent night.
                    assert new["version"] >= old.pop("version")
                old.update(served_from(site.url, old))
                if new["restored"]:
                    assert (source, old.pop("restored", False)) == ("backup", False)
            assert as_stored(now, then) == then
            if not now["snapshots"][0]["parent"]:
                listed = (await http.get(f"{table.path}/matches")).json()["matches"]
                own = [(match["seats"], match["result"]) for match in reversed(listed) if match["room"] == code]
                assert own == [(record["seats"], record["result"]) for record in then["records"]]
            assert all(verify(json.dumps(record).encode()) for record in then["records"])
            if now["snapshots"][0]["status"] == "lobby" and len(now["snapshots"][0]["seats"]) < 2:
                continue
            if now["snapshots"][0]["status"] == "lobby":
                await table.do(0, "start")
            elif now["snapshots"][0]["paused"]:
                await table.do(0, "resume")
            assert (await table.play())["status"] == "finished"


@pytest.mark.quick
def test_the_stored_sites_hold_every_kind_of_event():
    lines = [json.loads(line) for stored in FORMATS for line in (stored / "backup.jsonl").read_text().splitlines()]
    stored = {line["row"]["kind"] for line in lines if line.get("table") == "events"}
    converted = set(re.findall(r'(?:case|\||kind ==) "(\w+)"', (ROOT / "migrations" / "old_logs.py").read_text()))
    assert stored == converted | codec.EVENTS.keys()


@pytest.mark.parametrize("stored", FORMATS[:2], ids=lambda folder: folder.name)
async def test_a_damaged_old_match_spoils_only_its_own_replay(stored, tmp_path):
    code = next(
        code for code, then in json.loads((stored / "shown.json").read_text()).items() if len(then["records"]) > 1
    )
    with closing(sqlite3.connect(tmp_path / "site.db")) as file:
        file.executescript((stored / "site.sql").read_text())
        file.executescript(f"UPDATE events SET data = '{{' WHERE room = '{code}' AND match = 1 AND kind = 'move_made'")
    async with InProcess(url := f"sqlite:///{tmp_path}/site.db") as site, site.client() as http:
        statuses = [
            (await http.get(f"/api/rooms/{code}{path}")).status_code for path in ("", "/matches/1", "/matches/2")
        ]
    assert statuses == [200, 503, 200]
    assert f"in 1 room: {code}" in await run(url, "check", status=1)


async def test_a_match_that_a_crash_left_started_only_in_the_parents_log_is_dealt(tmp_path):
    shown = json.loads((FORMATS[1] / "shown.json").read_text())
    code, then = next((code, then) for code, then in shown.items() if then["snapshots"][0]["parent"])
    with closing(sqlite3.connect(tmp_path / "site.db")) as file:
        file.executescript((FORMATS[1] / "site.sql").read_text())
        (last,) = file.execute(
            "SELECT min(seq) - 1 FROM events WHERE room = ? AND kind = 'match_started'", [code]
        ).fetchone()
        file.executescript(f"DELETE FROM events WHERE room = '{code}' AND seq > {last}")
        file.executescript(f"UPDATE rooms SET seq = {last} WHERE code = '{code}'")
    async with InProcess(f"sqlite:///{tmp_path}/site.db") as site, site.client() as http:
        room, before = await Table(http, code, then["tokens"]).see(0), then["snapshots"][0]
    assert (room["status"], room["turn"], room["seats"], room["commitment"]) == (
        "playing",
        1,
        before["seats"],
        before["commitment"],
    )


@pytest.mark.parametrize("source", ["database", "backup"])
@pytest.mark.parametrize("stored", FORMATS[2:], ids=lambda folder: folder.name)
async def test_a_stored_night_goes_on_from_mid_round_to_its_podium(stored, tmp_path, source):
    code, then = next((code, then) for code, then in shown_by(stored).items() if then["snapshots"][0]["night"])
    await put_in_place(stored, url := f"sqlite:///{tmp_path}/site.db", source)
    async with InProcess(url) as site, site.client() as http:
        party = Party(http, code, then["tokens"])
        assert "Your guesses tonight" in (await http.get(f"/r/{code}", headers=party.headers(4))).text
        _, running = await party.tables()
        await running.do(0, "resume")
        await running.play()
        (final,) = (await party.until(lambda room: room["night"]["round"] == 3, 0))["tables"]
        assert 4 not in final["members"]
        await party.at(final["code"]).play()
        hall = await party.see(0)
    assert (hall["night"]["status"], len(hall["rsvps"])) == ("over", 3)
    assert sum(one["points"] for one in hall["night"]["standings"]) == pytest.approx(2 * 4 * 50, abs=2)


@pytest.mark.parametrize("source", ["database", "backup"])
@pytest.mark.parametrize("stored", FORMATS[2:], ids=lambda folder: folder.name)
async def test_a_daily_deal_keeps_its_score(stored, database_url, source):
    await put_in_place(stored, database_url, source)
    daily = json.loads((stored / "ways_in.json").read_text())["daily"]
    async with InProcess(database_url) as site, site.client() as http:
        assert daily["score"] in (await http.get(daily["path"], headers=with_cookie(daily["device"]))).text


@pytest.mark.parametrize("source", ["database", "backup"])
@pytest.mark.parametrize("stored", FORMATS[:3], ids=lambda folder: folder.name)
async def test_an_old_night_keeps_the_champions_that_were_shown_and_its_matches_get_their_counts(
    stored, database_url, source
):
    """`nights.json` is what 0.3.0 showed of each group with no programme under way."""
    await put_in_place(stored, database_url, source)
    async with InProcess(database_url) as site, site.client() as http:
        for code, then in json.loads((stored / "nights.json").read_text()).items():
            nights = (await Party(http, code, shown_by(stored)[code]["tokens"]).get("nights"))["nights"]
            assert as_stored(nights, then) == then
            for match in await site.services._cache.results.newest(code):
                folded = await site.services._cache.past_match(match.room, match.match)
                counts = folded.game.story(folded.public, folded.auto_moves).counts
                assert {kind: list(own) for kind, own in match.counts.items()} == counts != {}
