"""Lady and the Tiger bots. Each gets its seat's view and nothing else."""

from random import Random

from app.domain.games.contract import Level, Move
from app.domain.games.lady_and_tiger.bots.hidden_pieces import HiddenPieces
from app.domain.games.lady_and_tiger.bots.playout import Play, as_move, as_play
from app.domain.games.lady_and_tiger.view import REVEAL, View, legal

# Rounds of the search: how many moves stay in, and on how many guessed deals each of those is played out.
_ROUNDS = ((13, 14), (6, 30), (3, 60))


def choose(view: View, level: Level, rng: Random) -> Move:
    moves = legal(view)
    if level == "easy":
        last_chance = view.hand is not None and sum(view.hand) == 1
        return REVEAL if REVEAL in moves and rng.random() < (0.7 if last_chance else 0.05) else timeout_move(view, rng)
    hidden = HiddenPieces(view)
    if level == "normal":
        return as_move(hidden.deal(rng).sound_play(rng))
    return as_move(_search(hidden, [as_play(move) for move in moves], rng))


def timeout_move(view: View, rng: Random) -> Move:
    """An easy bot's placement: a piece that fits more often than not, with no thought for patterns."""
    places = [move for move in legal(view) if move != REVEAL]
    fitting = [move for move in places if move.endswith(view.rows[int(move.split()[1]) - 1].card)]
    return rng.choice(fitting if fitting and rng.random() < 0.6 else places)


def _search(hidden: HiddenPieces, plays: list[Play], rng: Random) -> Play:
    """Plays every move out on the same guessed deals, and spends the later deals on the better moves."""
    worth = dict.fromkeys(plays, 0.0)
    for kept, deals in _ROUNDS:
        plays = sorted(plays, key=lambda play: -worth[play])[:kept]
        for _ in range(deals if len(plays) > 1 else 0):
            deal = hidden.deal(rng)
            for play in plays:
                worth[play] += deal.copy().worth_of(play, rng)
    return max(plays, key=lambda play: worth[play])
