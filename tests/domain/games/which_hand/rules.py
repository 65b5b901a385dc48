"""One player hides a pebble in a hand, and the next guesses which. Whoever outwits the other scores."""

from typing import NamedTuple

from app.domain.games.contract import Result, pick_seat, swapped
from tests.domain.games.which_hand.view import Round


class State(NamedTuple):
    rounds: int
    hider: int
    scores: tuple[int, ...]
    hand: str | None = None
    turn: int = 1
    history: tuple[Round, ...] = ()
    result: Result | None = None

    @property
    def awaited(self):
        return () if self.result else ((self.hider + 1) % len(self.scores) if self.hand else self.hider,)


def start(seats, house_rules, chance):
    rounds = {"six": 6, "three": 3}[house_rules["rounds"]]
    return State(rounds, pick_seat(chance, "first hider", seats), (0,) * seats)


def apply(state, seat, move, chance):
    hand = move.split()[1]
    if state.hand is None:
        return state._replace(hand=hand, turn=state.turn + 1)
    scorer = seat if hand == state.hand else state.hider
    scores = swapped(state.scores, scorer, state.scores[scorer] + 1)
    state = state._replace(scores=scores, hand=None, history=(*state.history, Round(state.hand, scorer)))
    if len(state.history) < state.rounds:
        return state._replace(hider=seat, turn=state.turn + 1)
    return state._replace(result=Result(tuple(at for at, score in enumerate(scores) if score == max(scores)), scores))
