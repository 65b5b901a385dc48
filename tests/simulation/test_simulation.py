from contextlib import suppress

import pytest

from app.domain.errors import Refusal
from app.domain.model.table import Room
from app.service.scheduling.schedule import Schedule
from app.store.parties.committer import Committer
from app.store.scheduling.alarms import Alarm
from tests.simulation.world import simulate


async def test_nothing_is_lost_doubled_stale_leaked_or_stuck(database_url):
    counts = await simulate(database_url, 1 if database_url.startswith("sqlite") else 2, 250)
    assert all(counts[name] for name in ("move", "matches", "races", "crashes", "unavailable")), counts


async def test_a_seed_replays_its_history(tmp_path):
    first, second = [await simulate(f"sqlite:///{tmp_path}/{name}.db", 3, 80) for name in "ab"]
    assert first == second


async def test_a_poll_finds_a_table_that_could_not_be_read_when_it_was_opened(tmp_path):
    counts = await simulate(f"sqlite:///{tmp_path}/site.db", 293206707, 400)
    assert counts["unavailable"], "this history has a split whose new table meets a database error"


def a_failed_commit_passes_for_done(monkeypatch):
    async def no_matter(self, appends, write=Committer._on_sqlite):
        with suppress(Refusal):
            return await write(self, appends)
        return {append.head.room for append in appends}

    monkeypatch.setattr(Committer, "_on_sqlite", no_matter)


def the_first_seat_is_everyones(monkeypatch):
    seat_of = Room.seat_of
    monkeypatch.setattr(
        Room, "seat_of", lambda room, member: seat_of(room, member) or (0 if member and room.match else None)
    )


def a_bots_turn_sets_no_alarm(monkeypatch):
    alarm = Schedule.alarm
    monkeypatch.setattr(Schedule, "alarm", lambda schedule, room, **_: Alarm(*[alarm(schedule, room).deadline] * 2))


@pytest.mark.parametrize(
    ("plant", "caught"),
    [
        (a_failed_commit_passes_for_done, "lost|fresh fold"),
        (the_first_seat_is_everyones, "secret"),
        (a_bots_turn_sets_no_alarm, "has an alarm"),
    ],
)
async def test_a_planted_bug_is_caught_with_the_seed_that_replays_it(tmp_path, monkeypatch, plant, caught):
    plant(monkeypatch)
    with pytest.raises(AssertionError, match=rf"(?s)({caught}).*SEED=1 "):
        await simulate(f"sqlite:///{tmp_path}/site.db", 1, 400)
