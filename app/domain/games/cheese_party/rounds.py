"""Rounds that are over, and what there is to tell of each. All of it is public."""

from functools import lru_cache
from typing import NamedTuple

from app.domain.games.contract import AutoMover, AutoMoves, Move, Seat
from app.domain.games.mice import CHEESE, STAY, STEAL

Detail = tuple[int, int]
"""The numbers of a card's two lines: how it looks, and what it is doing."""


class Round(NamedTuple):
    number: int
    informer: Seat
    card: str
    detail: Detail
    tip: str
    thieves: tuple[Seat, ...]
    stayers: tuple[Seat, ...]
    cheese: tuple[int, ...]
    """Everyone's, after the round."""

    @property
    def turn(self) -> int:
        """The turn in which everyone chose. The tip was given in the one before."""
        return 2 * self.number

    @property
    def lied(self) -> bool:
        return self.tip != self.card

    @property
    def right(self) -> tuple[Seat, ...]:
        return self.thieves if self.card == CHEESE else self.stayers

    @property
    def fooled(self) -> tuple[Seat, ...]:
        return self.stayers if self.card == CHEESE else self.thieves

    @property
    def choices(self) -> tuple[Move | None, ...]:
        seats = range(len(self.cheese))
        return tuple(None if seat == self.informer else STEAL if seat in self.thieves else STAY for seat in seats)


class Recap(NamedTuple):
    """A round, with who really made its moves."""

    round: Round
    tipped_by: AutoMover | None
    timed_out: tuple[Seat, ...]
    stood_in: tuple[Seat, ...]

    def by_their_own_choice(self, seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
        return tuple(seat for seat in seats if seat not in self.timed_out and seat not in self.stood_in)

    @property
    def taken_in(self) -> tuple[Seat, ...]:
        """Those whom the informer's own tip led to choose wrong for themselves."""
        return () if self.tipped_by else self.by_their_own_choice(self.round.fooled)

    @property
    def alone_right(self) -> Seat | None:
        """Among two there is no crowd to stand against."""
        past = self.round
        is_alone = len(past.right) == 1 and len(past.fooled) > 1
        return past.right[0] if is_alone and self.by_their_own_choice(past.right) else None


@lru_cache(maxsize=512)
def recap(past: Round, auto_moves: AutoMoves) -> Recap:
    """Every viewer asks for it after every move."""
    late, stood_in = (tuple(sorted([seat for turn, seat in moves if turn == past.turn])) for moves in auto_moves)
    return Recap(past, auto_moves.of(past.turn - 1, past.informer), late, stood_in)
