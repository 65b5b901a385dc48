"""What the table's public record says about a rival, as far as it is safe to believe.

A rival's unbroken run of truths, or of lies, is followed with a chance that doubles with each tip, and never once it
has broken. So by the time that a betrayal can cost much, the run has already paid for it. The idea is that of Ganzfried
and Sandholm's "Safe Opponent Exploitation": risk only what the rival has given away.
"""

from typing import NamedTuple

from app.domain.games.cheese_thief.rounds import Deck
from app.domain.games.cheese_thief.view import View
from app.domain.games.contract import Seat
from app.domain.games.mice import CHEESE

_ALWAYS_FOLLOWED_FROM = 5
_LEAST_SURENESS = 0.9


class Run(NamedTuple):
    length: int
    of_lies: bool

    @property
    def chance_of_following(self) -> float:
        return min(1.0, 2.0 ** (self.length - _ALWAYS_FOLLOWED_FROM))

    @property
    def honesty(self) -> float:
        sureness = max(_LEAST_SURENESS, 1 - 2.0**-self.length)
        return 1 - sureness if self.of_lies else sureness


def odds_given(deck: Deck, tip: str | None, honesty: float) -> float:
    if tip is None:
        return deck.odds
    fits_cheese = honesty if tip == CHEESE else 1 - honesty
    return deck.odds * fits_cheese / (deck.odds * fits_cheese + (1 - deck.odds) * (1 - fits_cheese))


def run_of_informer(view: View) -> Run | None:
    """Friends copy each other, so where all rivals have tipped alike, their tips make one run."""
    everyones = [(past.informer, past.lied) for past in view.history if past.tip and past.informer != view.seat]
    for lies in ([lied for _, lied in everyones], [lied for informer, lied in everyones if informer == view.informer]):
        if view.tip and len(set(lies)) == 1:
            return Run(len(lies), lies[0])
    return None


def own_run(view: View) -> Run | None:
    lies = [past.lied for past in view.history if past.tip and past.informer == view.seat]
    return Run(len(lies), lies[0]) if len(set(lies)) == 1 else None


def table_is_careless(view: View) -> bool:
    """Whether some rival often chooses wrongly on a card that they have seen, which is dear to feign."""

    def blunders(rival: Seat) -> list[bool]:
        asked = (past for past in view.history if rival in past.asked)
        return [
            past.erred(rival)
            for past in asked
            if view.rules.informer == "open" or (past.tip and past.informer == rival)
        ]

    records = (blunders(rival) for rival in range(len(view.players)) if rival != view.seat)
    return any(any(record) and 3 * sum(record) >= len(record) for record in records)
