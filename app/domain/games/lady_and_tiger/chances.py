"""Each seat's chance of winning, as a spectator could know it: by playing guessed deals out."""

from random import Random

from app.domain.games.lady_and_tiger.bots.hidden_pieces import HiddenPieces
from app.domain.games.lady_and_tiger.view import View

_DEALS = 150


def chances(view: View) -> tuple[float, ...]:
    hidden, rng = HiddenPieces(view), Random(repr(view))
    deals = (hidden.deal(rng) for _ in range(_DEALS))
    # One win and one loss are thrown in, since no running match is certain.
    mover = (1 + sum(round(2 * deal.worth_of(deal.sound_play(rng), rng)) / 2 for deal in deals)) / (_DEALS + 2)
    return (mover, 1 - mover) if view.to_move == 0 else (1 - mover, mover)
