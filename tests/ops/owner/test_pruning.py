"""What `prune` spares of people who play alone, and what it reads to delete a group."""

import re
import sqlite3
from contextlib import closing
from datetime import datetime, time
from zoneinfo import ZoneInfo

import pytest
from sqlalchemy import event, func, select

from app.domain.zones import TEHRAN
from app.service.alone import daily
from app.store.database.connection import Database
from app.store.database.schema import dailies, people
from app.store.parties import deleting
from scripts.harness.api import CHEESE, Table
from scripts.harness.server import run
from tests.support.follow_ups import whole_page
from tests.support.in_process import InProcess, with_movable_clock
from tests.web.api.test_daily import ALI, SARA, begin, finish

HOUR = 3600


async def stored(url, query):
    async with Database(url) as database, database.reading() as connection:
        return list(await connection.scalars(query))


async def to_tomorrow_at_eight(site):
    now = datetime.fromtimestamp(daily.now_ms() / 1000, ZoneInfo(TEHRAN))
    await site.later(24 * HOUR + int((datetime.combine(now.date(), time(8), now.tzinfo) - now).total_seconds()))


@pytest.mark.slow
async def test_a_living_streak_stays_with_its_scores_and_goes_once_it_has_ended(database_url):
    async with with_movable_clock(database_url) as site, site.client() as api:
        for _ in range(3):
            await to_tomorrow_at_eight(site)
            await finish(await begin(api, SARA))
        await finish(await begin(api, ALI))
        # Ali made the same moves, and only he has asked for his score.
        score = int((await whole_page(api, f"/daily/{CHEESE}", ALI)).css_first("#score").text())
        await site.later(26 * HOUR)
        assert "Deleted 4 rooms" in await run(database_url, "prune", "--days", 1)
        scores = await stored(database_url, select(dailies.c.score).order_by(dailies.c.day))
        assert (None in scores, scores[2:]) == (False, [score, score])
        assert (await whole_page(api, "/alone", SARA)).css_first("#streak").text() == "🔥 3 days in a row"
        await site.later(48 * HOUR)
        await run(database_url, "prune", "--days", 1)
        assert await stored(database_url, select(func.count()).select_from(people)) == [0]


async def test_deleting_a_group_reads_no_table_from_end_to_end(tmp_path):
    url, statements = f"sqlite:///{tmp_path}/site.db", []
    async with InProcess(url) as site, site.client() as api:
        code = (await Table.open(api, start=True)).code
    async with Database(url) as database:
        event.listen(database.engine.sync_engine, "before_cursor_execute", lambda *call: statements.append(call[2:4]))
        assert await deleting.idle_parties(database, 2**62, code) == [(code, 1)]
        assert await deleting.delete_party(database, code, 0)
    with closing(sqlite3.connect(tmp_path / "site.db")) as file:
        # With these on, a plan includes its cascades.
        file.execute("PRAGMA foreign_keys=ON")
        steps = [
            row[-1]
            for statement, values in statements
            if not statement.startswith("PRAGMA")
            for row in file.execute(f"EXPLAIN QUERY PLAN {statement}", values)
        ]
    assert any(step.startswith("SEARCH events") for step in steps)
    assert {step for step in steps if re.match(r"SCAN (?!CONSTANT|anon)", step)} == set()
