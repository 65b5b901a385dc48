import json
from random import Random

import pytest

from app.domain import commands
from app.domain.errors import Refusal
from app.domain.group import claims
from app.domain.match.clock import Outage
from app.domain.table import automatic_moves
from app.domain.table.notifications import notifications
from app.ops.verify import Mismatch, verify
from scripts.harness.api import CHEESE, TIGER
from tests.support.games import PureRoom, record_json

HOUR, DAY = 3_600_000, 86_400_000


def slow(game=TIGER, **table):
    return PureRoom(game, **{"start": True, "turn_seconds": DAY // 1000, **table})


def serve(table, *outages):
    return table.log(automatic_moves.serve_clock(table.party, table.room, table.now, outages, Random(1)))


def test_nobody_is_missed_stood_in_for_or_stripped_of_the_hosts_role():
    table = slow(CHEESE, informer="blind")
    for _ in range(2):
        table.now += DAY
        serve(table)
    view = table.view(1)
    assert (view.play.sitting.missed, view.table.runner_presence, view.play.overdue) == ((False, False), "excused", ())
    with pytest.raises(Refusal, match="still_here"):
        table.do(1, commands.StandIn(seat=0))
    with pytest.raises(Refusal, match="not_host"):
        table.do(1, commands.MakeHost(member=2))
    assert table.do(1, commands.StandIn(seat=1))


def test_someone_who_is_offline_keeps_their_turn_in_line():
    table = slow()
    table.join("Nima", "seat_or_watch", by_browser=True)
    table.do(0, commands.SetOptions(winner_stays=True))
    table.finish().do(0, commands.Rematch(match=1))
    assert 3 in table.group.places


def test_others_may_move_a_seat_only_after_a_quarter_of_a_turn_and_its_owner_at_once():
    table = slow()
    approval = commands.AnswerClaim(claim=table.claim(7, "علی"), approve=True)
    assert claims.answer_claim(table.action(1), approval)
    table.now += 6 * HOUR - 1
    with pytest.raises(Refusal, match="still_here"):
        table.do(0, approval)
    table.now += 1
    table.do(0, approval)
    assert table.finish().view(7).me.seat == 1


def test_the_call_at_the_end_outlasts_the_start_of_the_next_match():
    table = slow().finish()
    table.do(0, commands.Rematch(match=1, start=True))
    assert [(call.phone, call.about) for call in notifications(table.party, table.room) if call.kind == "end"] == [
        (1, 1),
        (2, 1),
    ]


def test_a_pause_that_has_lasted_a_turn_can_be_ended_by_any_player():
    table = slow()
    table.do(0, commands.Pause())
    with pytest.raises(Refusal, match="not_host"):
        table.do(1, commands.Resume())
    table.now += DAY
    assert table.do(1, commands.Resume())


def test_an_outage_adds_its_own_length_once_and_no_more():
    table = slow()
    began, deadline = table.now, table.room.match.clock.deadline
    outages = [
        Outage(began - HOUR, began + HOUR),
        Outage(began + 5 * HOUR, began + 30 * HOUR),
        Outage(began + 6 * HOUR, began + 7 * HOUR),
    ]
    table.now += 31 * HOUR
    serve(table, *outages)
    assert (table.room.match.clock.deadline, serve(table, *outages)) == (deadline + 26 * HOUR, [])


@pytest.mark.parametrize("game", [CHEESE, TIGER])
@pytest.mark.parametrize("moves", [0, 2, 9])
@pytest.mark.parametrize("seat", [0, 1])
def test_either_player_may_resign_at_any_time_and_the_record_shows_it(game, moves, seat):
    table = PureRoom(
        game, start=True, number=5, **({"empty_paws": "barred"} if game == CHEESE else {"reveal": "after_row"})
    )
    for _ in range(moves):
        table.step()
    before = table.view().side.view
    assert "resign" not in table.view(seat).legal
    table.do(seat, commands.Resign(match=1))
    assert not table.do(seat, commands.Resign(match=1))
    with pytest.raises(Refusal, match="stale"):
        table.do(1 - seat, commands.Resign(match=1))
    record = record_json(table)
    assert record["result"] == {"winners": [1 - seat], "scores": list(table.game.scores(before)), "resigned": seat}
    assert record["moves"][-1] == {"turn": before.turn, "seat": seat, "move": "resign", "by": "player"}
    assert verify(json.dumps(record).encode())
    record["result"].pop("resigned")
    with pytest.raises(Mismatch, match="resigned"):
        verify(json.dumps(record).encode())
    table.do(0, commands.Rematch(match=1))
    assert not table.do(seat, commands.Resign(match=1))


def test_resigning_is_no_move_and_is_for_two_seats_only():
    with pytest.raises(Refusal, match="illegal_move"):
        PureRoom(players=3, start=True).do(0, commands.Resign(match=1))
    with pytest.raises(Refusal, match="illegal_move"):
        PureRoom(start=True, informer="blind").move(0, "resign")
