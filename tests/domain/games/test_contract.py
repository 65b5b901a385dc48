"""What every game must keep to, over every number of seats and every mix of house rules."""

from functools import cache
from itertools import pairwise

import pytest

from app.domain.games.registry import GAMES
from app.domain.match import play
from app.store.parties import codec
from app.web.schemas.snapshot import snapshot
from tests.support.games import PureRoom, every_table, kit, random_match, view_of

pytestmark = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


@cache
def _matches(game_id, count):
    tables = every_table(GAMES[game_id])
    step = max(1, len(tables) // count)
    chosen = [tables[number * step % len(tables)] for number in range(count)]
    return [(*random_match(GAMES[game_id], *table, number), table[0]) for number, table in enumerate(chosen)]


@pytest.fixture(params=[50, pytest.param(720, marks=pytest.mark.slow)])
def matches(request, game):
    """Each one's states, its chance and its number of seats."""
    return _matches(game.id, request.param)


def test_every_random_match_ends_with_a_result(matches):
    for states, _, seats in matches:
        result = states[-1].result
        assert result.winners
        assert len(result.scores) == seats
        assert set(result.winners) <= set(range(len(result.scores)))


def test_someone_can_always_move_until_the_end_and_only_the_awaited_can(game, matches):
    for states, *_ in matches[::2]:
        for state in states:
            seats = range(len(states[-1].result.scores))
            movers = tuple(seat for seat in seats if game.legal(game.view(state, seat)))
            assert movers == state.awaited
            assert bool(movers) == (state.result is None)
            assert game.legal(game.view(state, None)) == ()


def test_a_seat_answers_once_in_a_turn_and_turns_rise_one_at_a_time(game, matches):
    for states, *_ in matches:
        for before, after in pairwise(states):
            assert after.turn - before.turn in (0, 1)
            if after.turn == before.turn:
                assert set(after.awaited) < set(before.awaited)


def test_no_label_is_drawn_twice(game, matches):
    for _, chance, _ in matches:
        labels = [draw.label for draw in chance.draws]
        assert len(labels) == len(set(labels))


def test_cards_and_pieces_are_accounted_for(game, matches):
    for states, *_ in matches:
        for state in states:
            kit(game.id).check_counts(state)


def test_a_stored_and_replayed_log_equals_live_play(game):
    for number, (seats, rules) in enumerate(every_table(game)[::7]):
        live = PureRoom(game.id, seats, number, start=True, **rules).finish()
        match = live.room.match
        replayed = play.begin(
            codec.SETUP.decode(codec.SETUP.encode(match.setup)),
            codec.PLAYERS.decode(codec.PLAYERS.encode(match.players)),
        )
        for at, event in match.log:
            kind, data = codec.encode_event(event)
            replayed = play.after(replayed, at, codec.EVENTS[kind].decode(data))
        assert replayed == match
        again = view_of(live.party.with_table(live.room._replace(match=replayed)), 0)
        assert snapshot(again, "") == snapshot(live.view(0), "")
