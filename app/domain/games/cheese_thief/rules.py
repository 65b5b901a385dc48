"""The course of a Cheese Thief match. The state holds the secrets, and only `visibility.py` lets any out."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from app.domain.games.cheese_thief.rounds import Deck, Round, TurnedOver
from app.domain.games.cheese_thief.view import Ending, Rules
from app.domain.games.contract import Chance, HouseRules, Move, Result, Seat, pick_seat, swapped
from app.domain.games.mice import CAT, CHEESE, STEAL, Phase


class Player(NamedTuple):
    mouse: int
    cheese: int = 1
    playing: bool = True
    mistakes: int = 0


class State(NamedTuple):
    rules: Rules
    players: tuple[Player, ...]
    deck: tuple[str, ...]
    """From the top. The first card is this round's."""
    informer: Seat
    choices: tuple[Move | None, ...]
    turn: int = 0
    phase: Phase = "tip"
    awaited: tuple[Seat, ...] = ()
    tip: str | None = None
    tiebreak: bool = False
    rounds_left_in_lap: int = 0
    history: tuple[Round, ...] = ()
    turned_over: TurnedOver | None = None
    ending: Ending | None = None
    result: Result | None = None


def start(seats: int, house_rules: HouseRules, chance: Chance) -> State:
    rules = Rules(**house_rules)
    mice = chance.shuffle("mouse cards", (str(number + 1) for number in range(seats)))
    deck = chance.shuffle("deck", _cards(rules.fresh_deck(seats)))
    informer = pick_seat(chance, "first informer", seats)
    players = tuple(Player(mouse=int(mouse)) for mouse in mice)
    return _open_round(State(rules, players, deck, informer, choices=(None,) * seats), informer)


def apply(state: State, seat: Seat, move: Move, chance: Chance) -> State:
    if state.phase == "tip":
        return state._replace(turn=state.turn + 1, phase="choose", tip=move.split()[1], awaited=_may_steal(state))
    choices = swapped(state.choices, seat, move)
    state = state._replace(choices=choices, awaited=tuple(other for other in state.awaited if other != seat))
    if state.awaited:
        return state
    state = _show_card(state, chance)
    return _after_tiebreak_round(state) if state.tiebreak else _after_round(state, chance)


def resign(state: State, seat: Seat) -> State:
    result = Result((1 - seat,), tuple(player.cheese for player in state.players), resigned=seat)
    return state._replace(phase="over", awaited=(), tip=None, choices=(None, None), ending="resigned", result=result)


def count(deck: Sequence[str]) -> Deck:
    return Deck(deck.count(CHEESE), deck.count(CAT))


def _cards(deck: Deck) -> tuple[str, ...]:
    return (CHEESE,) * deck.cheese + (CAT,) * deck.cat


def _still_in(state: State) -> tuple[Seat, ...]:
    return tuple([seat for seat, player in enumerate(state.players) if player.playing])


def _may_steal(state: State) -> tuple[Seat, ...]:
    if state.rules.empty_paws == "barred" and not state.tiebreak:
        return tuple(seat for seat in _still_in(state) if state.players[seat].cheese)
    return _still_in(state)


def _next_informer(state: State) -> Seat:
    still_in = _still_in(state)
    return next((seat for seat in still_in if seat > state.informer), still_in[0])


def _open_round(state: State, informer: Seat) -> State:
    if state.rules.informer == "peek":
        return state._replace(turn=state.turn + 1, informer=informer, phase="tip", awaited=(informer,))
    return state._replace(turn=state.turn + 1, informer=informer, phase="choose", awaited=_may_steal(state))


