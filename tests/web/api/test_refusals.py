"""A 4xx changes nothing, whatever the command, the caller and the table."""

import random
import sqlite3
from collections import Counter
from contextlib import closing
from typing import get_args

import pytest

from app.domain.commands import Command, DeleteRoom
from app.web.schemas.requests import COMMAND
from scripts.harness.api import refusal
from scripts.harness.party import Party
from tests.simulation import people

KEPT = ("SELECT code, version, lobby FROM rooms", "SELECT member, data FROM members")
KEPT += tuple(f"SELECT * FROM {table}" for table in ("groups", "grants", "matches", "events", "chat", "slips"))


def stored(own):
    with closing(sqlite3.connect(own.database_url.removeprefix("sqlite:///"))) as file:
        return [file.execute(query).fetchall() for query in KEPT]


async def test_no_refused_command_changes_anything_that_is_stored(own, api, monkeypatch):
    monkeypatch.setattr(own.services._writes, "after_commit", lambda *_: None)
    monkeypatch.setattr(own.services._sweeper, "start_bots", lambda *_: None)
    monkeypatch.setattr("app.domain.table.automatic_moves.serve_clock", lambda *_: [])
    party, rng, refused = await Party.of(api, 7), random.Random(1), Counter()
    for _ in range(3000):
        if refused.total() > 250 and len(refused) == len(get_args(Command)):
            break
        state = (await own.services._cache.current(party.code)).party
        table, who = rng.choice(list(state.tables.values())), rng.choice([0, 0, *range(7), None])
        command = rng.choice(
            [people.any_command(rng, table, state, [])] * 15 + [people.next_step(rng, table)] * 3 + [DeleteRoom()]
        )
        if command.type in ("leave", "kick", "make_host") and table.is_main and (who == 0 or command.type == "leave"):
            who = None
        if command.type == "delete_room" and who == state.group.host - 1:
            who = None
        fields = COMMAND.dump_python(
            command, mode="json", exclude_defaults=True, warnings=False, fallback=lambda _: None
        )
        before = stored(own)
        if (await party.at(table.code).send(who, command.type, **fields)).is_client_error:
            refused[command.type] += 1
            assert stored(own) == before, command
    assert len(refused) == len(get_args(Command))


@pytest.mark.parametrize("at_side_table", [False, True])
async def test_a_player_who_may_not_start_a_rematch_does_not_open_its_lobby_either(web, at_side_table):
    party = await Party.of(web, 3)
    table = await party.open_table([2, 3]) if at_side_table else party
    await table.do(0, "start")
    before = await table.play()
    assert refusal(await table.send(2, "rematch", match=1, start=True)) == (403, "not_host")
    assert await table.see() == before
