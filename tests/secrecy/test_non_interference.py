"""Whatever the rules hide from a viewer can change without one byte that they are sent changing."""

import random
from dataclasses import replace

import pytest

from app.domain.games.cheese_thief.rules import count
from app.domain.games.lady_and_tiger.view import PieceView
from app.domain.games.registry import GAMES
from scripts.harness.api import CHEESE, TIGER
from tests.secrecy.exits import observe, screens
from tests.secrecy.twins import twin_party
from tests.support.games import PureRoom, kit

TABLES = [(game, *table) for game in GAMES for table in kit(game).TABLES]


def leaks(game, seats, rules, number=0, view=None, steps=10_000):
    """The exits that told a state from its twin over a random match, and how often the twin really differed."""
    table, rng = PureRoom(game, seats, number, start=True, **rules), random.Random(number)
    viewers = [*range(seats), None]
    sockets = {who: (screens(), screens()) for who in viewers}
    leaking, compared, differed = set(), 0, 0
    for _ in range(steps):
        party, room = table.party, table.room
        if view:
            sight = {"public_view": lambda state: view(state, None), "seat_view": lambda _, *seen: view(*seen)}
            party = party.with_table(room._replace(match=room.match._replace(game=replace(room.match.game, **sight))))
        for who in viewers:
            twin = twin_party(party, who, rng)
            real, other = observe(party, who, sockets[who][0]), observe(twin, who, sockets[who][1])
            leaking |= {way for way in real if real[way] != other[way]}
            compared += 1
            differed += twin.main.match.state != room.match.state
        if room.status == "finished":
            break
        table.step()
    return leaking, differed / compared


@pytest.mark.parametrize(("number", "table"), list(enumerate(TABLES)), ids=str)
@pytest.mark.slow
def test_no_exit_tells_a_state_from_its_twin(number, table):
    leaking, share_that_differed = leaks(*table, number)
    assert not leaking
    assert share_that_differed > kit(table[0]).TWINS_DIFFER


@pytest.mark.parametrize("game", GAMES)
def test_no_exit_tells_the_first_steps_from_their_twins(game):
    leaking, share_that_differed = leaks(game, *kit(game).TABLES[0], steps=10)
    assert (leaking, share_that_differed > 0) == (set(), True)


def test_owners_do_see_their_secrets():
    cheese = PureRoom(CHEESE, 3, start=True)
    state = cheese.room.match.state
    assert cheese.view(state.informer).side.view.card == state.deck[0]
    assert [cheese.view(seat).side.view.mouse for seat in range(3)] == [p.mouse for p in state.players]
    tiger = PureRoom(TIGER, start=True)
    state = tiger.room.match.state
    tiger.move(state.to_move, "place 3 green")
    own = tiger.view(state.to_move).side.view
    assert (own.rows[2].pieces[0].colour, own.hand) == ("green", (2, 2, 2, 1))
    assert own.players[state.to_move].goal == state.goals[state.to_move]


def spectator_taken_for_seat_0(game):
    return lambda state, seat: GAMES[game].view(state, seat or 0)._replace(seat=seat)


def only_thieves_marked_as_decided(state, seat):
    return GAMES[CHEESE].view(state, seat)._replace(decided=tuple(choice == "steal" for choice in state.choices))


def deck_count_lowered_before_the_card_is_shown(state, seat):
    return GAMES[CHEESE].view(state, seat)._replace(deck=count(state.deck[1:]))


def pieces_ordered_by_their_hidden_colour(state, seat):
    view = GAMES[TIGER].view(state, seat)
    rows = (
        shown._replace(pieces=tuple(PieceView(p.seat, None) for p in sorted(row.pieces, key=lambda p: p.colour)))
        for shown, row in zip(view.rows, state.rows, strict=True)
    )
    return view._replace(rows=tuple(rows))


@pytest.mark.parametrize(
    ("game", "view"),
    [
        *((game, spectator_taken_for_seat_0(game)) for game in GAMES),
        (CHEESE, only_thieves_marked_as_decided),
        (CHEESE, deck_count_lowered_before_the_card_is_shown),
        (TIGER, pieces_ordered_by_their_hidden_colour),
    ],
)
@pytest.mark.slow
def test_a_planted_leak_is_caught_in_json_pages_and_frames(game, view):
    leaking, _ = leaks(game, min(3, GAMES[game].max_seats), {}, view=view, steps=16)
    assert leaking >= {"json", "page in en", "page in fa", "frame in en", "frame in fa"}
