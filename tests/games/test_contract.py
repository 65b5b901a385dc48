"""What every game must keep to, over every number of seats and every mix of house rules."""

from collections import Counter
from functools import cache
from itertools import pairwise

import pytest

from app.domain.games.lady_and_tiger.view import COLOURS
from app.domain.games.registry import GAMES
from app.domain.room.state import fold
from app.domain.views.builder import view_for
from app.domain.views.snapshot import snapshot
from app.store import codec
from tests.support.games import PureRoom, every_table, key, random_match

pytestmark = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


@cache
def _matches(game_id):
    tables = every_table(GAMES[game_id])
    return [random_match(GAMES[game_id], *tables[number % len(tables)], number) for number in range(720)]


def test_every_random_match_ends_with_a_result(game):
    for states, _ in _matches(game.id):
        result = states[-1].result
        assert result.winners
        assert len(result.scores) == len(states[-1].players if game.max_seats > 2 else (0, 1))
        assert set(result.winners) <= set(range(len(result.scores)))


def test_someone_can_always_move_until_the_end_and_only_the_awaited_can(game):
    for states, _ in _matches(game.id)[:360]:
        for state in states:
            seats = range(len(states[-1].result.scores))
            movers = tuple(seat for seat in seats if game.legal(game.view(state, seat)))
            assert movers == state.awaited
            assert bool(movers) == (state.result is None)
            assert game.legal(game.view(state, None)) == ()


def test_a_seat_answers_once_in_a_turn_and_turns_rise_one_at_a_time(game):
    for states, _ in _matches(game.id):
        for before, after in pairwise(states):
            assert after.turn - before.turn in (0, 1)
            if after.turn == before.turn:
                assert set(after.awaited) < set(before.awaited)


def test_no_label_is_drawn_twice(game):
    for _, chance in _matches(game.id):
        labels = [draw.label for draw in chance.draws]
        assert len(labels) == len(set(labels))


def _cheese_adds_up(state):
    fresh = state.rules.fresh_deck(len(state.players))
    rounds = [past for past in state.history if past.tiebreak == state.tiebreak]
    cards = Counter(state.deck) + Counter(past.card for past in rounds)
    held = [1] * len(state.players)
    lost = 0
    for past in state.history:
        for thief in set(past.thieves) - set(past.went_out) if not past.tiebreak else ():
            held[thief] += 1 if past.card == "cheese" else -1
            lost += past.card == "cat" and state.rules.lost_cheese == "deck" and not state.tiebreak
    if rest := state.turned_over:
        held = [cheese + rest.cards.cheese * (seat in rest.takers) for seat, cheese in enumerate(held)]
        cards += Counter() if state.tiebreak else Counter(cheese=rest.cards.cheese, cat=rest.cards.cat)
    assert cards == Counter(cheese=fresh.cheese + lost, cat=fresh.cat)
    assert [player.cheese for player in state.players] == held
    assert min(held) >= 0
    assert sorted(player.mouse for player in state.players) == list(range(1, len(held) + 1))


def _pieces_add_up(state):
    found = Counter((piece.seat, piece.colour) for row in state.rows for piece in row.pieces)
    found += Counter((p.seat, p.colour) for row in state.scored for p in row.pieces if p.colour != row.card)
    found += Counter({(seat, colour): state.hands[seat][at] for seat in (0, 1) for at, colour in enumerate(COLOURS)})
    assert found == {(seat, colour): 2 for seat in (0, 1) for colour in COLOURS}
    cards = [row.card for row in state.rows] + [*state.pile, *state.discards]
    assert sorted(map(cards.count, COLOURS)) == [1, 1, 2, 2]
    assert all(sum(row.bluffs) >= 2 for row in state.scored)


def test_cards_and_pieces_are_accounted_for(game):
    adds_up = {"cheese-thief": _cheese_adds_up, "lady-and-tiger": _pieces_add_up}[game.id]
    for states, _ in _matches(game.id):
        for state in states:
            adds_up(state)


def test_a_stored_and_replayed_log_equals_live_play(game):
    for number, (seats, rules) in enumerate(every_table(game)[::7]):
        live = PureRoom(game.id, seats, number, start=True, **rules).finish()
        stored = [type(entry)(entry.seq, entry.at, codec.decode(*codec.encode(entry.event))) for entry in live.log]
        replayed = fold(live.room.code, None, stored)
        assert replayed == live.room
        assert snapshot(view_for(replayed, key(0))) == snapshot(live.view(0))
