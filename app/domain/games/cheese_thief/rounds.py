"""Rounds that are over, and what there is to tell of each. All of it is public."""

from typing import NamedTuple

from app.domain.games.contract import AutoMover, AutoMoves, Seat
from app.domain.games.mice import CHEESE


class Deck(NamedTuple):
    cheese: int
    cat: int

    @property
    def odds(self) -> float:
        """The chance that the top card is a cheese, for someone who only counts."""
        return self.cheese / (self.cheese + self.cat)


class Round(NamedTuple):
    number: int
    turn: int
    """The turn in which everyone chose. A tip was given in the one before."""
    tiebreak: bool
    deck: Deck
    """Before the card was drawn."""
    informer: Seat
    card: str
    tip: str | None
    asked: tuple[Seat, ...]
    thieves: tuple[Seat, ...]
    went_out: tuple[Seat, ...]
    cheese: tuple[int, ...]
    """Everyone's cheese after the round."""

    @property
    def lied(self) -> bool:
        return self.tip is not None and self.tip != self.card

    @property
    def choices(self) -> tuple[str | None, ...]:
        seats = range(len(self.cheese))
        return tuple("steal" if seat in self.thieves else "stay" if seat in self.asked else None for seat in seats)

    def erred(self, seat: Seat) -> bool:
        """Whether this seat stole on a cat or stayed on a cheese."""
        return seat in self.asked and (seat in self.thieves) != (self.card == CHEESE)


class TurnedOver(NamedTuple):
    """The rest of the deck, turned over once there was nothing left to decide."""

    cards: Deck
    takers: tuple[Seat, ...]


class Recap(NamedTuple):
    """A round, with who really made its moves and what came of it."""

    round: Round
    cheese_before: tuple[int, ...]
    tipped_by: AutoMover | None
    timed_out: tuple[Seat, ...]
    stood_in: tuple[Seat, ...]
    out: tuple[Seat, ...]
    """When the last players all go out together, none of them is out: they play a tie-break."""
    tied: tuple[Seat, ...]
    """Who plays the tie-break, if it begins after this round."""
    lap: int
    """The lap of the tie-break that this round ended, or 0."""
    dropped: tuple[Seat, ...]

    @property
    def fooled(self) -> tuple[Seat, ...]:
        """Those who chose for themselves, and did as a lie told them."""
        past, excused = self.round, (self.round.informer, *self.timed_out, *self.stood_in)
        return tuple(seat for seat in past.asked if past.lied and past.erred(seat) and seat not in excused)


class TipRecord(NamedTuple):
    truths: int
    lies: int


def recaps(history: tuple[Round, ...], in_tiebreak: tuple[Seat, ...], auto_moves: AutoMoves) -> tuple[Recap, ...]:
    """`in_tiebreak` is who plays in it now, or played in it to the end."""
    told: list[Recap] = []
    laps = rounds_in_lap = 0
    for past, following in zip(history, (*history[1:], None), strict=False):
        next_tied = in_tiebreak if following is None else following.asked if following.tiebreak else ()
        tied = () if past.tiebreak else next_tied
        dropped = tuple(seat for seat in past.asked if past.tiebreak and seat not in next_tied)
        rounds_in_lap += past.tiebreak
        ends_lap = past.tiebreak and (rounds_in_lap == len(past.asked) or bool(dropped))
        if ends_lap:
            laps, rounds_in_lap = laps + 1, 0
        recap = Recap(
            round=past,
            cheese_before=told[-1].round.cheese if told else (1,) * len(past.cheese),
            tipped_by=auto_moves.of(past.turn - 1, past.informer) if past.tip else None,
            timed_out=tuple([seat for seat in past.asked if (past.turn, seat) in auto_moves.timeouts]),
            stood_in=tuple([seat for seat in past.asked if (past.turn, seat) in auto_moves.stand_ins]),
            out=tuple([seat for seat in past.went_out if seat not in tied]),
            tied=tied,
            lap=laps if ends_lap else 0,
            dropped=dropped,
        )
        told.append(recap)
    return tuple(told)


def tip_records(told: tuple[Recap, ...], seats: int) -> tuple[TipRecord, ...]:
    """A tip from the clock or a stand-in is in nobody's record."""
    own = [(recap.round.informer, recap.round.lied) for recap in told if recap.round.tip and not recap.tipped_by]
    return tuple(TipRecord(own.count((seat, False)), own.count((seat, True))) for seat in range(seats))