def _show_card(state: State, chance: Chance) -> State:
    card, deck = state.deck[0], state.deck[1:]
    number = len(state.history) + 1
    players = tuple(
        _settled(state, player, choice, card) for player, choice in zip(state.players, state.choices, strict=True)
    )
    lost = sum(before.cheese > after.cheese for before, after in zip(state.players, players, strict=True))
    if lost and state.rules.lost_cheese == "deck":
        deck = chance.shuffle(f"deck after round {number}", deck + (CHEESE,) * lost)
    shown = Round(
        number=number,
        turn=state.turn,
        tiebreak=state.tiebreak,
        deck=count(state.deck),
        informer=state.informer,
        card=card,
        tip=state.tip,
        asked=_may_steal(state),
        thieves=tuple(seat for seat, choice in enumerate(state.choices) if choice == STEAL),
        went_out=tuple(seat for seat in _still_in(state) if not players[seat].playing),
        cheese=tuple(player.cheese for player in players),
    )
    nobody = (None,) * len(players)
    return state._replace(players=players, deck=deck, tip=None, choices=nobody, history=(*state.history, shown))


def _settled(state: State, player: Player, choice: Move | None, card: str) -> Player:
    if choice is None:
        return player
    if state.tiebreak:
        mistaken = (choice == STEAL) != (card == CHEESE)
        return player._replace(mistakes=player.mistakes + mistaken)
    if choice != STEAL:
        return player
    if player.cheese == 0 and (card == CAT or state.rules.empty_paws == "out"):
        return player._replace(playing=False)
    return player._replace(cheese=player.cheese + (1 if card == CHEESE else -1))


def _after_round(state: State, chance: Chance) -> State:
    still_in = _still_in(state)
    if len(still_in) == 1:
        return _won(state, still_in[0], "last_left")
    if not still_in:
        return _open_tiebreak(state, state.history[-1].went_out, chance)
    if not _all_one_kind(state.deck) and _may_steal(state):
        return _open_round(state, _next_informer(state))
    state = _turn_rest_over(state)
    leaders = _least(state, lambda player: -player.cheese)
    return _won(state, leaders[0], "most_cheese") if len(leaders) == 1 else _open_tiebreak(state, leaders, chance)


def _all_one_kind(deck: tuple[str, ...]) -> bool:
    return CHEESE not in deck or CAT not in deck


def _turn_rest_over(state: State) -> State:
    rest = count(state.deck)
    free_cheese = rest.cheese if rest.cat == 0 else 0
    takers = tuple(
        seat
        for seat in _still_in(state)
        if free_cheese and (state.players[seat].cheese or state.rules.empty_paws == "risk")
    )
    players = tuple(
        player._replace(cheese=player.cheese + free_cheese) if seat in takers else player
        for seat, player in enumerate(state.players)
    )
    return state._replace(players=players, deck=(), turned_over=TurnedOver(rest, takers))


def _least(state: State, measure: Callable[[Player], int]) -> tuple[Seat, ...]:
    """Of those still in, the seats with the lowest measure."""
    measures = {seat: measure(state.players[seat]) for seat in _still_in(state)}
    return tuple(seat for seat, value in measures.items() if value == min(measures.values()))


def _only(state: State, seats: tuple[Seat, ...]) -> State:
    """Starts a lap of the tie-break, in which only these seats take part."""
    players = tuple(player._replace(playing=seat in seats) for seat, player in enumerate(state.players))
    return state._replace(players=players, rounds_left_in_lap=len(seats))


def _open_tiebreak(state: State, tied: tuple[Seat, ...], chance: Chance) -> State:
    deck = chance.shuffle("tie-break deck", _cards(state.rules.fresh_deck(len(state.players))))
    state = _only(state._replace(tiebreak=True, deck=deck), tied)
    return _open_round(state, _next_informer(state))


def _after_tiebreak_round(state: State) -> State:
    state = state._replace(rounds_left_in_lap=state.rounds_left_in_lap - 1)
    if state.rounds_left_in_lap == 0 or _all_one_kind(state.deck):
        state = _only(state, _least(state, lambda player: player.mistakes))
    still_in = _still_in(state)
    if len(still_in) == 1:
        return _won(state, still_in[0], "fewest_mistakes")
    if _all_one_kind(state.deck):
        return _won(state, _least(state, lambda player: player.mouse)[0], "lowest_mouse")
    return _open_round(state, _next_informer(state))


def _won(state: State, winner: Seat, ending: Ending) -> State:
    result = Result((winner,), tuple(player.cheese for player in state.players))
    return state._replace(phase="over", awaited=(), ending=ending, result=result)
