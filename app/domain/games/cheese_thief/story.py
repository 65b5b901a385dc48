"""Who lied in a Cheese Thief match, and who fell for it."""

from dataclasses import dataclass

from app.domain.games.cheese_thief.rounds import Recap, Round
from app.domain.games.cheese_thief.view import View
from app.domain.games.contract import AutoMoves, Habit, Highlight, Seat, Story, awards
from app.domain.games.mice import CAT, CHEESE


@dataclass(frozen=True, slots=True)
class Informer:
    tips: int
    lies: int
    fooled: tuple[int, ...]
    """How often each seat acted on one of those lies."""


def tell(view: View, auto_moves: AutoMoves) -> Story:
    seats = range(len(view.players))
    # What the clock or a stand-in did for someone is neither their lie nor their trust.
    tipped = [past for past in view.history if past.tip and not auto_moves.of(past.turn - 1, past.informer)]

    def chose_blind(past: Round, seat: Seat) -> bool:
        return seat in past.asked and seat != past.informer and not auto_moves.of(past.turn, seat)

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
    ambushes = [(past.turn, seat) for past in view.history if past.card == CAT for seat in past.thieves]
    counts = {
        "liar": [sum(informer.fooled) for informer in informers],
        "trusting": trust,
        "detective": saw_through,
        "honest": [0 if informer.lies else informer.tips for informer in informers],
        "unlucky": [sum(thief == seat and not auto_moves.of(turn, seat) for turn, thief in ambushes) for seat in seats],
    }
    # In one match, nobody is both the most trusting and the hardest to fool.
    sharp = [0 if trust[seat] == max(trust) > min(trust) else saw_through[seat] for seat in seats]
    won = awards(counts | {"detective": sharp})
    heard = [
        (past.informer, seat, followed(past, seat)) for past in tipped for seat in seats if chose_blind(past, seat)
    ]
    habits = tuple(
        Habit(kind, seat, sum(marks), len(marks))
        for seat in seats
        for kind, marks in (
            ("lies", [past.lied for past in tipped if past.informer == seat]),
            ("believed", [did for informer, _, did in heard if informer == seat]),
            ("believes", [did for _, hearer, did in heard if hearer == seat]),
        )
    )
    highlight = _highlight(view, view.past(auto_moves).recaps)
    return Story(tuple(course), won, tuple(informers), highlight, habits, counts)


def _highlight(view: View, told: tuple[Recap, ...]) -> Highlight | None:
    """The candidate with the most drama. A lie that put someone out beats all but a great comeback."""
    candidates: list[tuple[float, Highlight]] = []
    winner = view.result.winners[0] if view.result else 0
    for recap in told:
        past, fooled = recap.round, () if recap.tipped_by else recap.fooled
        if victims := tuple(seat for seat in fooled if seat in recap.out):
            candidates.append((3.5 + len(victims), Highlight("knockout", past.informer, victims, past.number)))
        elif fooled:
            sting = len(fooled) + (0.5 if past.card == CAT else 0)
            candidates.append((sting, Highlight(f"lie_on_{past.card}", past.informer, fooled, past.number)))
        if (behind := max(past.cheese) - past.cheese[winner]) > 1 and view.ending != "resigned":
            candidates.append((behind + 0.7, Highlight("comeback", winner, (), past.number, behind)))
        if past.card == CAT and past.thieves:
            candidates.append((len(past.thieves) / 3, Highlight("ambush", past.thieves[0], past.thieves, past.number)))
        if past.card == CHEESE and past.thieves:
            candidates.append((0.3 / len(past.thieves), Highlight("feast", past.thieves[0], past.thieves, past.number)))
    return max(reversed(candidates), key=lambda candidate: candidate[0])[1] if candidates else None
