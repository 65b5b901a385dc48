"""What each choice is worth: the chance of winning the match after it. The hard bot and the coach both go by this."""

from functools import lru_cache

from app.domain.games.cheese_thief.bots import habits
from app.domain.games.cheese_thief.bots.endgame import Duel, Position
from app.domain.games.cheese_thief.view import STAY, STEAL, View
from app.domain.games.contract import Move

_NEVER_CERTAIN = 1e-9


@lru_cache(maxsize=256)
def worth(view: View, odds: float) -> dict[Move, float]:
    """If this is the chance that the card is a cheese."""
    me = view.seat
    assert me is not None
    playing = [seat for seat, player in enumerate(view.players) if player.playing]
    if view.tiebreak:
        # One mistake fewer than the others in a lap wins it, and about half of all laps end level.
        return {STAY: (1.5 - odds) / len(playing), STEAL: (0.5 + odds) / len(playing)}
    wait = sorted(playing, key=lambda seat: (seat - view.informer) % len(view.players)).index(me)
    duel = Duel.of(view.rules, len(playing), habits.table_is_careless(view))
    # One more than the odds against me, summed over my rivals.
    against = [1.0, 1.0]
    for rival in (seat for seat in playing if seat != me):
        at = Position(*view.deck, view.players[me].cheese, view.players[rival].cheese, wait)
        has_seen = view.rules.informer == "open" or (view.rules.informer == "peek" and rival == view.informer)
        ahead = duel.worth(at, odds, has_seen)
        against = [
            so_far + (1 - chance) / max(chance, _NEVER_CERTAIN) for so_far, chance in zip(against, ahead, strict=True)
        ]
    return {STAY: 1 / against[0], STEAL: 1 / against[1]}
