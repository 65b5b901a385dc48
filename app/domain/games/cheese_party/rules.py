"""The course of a Cheese Party match. The state holds the secrets, and only `visibility.py` lets any out."""

from typing import NamedTuple

from app.domain.games.cheese_party.rounds import Detail, Round
from app.domain.games.contract import Chance, HouseRules, Move, Result, Seat, swapped
from app.domain.games.mice import CAT, CHEESE, STAY, STEAL, Phase

LINES = 50
"""How many looks, and how many doings, each kind of card has."""
CHEESE_FOR_BEING_RIGHT = 2


class State(NamedTuple):
    rounds: int
    order: tuple[Seat, ...]
    details: tuple[Detail, ...]
    """By round."""
    card: str | None
    cheese: tuple[int, ...]
    fooled: tuple[int, ...]
    choices: tuple[Move | None, ...]
    awaited: tuple[Seat, ...]
    turn: int = 1
    phase: Phase = "tip"
    tip: str | None = None
    history: tuple[Round, ...] = ()
    result: Result | None = None

    @property
    def informer(self) -> Seat:
        return self.order[(self.turn - 1) // 2 % len(self.order)]

    @property
    def detail(self) -> Detail | None:
        return None if self.result else self.details[len(self.history)]


def rounds_for(seats: int, house_rules: HouseRules) -> int:
    usual = 3 if seats == 3 else 2 if seats <= 6 else 1
    return seats * {"auto": usual, "one": 1, "two": 2}[house_rules["laps"]]


def start(seats: int, house_rules: HouseRules, chance: Chance) -> State:
    order = tuple(map(int, chance.shuffle("informers", map(str, range(seats)))))
    looks, doings = (map(int, chance.shuffle(label, map(str, range(1, LINES + 1)))) for label in ("looks", "doings"))
    return State(
        rounds=rounds_for(seats, house_rules),
        order=order,
        details=tuple(zip(looks, doings, strict=True)),
        card=_toss(1, chance),
        cheese=(0,) * seats,
        fooled=(0,) * seats,
        choices=(None,) * seats,
        awaited=order[:1],
    )


def apply(state: State, seat: Seat, move: Move, chance: Chance) -> State:
    if state.phase == "tip":
        others = tuple(other for other in range(len(state.order)) if other != seat)
        return state._replace(turn=state.turn + 1, phase="choose", tip=move.split()[1], awaited=others)
    awaited = tuple([other for other in state.awaited if other != seat])
    state = state._replace(choices=swapped(state.choices, seat, move), awaited=awaited)
    if awaited:
        return state
    state = _show_card(state)
    if len(state.history) == state.rounds:
        return _ended(state)
    state = state._replace(turn=state.turn + 1, phase="tip", card=_toss(len(state.history) + 1, chance))
    return state._replace(awaited=(state.informer,))


def _toss(round_: int, chance: Chance) -> str:
    return chance.shuffle(f"card {round_}", (CAT, CHEESE))[0]


def _show_card(state: State) -> State:
    assert state.card
    assert state.tip
    assert state.detail
    informer, seats = state.informer, range(len(state.order))
    thieves, stayers = (tuple(seat for seat in seats if state.choices[seat] == choice) for choice in (STEAL, STAY))
    shown = Round(len(state.history) + 1, informer, state.card, state.detail, state.tip, thieves, stayers, ())
    gains = {informer: len(shown.fooled)} | dict.fromkeys(shown.right, CHEESE_FOR_BEING_RIGHT)
    cheese = tuple(state.cheese[seat] + gains.get(seat, 0) for seat in seats)
    return state._replace(
        card=None,
        tip=None,
        cheese=cheese,
        fooled=swapped(state.fooled, informer, state.fooled[informer] + len(shown.fooled)),
        choices=(None,) * len(seats),
        history=(*state.history, shown._replace(cheese=cheese)),
    )


def _ended(state: State) -> State:
    merits = list(zip(state.cheese, state.fooled, strict=True))
    winners = tuple(seat for seat, merit in enumerate(merits) if merit == max(merits))
    return state._replace(phase="over", result=Result(winners, state.cheese))
