"""Each seat's chance of winning, as a spectator could know it. A tip counts for nothing."""

from functools import lru_cache

from app.domain.games.cheese_thief.bots.endgame import FOR_DECISIONS, Duel, Limits, Position
from app.domain.games.cheese_thief.view import View
from app.domain.games.contract import AutoMoves, Seat

_NEVER_CERTAIN = 1e-4
# With two seats the game is small enough to be solved all but exactly.
_FOR_TWO = Limits(6, 3, 16)
# Rivals who are valued one at a time make a lead look smaller than it is. The benchmark checks this correction.
_SHARPNESS = {2: 1.0, 3: 1.15}
_SHARPNESS_FOR_MORE = 1.25


def chances(view: View) -> tuple[float, ...]:
    seats = range(len(view.players))
    playing = sorted((at for at in seats if view.players[at].playing), key=lambda at: (at - view.informer) % len(seats))
    against = _in_tiebreak if view.tiebreak else _on_cheese
    ahead = {(me, rival): against(view, playing, me, rival) for me in playing for rival in playing if me != rival}

    def odds_against(me: Seat, rival: Seat) -> float:
        return (1 - ahead[me, rival] + ahead[rival, me] + _NEVER_CERTAIN) / (
            1 + ahead[me, rival] - ahead[rival, me] + _NEVER_CERTAIN
        )

    sharpness = _SHARPNESS.get(len(playing), _SHARPNESS_FOR_MORE)
    weights = {
        me: (1 + sum(odds_against(me, rival) for rival in playing if rival != me)) ** -sharpness for me in playing
    }
    return tuple(weights.get(seat, 0.0) / sum(weights.values()) for seat in seats)


def _on_cheese(view: View, playing: list[Seat], me: Seat, rival: Seat) -> float:
    at = Position(*view.deck, view.players[me].cheese, view.players[rival].cheese, playing.index(me))
    return Duel.of(view.rules, len(playing), False, _FOR_TWO if len(view.players) == 2 else FOR_DECISIONS).chance(at)


def _in_tiebreak(view: View, playing: list[Seat], me: Seat, rival: Seat) -> float:
    played = 0
    for told in view.past(AutoMoves()).recaps:
        played = 0 if told.lap or told.tied else played + 1
    peeks = view.rules.informer == "peek"
    informers = tuple(peeks * ((seat == me) - (seat == rival)) for seat in playing)
    lead = view.players[rival].mistakes - view.players[me].mistakes
    return _outlasts(*view.deck, lead, informers, len(playing) - played)


@lru_cache(maxsize=1 << 14)
def _outlasts(cheese: int, cats: int, lead: int, informers: tuple[int, ...], left_in_lap: int) -> float:
    """`informers` has 1 for my turns and -1 for my rival's. When neither sees the card, both choose alike."""
    if not (cheese and cats) or (lead and not left_in_lap):
        return 0.5 if lead == 0 else float(lead > 0)
    sees, odds = informers[0], cheese / (cheese + cats)
    later = (*informers[1:], sees), (left_in_lap or len(informers)) - 1

    def if_the_blind_one(steals: bool) -> float:
        on_cheese = _outlasts(cheese - 1, cats, lead + sees * (not steals), *later)
        return odds * on_cheese + (1 - odds) * _outlasts(cheese, cats - 1, lead + sees * steals, *later)

    return (min if sees > 0 else max)(if_the_blind_one(True), if_the_blind_one(False))
