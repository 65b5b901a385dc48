"""The course of a Lady and the Tiger match. The state holds the secrets, and only `visibility.py` lets any out."""

from typing import NamedTuple

from app.domain.games.contract import Chance, HouseRules, Move, Result, Seat, pick_seat, swapped
from app.domain.games.lady_and_tiger.scoring import SEATS, score_row
from app.domain.games.lady_and_tiger.view import (
    CELLS,
    COLOURS,
    GOAL_POINTS,
    PIECES_OF_A_COLOUR,
    REVEAL,
    ROWS,
    Action,
    Hand,
    Piece,
    Rules,
    ScoredRow,
    unexposed_bluffs,
)


class Row(NamedTuple):
    card: str
    pieces: tuple[Piece, ...] = ()


class State(NamedTuple):
    rules: Rules
    rows: tuple[Row, ...]
    hands: tuple[Hand, ...]
    goals: tuple[str, ...]
    pile: tuple[str, ...]
    to_move: Seat | None
    turn: int = 1
    revealed: tuple[Seat, ...] = ()
    """In the order in which they revealed."""
    discards: tuple[str, ...] = ()
    history: tuple[Action, ...] = ()
    scored: tuple[ScoredRow, ...] = ()
    result: Result | None = None

    @property
    def awaited(self) -> tuple[Seat, ...]:
        return () if self.to_move is None else (self.to_move,)


def start(seats: int, house_rules: HouseRules, chance: Chance) -> State:
    doubled = chance.shuffle("doubled colours", COLOURS)[:2]
    cards = chance.shuffle("action cards", COLOURS + doubled)
    return State(
        rules=Rules(**house_rules),
        rows=tuple(Row(card) for card in cards[:ROWS]),
        hands=((PIECES_OF_A_COLOUR,) * len(COLOURS),) * seats,
        goals=chance.shuffle("goal cards", COLOURS)[:seats],
        pile=cards[ROWS:],
        to_move=pick_seat(chance, "first player", seats),
    )


def apply(state: State, seat: Seat, move: Move, chance: Chance) -> State:
    if move == REVEAL:
        action = Action(state.turn, seat, row=None)
        state = state._replace(revealed=(*state.revealed, seat))
    else:
        _, number, colour = move.split()
        action = Action(state.turn, seat, int(number))
        state = _place(state, int(number) - 1, Piece(seat, colour), chance)
    history = (*state.history, action)
    other = 1 - seat
    if len(state.revealed) == len(SEATS) or not any(state.hands[other]):
        return state._replace(history=history, to_move=None, result=_result(state))
    return state._replace(history=history, to_move=other, turn=state.turn + 1)


def resign(state: State, seat: Seat) -> State:
    scores = tuple(patterns(state, each) - bluffs(state, each) for each in SEATS)
    return state._replace(to_move=None, result=Result((1 - seat,), scores, resigned=seat))


def patterns(state: State, seat: Seat) -> int:
    return sum(row.patterns[seat] for row in state.scored)


def bluffs(state: State, seat: Seat) -> int:
    return sum(row.bluffs[seat] for row in state.scored)


def goal_met(state: State, seat: Seat) -> bool:
    if state.result and state.result.resigned is not None:
        return False
    colour = state.goals[seat]
    return seat in state.revealed and _owned(state, seat, colour) > _owned(state, 1 - seat, colour)


def _owned(state: State, seat: Seat, colour: str) -> int:
    on_board = sum(row.pieces.count(Piece(seat, colour)) for row in state.rows)
    return state.hands[seat][COLOURS.index(colour)] + on_board


def _handed(hands: tuple[Hand, ...], piece: Piece, change: int) -> tuple[Hand, ...]:
    hand, index = hands[piece.seat], COLOURS.index(piece.colour)
    return swapped(hands, piece.seat, swapped(hand, index, hand[index] + change))


def _place(state: State, index: int, piece: Piece, chance: Chance) -> State:
    row = Row(state.rows[index].card, (*state.rows[index].pieces, piece))
    state = state._replace(rows=swapped(state.rows, index, row), hands=_handed(state.hands, piece, -1))
    return _turn_row_over(state, index, chance) if len(row.pieces) == CELLS else state


def _turn_row_over(state: State, index: int, chance: Chance) -> State:
    row = state.rows[index]
    scored = (*state.scored, score_row(state.turn, index + 1, row.card, row.pieces, state.rules.patterns))
    hands = state.hands
    for piece in row.pieces:
        if piece.colour == row.card:
            hands = _handed(hands, piece, +1)
    pile, discards = state.pile, (*state.discards, row.card)
    if not pile:
        pile, discards = chance.shuffle(f"action cards after row {len(scored)}", discards), ()
    rows = swapped(state.rows, index, Row(pile[0]))
    return state._replace(rows=rows, hands=hands, pile=pile[1:], discards=discards, scored=scored)


def _result(state: State) -> Result:
    totals = tuple(patterns(state, seat) + GOAL_POINTS * goal_met(state, seat) - bluffs(state, seat) for seat in SEATS)
    winners = tuple(seat for seat in SEATS if totals[seat] == max(totals))
    if len(winners) > 1 and state.rules.ties == "first_reveal" and state.revealed:
        winners = state.revealed[:1]
    elif len(winners) > 1 and state.rules.ties == "boldest":
        unseen = unexposed_bluffs(state.rows)
        winners = tuple(seat for seat in SEATS if unseen[seat] == max(unseen))
    return Result(winners, totals)
