"""The tip and the choice, which the games of mice and cheese share."""

from random import Random
from typing import Literal, Protocol

from app.domain.games.contract import Move, Progress, Seat

CHEESE, CAT = "cheese", "cat"
STEAL, STAY = "steal", "stay"
TIPS, CHOICES = (f"tip {CHEESE}", f"tip {CAT}"), (STEAL, STAY)

Phase = Literal["tip", "choose", "over"]


class Seen(Progress, Protocol):
    @property
    def seat(self) -> Seat | None: ...

    @property
    def phase(self) -> Phase: ...


def legal(view: Seen) -> tuple[Move, ...]:
    if view.seat not in view.awaited:
        return ()
    return TIPS if view.phase == "tip" else CHOICES


def tip_about(card: str | None, lies: bool) -> Move:
    return TIPS[(card == CHEESE) == lies]


def tossed_tip(rng: Random) -> Move:
    """The word is tossed for, and not the lie, so that the toss says nothing of the card."""
    return rng.choice(TIPS)
