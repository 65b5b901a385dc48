"""Who lied in a Cheese Thief match, and who fell for it."""

from dataclasses import dataclass

from app.domain.games.cheese_thief.view import CAT, CHEESE, Round, View
from app.domain.games.contract import Seat, Story, Timeouts, awards


@dataclass(frozen=True, slots=True)
class Informer:
    tips: int
    lies: int
    fooled: tuple[int, ...]
    """How often each seat acted on one of those lies."""


def tell(view: View, timeouts: Timeouts) -> Story:
    seats = range(len(view.players))
    # What the clock did for someone is neither their lie nor their trust.
    tipped = [past for past in view.history if past.tip and (past.turn - 1, past.informer) not in timeouts]

    def chose_blind(past: Round, seat: Seat) -> bool:
        return seat in past.asked and seat != past.informer and (past.turn, seat) not in timeouts

    def followed(past: Round, seat: Seat) -> bool:
        return chose_blind(past, seat) and (seat in past.thieves) == (past.tip == CHEESE)

    informers = []
    for informer in seats:
        own = [past for past in tipped if past.informer == informer]
        lies = [past for past in own if past.lied]
        fooled = tuple(sum(followed(past, seat) for past in lies) for seat in seats)
        informers.append(Informer(len(own), len(lies), fooled))

    course = [(1,) * len(seats), *(past.cheese for past in view.history if not past.tiebreak)]
    if view.turned_over and view.turned_over.takers:
        course.append(tuple(player.cheese for player in view.players))
    trust = [sum(followed(past, seat) for past in tipped) for seat in seats]
    saw_through = [sum(p.lied and chose_blind(p, seat) and not p.erred(seat) for p in tipped) for seat in seats]
    won = awards(
        {
            "liar": [sum(informer.fooled) for informer in informers],
            "trusting": trust,
            # Nobody is both the most trusting and the hardest to fool.
            "detective": [0 if trust[seat] == max(trust) > min(trust) else saw_through[seat] for seat in seats],
            "honest": [0 if informer.lies else informer.tips for informer in informers],
            "unlucky": [sum(past.card == CAT and seat in past.thieves for past in view.history) for seat in seats],
        }
    )
    return Story(tuple(course), won, tuple(informers))
