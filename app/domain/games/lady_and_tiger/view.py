"""What one viewer knows of a Lady and the Tiger match, and the moves that follow from it."""

from collections.abc import Iterable
from typing import NamedTuple

from app.domain.games.contract import Answers, Json, Move, Result, Seat

COLOURS = ("red", "blue", "yellow", "green")
ROWS = 3
CELLS = 6
PIECES_OF_A_COLOUR = 2
GOAL_POINTS = 3
REVEAL = "reveal"

Hand = tuple[int, ...]
"""How many pieces of each colour, in the order of COLOURS."""


class Rules(NamedTuple):
    bluffing: str
    reveal: str
    patterns: str
    ties: str


class Piece(NamedTuple):
    seat: Seat
    colour: str


class Run(NamedTuple):
    """Two or more pieces of one colour, side by side."""

    colour: str
    start: int
    length: int
    points: int
    scorers: tuple[Seat, ...]


class ScoredRow(NamedTuple):
    """A full row, turned face up. All of it is public."""

    turn: int
    row: int
    card: str
    pieces: tuple[Piece, ...]
    runs: tuple[Run, ...]
    patterns: tuple[int, ...]
    bluffs: tuple[int, ...]


class Action(NamedTuple):
    """The public side of a move: a piece on a row (1 to 3), or with no row, a revealed goal."""

    turn: int
    seat: Seat
    row: int | None


class PieceView(NamedTuple):
    seat: Seat
    colour: str | None


class RowView(NamedTuple):
    card: str
    pieces: tuple[PieceView, ...]


class PlayerView(NamedTuple):
    pieces: int
    hand: Hand | None
    patterns: int
    bluffs: int
    goal: str | None
    revealed: bool
    goal_met: bool | None
    """Whether the goal scored. None until the match is over."""

    @property
    def score(self) -> int:
        return self.patterns - self.bluffs


class View(NamedTuple):
    seat: Seat | None
    rules: Rules
    turn: int
    to_move: Seat | None
    rows: tuple[RowView, ...]
    players: tuple[PlayerView, ...]
    history: tuple[Action, ...]
    scored: tuple[ScoredRow, ...]
    result: Result | None

    @property
    def awaited(self) -> tuple[Seat, ...]:
        return () if self.to_move is None else (self.to_move,)

    @property
    def hand(self) -> Hand | None:
        return None if self.seat is None else self.players[self.seat].hand

    @property
    def lost(self) -> tuple[tuple[str, ...], ...]:
        """The colours of the pieces that each player has lost as bluffs."""
        gone = [piece for row in self.scored for piece in row.pieces if piece.colour != row.card]
        return tuple(tuple(sorted(p.colour for p in gone if p.seat == seat)) for seat in range(len(self.players)))

    def owned(self, seat: Seat, colour: str) -> int:
        """In hand and on the board. Pieces leave the game only face up, so anyone can count this."""
        return PIECES_OF_A_COLOUR - self.lost[seat].count(colour)

    @property
    def boldness(self) -> tuple[int, int]:
        return unexposed_bluffs(self.rows)

    @property
    def just_filled(self) -> ScoredRow | None:
        """The row that the last move filled."""
        return self.scored[-1] if self.scored and self.scored[-1].turn == self.history[-1].turn else None

    @property
    def rows_as_filled(self) -> tuple[RowView, ...]:
        """With that row still on the board, face up."""
        if (full := self.just_filled) is None:
            return self.rows
        turned = RowView(full.card, tuple(PieceView(*piece) for piece in full.pieces))
        return tuple(turned if number == full.row else row for number, row in enumerate(self.rows, 1))

    @property
    def may_be_last_turn(self) -> bool:
        """Whether the match could end before the viewer, who is to move, has another turn."""
        return self.seat is not None and (self.players[self.seat].pieces == 1 or not self.players[1 - self.seat].pieces)

    @property
    def must_fit(self) -> bool:
        return self.rules.bluffing == "forced" and any(
            self.hand and self.hand[COLOURS.index(row.card)] for row in self.rows
        )


def unexposed_bluffs(rows: Iterable[tuple[str, Iterable[tuple[Seat, str | None]]]]) -> tuple[int, int]:
    """Each seat's, in the rows that have not filled. A piece whose colour is hidden is not counted."""
    owners = [seat for card, pieces in rows for seat, colour in pieces if colour not in (card, None)]
    return owners.count(0), owners.count(1)


def just_revealed(view: View) -> bool:
    return bool(view.scored) and view.scored[-1].turn == view.turn - 1


def guessable(view: View) -> tuple[str, ...]:
    was_placed = view.history and view.history[-1].row and not view.result and not just_revealed(view)
    return ("bluff", "fits") if was_placed else ()


def answers(view: View) -> Answers:
    """A piece is guessed at in the turn after the one that placed it. The end turns over the rows that are left."""
    placed = {row: iter([action.turn for action in view.history if action.row == row]) for row in range(1, ROWS + 1)}

    def turned_over(number: int, row: ScoredRow | RowView) -> dict[int, str]:
        return {next(placed[number]) + 1: "fits" if piece.colour == row.card else "bluff" for piece in row.pieces}

    reveals = [turned_over(row.row, row) for row in view.scored]
    if view.result:
        reveals.append({turn: answer for row in enumerate(view.rows, 1) for turn, answer in turned_over(*row).items()})
    return tuple(reveals)


def legal(view: View) -> tuple[Move, ...]:
    if view.seat is None or view.seat != view.to_move or view.hand is None:
        return ()
    held = [colour for colour, count in zip(COLOURS, view.hand, strict=True) if count]
    places = [(number, colour, colour == row.card) for number, row in enumerate(view.rows, 1) for colour in held]
    must_fit = view.must_fit
    moves = tuple(f"place {number} {colour}" for number, colour, fits in places if fits or not must_fit)
    may_reveal = not view.players[view.seat].revealed and (view.rules.reveal == "any_turn" or bool(view.scored))
    return (*moves, REVEAL) if may_reveal else moves


def to_json(view: View) -> Json:
    return {
        "to_move": view.to_move,
        "history": [{"turn": action.turn, "seat": action.seat, "row": action.row} for action in view.history],
        "scored": [
            {
                "turn": row.turn,
                "row": row.row,
                "card": row.card,
                "pieces": _pieces_json(row.pieces),
                "patterns": row.patterns,
                "bluffs": row.bluffs,
            }
            for row in view.scored
        ],
        "rows": [{"card": row.card, "pieces": _pieces_json(row.pieces)} for row in view.rows],
        "hand": None if view.hand is None else dict(zip(COLOURS, view.hand, strict=True)),
        "players": [
            {"pieces": player.pieces, "score": player.score, "goal": player.goal, "revealed": player.revealed}
            for player in view.players
        ],
    }


def _pieces_json(pieces: tuple[Piece | PieceView, ...]) -> list[Json]:
    return [{"seat": piece.seat, "colour": piece.colour} for piece in pieces]
