import random

from app.domain.games.contract import AutoMoves
from app.domain.games.lady_and_tiger.game import GAME
from app.domain.games.lady_and_tiger.rules import goal_met
from app.domain.match.chance import SeededChance
from tests.support.games import random_match, seed


def long_match(number):
    rng, chance = random.Random(number), SeededChance(seed(number))
    state = GAME.start(2, GAME.defaults, chance)
    while not state.result:
        yield state
        state = GAME.apply(state, state.to_move, rng.choice(placings(state)), chance)


def placings(state):
    return [move for move in GAME.legal(GAME.view(state, state.to_move)) if move != "reveal"]


def after(state, moves):
    return [GAME.apply(state, state.to_move, move, SeededChance(seed(0))) for move in moves]


def test_a_player_is_warned_whenever_they_might_not_get_another_turn():
    warned_with_pieces_to_spare = 0
    for state in (state for number in range(40) for state in long_match(number)):
        view = GAME.view(state, state.to_move)
        if min(player.pieces for player in view.players) <= 2:
            replies = [
                end
                for mine in after(state, placings(state))
                for end in ([mine] if mine.result else after(mine, placings(mine)))
            ]
            assert view.may_be_last_turn or not any(reply.result for reply in replies)
            warned_with_pieces_to_spare += view.may_be_last_turn and sum(view.hand) > 1
    assert warned_with_pieces_to_spare


def test_how_a_goal_stands_is_how_it_would_score():
    for state in (state for number in range(40) for state in long_match(number)):
        view, goal = GAME.view(state, 0), state.goals[0]
        assert (view.owned(0, goal) > view.owned(1, goal)) == goal_met(state._replace(revealed=(0,)), 0)


def test_a_stand_ins_bluffs_win_its_player_no_award():
    kinds = set()
    for number in range(30):
        view = GAME.public_view(random_match(GAME, 2, GAME.defaults, number)[0][-1])
        every_move = frozenset((action.turn, action.seat) for action in view.history)
        kinds |= {award.kind for award in GAME.story(view, AutoMoves()).awards}
        assert {award.kind for award in GAME.story(view, AutoMoves(stand_ins=every_move)).awards} <= {"weaver"}
    assert kinds >= {"sly", "exposed"}
