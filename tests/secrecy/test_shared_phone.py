"""On a shared phone, no player's secret is sent while another holds it, or while nobody does."""

import random

import pytest

from app.domain import commands
from app.domain.games.registry import GAMES
from app.domain.table.notifications import notifications
from app.domain.views.builder import ViewBuilder
from app.domain.views.shared_phone import Facing
from app.web.render.pushes import wording
from scripts.harness.api import CHEESE
from tests.secrecy.exits import TEMPLATES, page_of, screen, sheets_of
from tests.secrecy.twins import twin_party
from tests.support.games import CODE, PureRoom, key, patient_choice, view_of


def around_one_phone(game, players, **settings):
    table = PureRoom(game, 1, **settings)
    for number in range(1, players):
        table.do(0, commands.BringGuest(name=f"Guest {number}"))
    table.do(0, commands.Start())
    return table


def shown(party, facing):
    view, page = ViewBuilder(party, CODE).page_view_for(key(0), facing=facing), screen("en")
    pushes = [
        wording(TEMPLATES, call, view_of(party, 0, on_tv=True), "en", 0) for call in notifications(party, party.main)
    ]
    return page.update(view), page_of(page, view, "en"), sheets_of(view), pushes


def play_a_turn(table, choose=patient_choice):
    """As the page asks. Returns who pressed, and whether the phone had to be passed to them."""
    between = table.views().page_view_for(key(0))
    facing = Facing(between.side.pass_to + 1, 1, between.turn)
    move = choose(table.rng, table.views().page_view_for(key(0), facing=facing).legal)
    command = commands.MakeMove(match=1, turn=facing.turn, move=move)
    table.do(0, command, acts_as=facing.member)
    return facing, not between.side.keeps_phone


@pytest.mark.parametrize("game", GAMES)
def test_a_page_or_a_push_tells_no_state_from_its_twin_and_a_press_lapses_with_its_decision(game):
    table, rng = around_one_phone(game, min(3, GAMES[game].max_seats), turn_seconds=86400), random.Random(1)
    lapsed = None
    for _ in range(14):
        if (party := table.party).main.status != "playing":
            break
        assert shown(party, None) == shown(twin_party(party, None, rng), None)
        # An informer keeps their side past their tip.
        kept = lapsed and party.main.game.keeps_side(party.main.match.public, lapsed.member - 1)
        assert shown(party, lapsed) == (
            shown(twin_party(party, lapsed.member - 1, rng), lapsed) if kept else shown(party, None)
        )
        lapsed, _ = play_a_turn(table)
        assert shown(party, lapsed) == shown(twin_party(party, lapsed.member - 1, rng), lapsed) != shown(party, None)
    assert lapsed


def test_a_phone_cannot_face_someone_who_plays_on_their_own():
    table = PureRoom(CHEESE, 2, informer="blind")
    table.do(0, commands.BringGuest(name="Nana"))
    table.do(0, commands.Start())
    assert shown(table.party, Facing(2, 1, 1)) == shown(table.party, None)


@pytest.mark.parametrize("informer", ["peek", "blind"])
@pytest.mark.parametrize("players", [2, 3, 6])
def test_a_round_takes_one_pass_fewer_than_it_has_players(players, informer):
    table, passes = around_one_phone(CHEESE, players, informer=informer), 0
    while len(table.room.match.state.history) < 4:
        passes += play_a_turn(table, lambda _, legal: legal[-1])[1]
    assert passes == 1 + 4 * (players - 1)


def test_a_guest_who_goes_in_mid_match_may_still_hold_the_phone():
    table = around_one_phone(CHEESE, 3)
    for guest in (2, 3):
        table.do(0, commands.Kick(member=guest))
    assert shown(table.party, None) == shown(twin_party(table.party, None, random.Random(1)), None)
    assert table.views().page_view_for(key(0)).me.seat is None
