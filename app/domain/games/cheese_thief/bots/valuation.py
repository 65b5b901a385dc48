"""What each choice is worth: the chance of winning the match after it. The hard bot and the coach both go by this."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from app.domain.games.cheese_thief.bots import habits
from app.domain.games.cheese_thief.bots.endgame import FOR_DECISIONS, Duel, Pair, Position
from app.domain.games.cheese_thief.view import View
from app.domain.games.contract import Move, Seat
from app.domain.games.mice import CHEESE, STAY, STEAL

_NEVER_CERTAIN = 1e-9


@lru_cache(maxsize=256)
def worth(view: View, odds: float) -> dict[Move, float]:
    """If this is the chance that the card is a cheese."""
    if view.tiebreak:
        # One mistake fewer than the others in a lap wins it, and about half of all laps end level.
        playing = sum(player.playing for player in view.players)
        return {STAY: (1.5 - odds) / playing, STEAL: (0.5 + odds) / playing}

    def has_seen(rival: Seat) -> bool:
        return view.rules.informer == "open" or (view.rules.informer == "peek" and rival == view.informer)

    stays, steals = _against_all(duel.worth(at, odds, has_seen(rival)) for duel, rival, at in _duels(view))
    return {STAY: stays, STEAL: steals}


def worth_of_fooling(view: View) -> float:
    """To an informer who has seen the card: how much better it is that the rivals choose wrongly than rightly."""
    is_cheese = view.card == CHEESE
    by_rivals_choice = (max(duel.outcomes(at, is_cheese), key=sum) for duel, _, at in _duels(view))
    chances = _against_all(by_rivals_choice)
    return chances[not is_cheese] - chances[is_cheese]


def _duels(view: View) -> Iterator[tuple[Duel, Seat, Position]]:
    me = view.seat
    assert me is not None
    playing = [seat for seat, player in enumerate(view.players) if player.playing]
    wait = sorted(playing, key=lambda seat: (seat - view.informer) % len(view.players)).index(me)
    duel = Duel.of(view.rules, len(playing), habits.table_is_careless(view), FOR_DECISIONS)
    for rival in (seat for seat in playing if seat != me):
        yield duel, rival, Position(*view.deck, view.players[me].cheese, view.players[rival].cheese, wait)


def _against_all(against_each: Iterable[Pair]) -> Pair:
    """The odds against me add up over my rivals."""
    first, second = (
        1 / (1 + sum((1 - chance) / max(chance, _NEVER_CERTAIN) for chance in chances))
        for chances in zip(*against_each, strict=True)
    )
    return first, second
