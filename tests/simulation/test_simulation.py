from contextlib import suppress
from dataclasses import replace
from unittest.mock import ANY

import pytest

from app.domain import commands
from app.domain.errors import Refusal
from app.domain.group import claims
from app.domain.model.party import Party
from app.domain.night import rounds
from app.service.rooms.schedule import Schedule
from app.store.database.connection import Database
from app.store.database.migrate import migrate
from app.store.parties import writing
from app.store.parties.committer import Committer
from app.store.scheduling.alarms import Alarm
from tests.simulation.across_groups import simulate_people
from tests.simulation.machines import from_seed
from tests.simulation.world import Socket, World, simulate


async def test_a_short_history_holds(database_url):
    assert (await simulate(database_url, 5, 50))["move"]


@pytest.mark.slow
async def test_nothing_is_lost_doubled_stale_leaked_or_stuck(database_url):
    counts = await simulate(database_url, 5 if database_url.startswith("sqlite") else 2, 250)
    assert all(counts[name] for name in ("move", "matches", "races", "crashes", "unavailable")), counts
    assert all(counts[name] for name in ("claim", "answer_claim", "device_link")), counts
    assert all(counts[name] for name in ("start_night", "later_rounds")), counts


@pytest.mark.slow
async def test_a_seed_replays_its_history(tmp_path):
    first, second = [await simulate(f"sqlite:///{tmp_path}/{name}.db", 3, 80) for name in "ab"]
    assert first == second


async def test_a_poll_finds_a_table_that_could_not_be_read_when_it_was_opened(tmp_path):
    world = World(url := f"sqlite:///{tmp_path}/site.db", 1)
    with from_seed(1, world.clock):
        async with Database(url, patient=True) as database:
            await migrate(database)
            await world.open(database)
            (one, other), code, host = world.processes, world.oracle.code, world.callers[0]
            world.sockets.append(hall := Socket(other, await other.rooms.open(code, host), host))
            await (await one.rooms.open(code, host)).submit(commands.Split(members=[1]))
            other.database.fault = (1, "before", False)
            await other.hear([code])
            assert hall.frame()["tables"] == []
            await world.poll(other)
            assert len(hall.frame()["tables"]) == 1
            await world.close()


def a_failed_commit_passes_for_done(monkeypatch):
    async def no_matter(self, appends, write=Committer._on_sqlite):
        with suppress(Refusal):
            return await write(self, appends)
        return {append.room for append in appends}

    monkeypatch.setattr(Committer, "_on_sqlite", no_matter)
    monkeypatch.setattr(World, "share_of_faults", 0.6)


def the_first_seat_is_everyones(monkeypatch):
    seat_of = Party.seat_of
    monkeypatch.setattr(
        Party,
        "seat_of",
        lambda party, table, member: seat_of(party, table, member) or (0 if member and table.match else None),
    )


def a_running_match_holds_no_claim_back(monkeypatch):
    monkeypatch.setattr(claims, "_rivals", lambda *_: [])


def a_bots_turn_sets_no_alarm(monkeypatch):
    alarm = Schedule.alarm
    monkeypatch.setattr(Schedule, "alarm", lambda schedule, *of, **_: Alarm(*[alarm(schedule, *of).deadline] * 2))


def a_break_deals_the_same_round_again(monkeypatch):
    deal = rounds.deal_round
    monkeypatch.setattr(rounds, "deal_round", lambda party, night, *rest: deal(party, replace(night, round=0), *rest))


def a_match_of_a_night_counts_twice(monkeypatch):
    def twice(*arguments, counted=rounds._counted):
        party, night = counted(*arguments)
        return party, replace(night, scored=(*night.scored, night.scored[-1]))

    monkeypatch.setattr(rounds, "_counted", twice)


@pytest.mark.parametrize(
    ("plant", "caught"),
    [
        (a_failed_commit_passes_for_done, "lost|fresh fold"),
        (the_first_seat_is_everyones, "secret"),
        (a_running_match_holds_no_claim_back, "no rival sees"),
        (a_bots_turn_sets_no_alarm, "has an alarm"),
        (a_break_deals_the_same_round_again, "dealt twice"),
        (a_match_of_a_night_counts_twice, "counted once"),
    ],
)
@pytest.mark.slow
async def test_a_planted_bug_is_caught_with_the_seed_that_replays_it(tmp_path, monkeypatch, plant, caught):
    plant(monkeypatch)
    tried = []

    async def a_few_histories():
        """Not each of them has the fault at the very moment that a bug needs."""
        for seed in range(1, 9):
            tried.append(seed)
            await simulate(f"sqlite:///{tmp_path}/{seed}.db", seed, 400)

    with pytest.raises(AssertionError, match=caught) as failure:
        await a_few_histories()
    assert f"SEED={tried[-1]} " in failure.value.__notes__[-1]


async def test_people_who_join_link_and_erase_at_the_same_moment_lose_nothing(database_url):
    counts = await simulate_people(database_url, 1, 80)
    assert all(counts[name] for name in ("join", "use_link", "erase", "races", "refused")), counts


@pytest.mark.slow
async def test_an_erasure_that_trusts_what_it_read_is_caught(tmp_path, monkeypatch):
    async def as_it_was_read(_, person):
        return ANY

    monkeypatch.setattr(writing, "holdings_of", as_it_was_read)
    with pytest.raises(AssertionError, match=r"holds each member|a device to do it with|still theirs|no reason"):
        await simulate_people(f"sqlite:///{tmp_path}/site.db", 1, 1000)
