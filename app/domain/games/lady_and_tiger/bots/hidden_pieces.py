"""Guesses at what a view hides. Most people place pieces that fit, so the guesses do too."""

from operator import mul
from random import Random

from app.domain.games.contract import Seat
from app.domain.games.lady_and_tiger.bots.playout import Playout
from app.domain.games.lady_and_tiger.scoring import SEATS
from app.domain.games.lady_and_tiger.view import COLOURS, PIECES_OF_A_COLOUR, View

# How readily a careful player lays a piece on a row: one that fits, one that would fit another row, any other.
_FITS, _FITS_ELSEWHERE, _FITS_NOWHERE = 30.0, 0.3, 1.0
_CARELESS_AT_FIRST = 0.55


class HiddenPieces:
    def __init__(self, view: View) -> None:
        """To a spectator both sides are hidden, and neither is taken for careless."""
        assert view.to_move is not None
        self._view = view
        self._me, self._rival = view.to_move, 1 - view.to_move
        self._cards = [COLOURS.index(row.card) for row in view.rows]
        # Bluffs are exposed as they leave the game, so what each player still owns is public.
        self._owned = [[PIECES_OF_A_COLOUR] * len(COLOURS) for _ in SEATS]
        for row in view.scored:
            for piece in row.pieces:
                self._owned[piece.seat][COLOURS.index(piece.colour)] -= piece.colour != row.card
        self._hidden = {seat: self._hidden_cells(seat) for seat in SEATS if seat != view.seat}
        self._careless = 0.0 if view.seat is None else self._chance_rival_is_careless()

    def deal(self, rng: Random) -> Playout:
        view = self._view
        careless = rng.random() < self._careless
        rows = [[(p.seat, COLOURS.index(p.colour or COLOURS[0])) for p in row.pieces] for row in view.rows]
        hands = [list(view.players[seat].hand or self._owned[seat]) for seat in SEATS]
        for seat, cells in self._hidden.items():
            for row, cell in cells:
                appeal = (1 if careless else self._appeal(colour, row) for colour in range(len(COLOURS)))
                colour = rng.choices(range(len(COLOURS)), list(map(mul, hands[seat], appeal)))[0]
                hands[seat][colour] -= 1
                rows[row][cell] = (seat, colour)
        goals = [player.goal or "" for player in view.players]
        for seat in SEATS:
            goals[seat] = goals[seat] or rng.choice([colour for colour in COLOURS if colour not in goals])
        return Playout(
            rules=view.rules,
            me=self._me,
            careless_rival=careless,
            cards=self._cards[:],
            rows=[tuple(row) for row in rows],
            hands=hands,
            owned=[counts[:] for counts in self._owned],
            scores=[player.score for player in view.players],
            goals=[COLOURS.index(goal) for goal in goals],
            revealed=tuple(action.seat for action in view.history if action.row is None),
            may_reveal=view.rules.reveal == "any_turn" or bool(view.scored),
            to_move=self._me,
        )

    def _appeal(self, colour: int, row: int) -> float:
        return _FITS if colour == self._cards[row] else _FITS_ELSEWHERE if colour in self._cards else _FITS_NOWHERE

    def _hidden_cells(self, seat: Seat) -> list[tuple[int, int]]:
        """Their pieces on the board, in the order in which they were laid."""
        cells = []
        for index, row in enumerate(self._view.rows):
            laid = [action for action in self._view.history if action.row == index + 1]
            present = laid[len(laid) - len(row.pieces) :]
            cells += [(action.turn, index, cell) for cell, action in enumerate(present) if action.seat == seat]
        return [(row, cell) for _, row, cell in sorted(cells)]

    def _chance_rival_is_careless(self) -> float:
        odds = _CARELESS_AT_FIRST / (1 - _CARELESS_AT_FIRST)
        for row in self._view.scored:
            first = next((piece for piece in row.pieces if piece.seat == self._rival), None)
            if first:
                odds *= 0.3 if first.colour == row.card else 4.0
        laid = [action.row for action in self._view.history if action.seat == self._rival]
        # With a full hand a careful player has no cause to reveal, or to lay a third piece where only two can fit.
        odds *= 12.0 if None in laid[:5] and not self._view.scored else 1.0
        odds *= 6.0 if any(laid[:4].count(row) > PIECES_OF_A_COLOUR for row in laid) else 1.0
        return odds / (1 + odds)
