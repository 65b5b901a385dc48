"""Cheese Thief bots. Each gets its seat's view and nothing else."""

from math import prod
from random import Random

from app.domain.games.cheese_thief.bots import habits
from app.domain.games.cheese_thief.bots.endgame import Duel, settled
from app.domain.games.cheese_thief.rounds import CAT, CHEESE
from app.domain.games.cheese_thief.view import STAY, STEAL, View
from app.domain.games.contract import Level, Move, Seat

# With more cards than this left, the standings hardly change the best move, and the table of states grows large.
_ENDGAME_CARDS_FOR_TWO = 15
_ENDGAME_CARDS_FOR_MORE = 9


def choose(view: View, level: Level, rng: Random) -> Move:
    assert view.seat is not None
    if view.phase == "tip":
        honesty = _hard_honesty(view, view.seat) if level == "hard" else {"easy": 0.75, "normal": 0.5}[level]
        truthful = rng.random() < honesty
        return f"tip {CHEESE if (view.card == CHEESE) == truthful else CAT}"
    if _stealing_is_fatal(view, view.seat):
        return STAY
    if view.card:
        return STEAL if view.card == CHEESE else STAY
    if level == "easy":
        return STEAL if _easy_steals(view, view.seat, rng) else STAY
    if level == "normal":
        return STEAL if _worth_it(view, view.seat, habits.odds_given(view.deck, view.tip, honesty=0.6)) else STAY
    return STEAL if _hard_steals(view, view.seat) else STAY


def timeout_move(view: View, rng: Random) -> Move:
    return f"tip {rng.choice((CHEESE, CAT))}" if view.phase == "tip" else STAY


def _has_nothing(view: View, me: Seat) -> bool:
    return view.players[me].cheese == 0 and not view.tiebreak


def _stealing_is_fatal(view: View, me: Seat) -> bool:
    return _has_nothing(view, me) and view.rules.empty_paws == "out"


def _easy_steals(view: View, me: Seat, rng: Random) -> bool:
    """Mostly takes the informer at their word, and is a little shy with nothing left."""
    urge = {CHEESE: 0.85, CAT: 0.15, None: 0.5}[view.tip]
    return rng.random() < (urge / 3 if _has_nothing(view, me) else urge)


def _worth_it(view: View, me: Seat, odds: float) -> bool:
    if _has_nothing(view, me):
        return odds > 0.93
    # The last cheese is worth more than the others: without it, stealing is a risk or is not allowed.
    last_cheese = view.players[me].cheese == 1 and not view.tiebreak
    return odds > (0.5 if not last_cheese else 0.58 if view.rules.empty_paws == "risk" else 0.8)


def _rivals(view: View, me: Seat) -> list[Seat]:
    return [seat for seat, player in enumerate(view.players) if player.playing and seat != me]


def _hard_honesty(view: View, me: Seat) -> float:
    """Leans to the tip that leads this table wrong, but never so far that the lean itself is a tell."""
    wrong = {}
    for tip in (CHEESE, CAT):
        stealing = [habits.chance_of_stealing(view, rival, tip) for rival in _rivals(view, me)]
        wrong[tip] = sum(1 - chance if view.card == CHEESE else chance for chance in stealing) / len(stealing)
    gain_from_lying = wrong[CAT] - wrong[CHEESE] if view.card == CHEESE else wrong[CHEESE] - wrong[CAT]
    return 0.5 - max(-0.35, min(0.35, gain_from_lying))


def _hard_steals(view: View, me: Seat) -> bool:
    odds = habits.odds_of_cheese(view)
    endgame = _ENDGAME_CARDS_FOR_TWO if len(_rivals(view, me)) == 1 else _ENDGAME_CARDS_FOR_MORE
    if view.tiebreak or view.deck.cheese + view.deck.cat > endgame:
        return _worth_it(view, me, odds)
    gain = sum(
        chance * (_prospects(view, me, card, steal=True) - _prospects(view, me, card, steal=False))
        for card, chance in ((CHEESE, odds), (CAT, 1 - odds))
    )
    # Where the match is as good as won or lost either way, play the odds.
    return gain > 0 if abs(gain) > 1e-4 else _worth_it(view, me, odds)


def _prospects(view: View, me: Seat, card: str, steal: bool) -> float:
    """The chance of winning after this round, taken as that of finishing ahead of each rival."""
    rivals = _rivals(view, me)
    stealing = {rival: habits.chance_of_stealing(view, rival, view.tip, card) for rival in rivals}
    paws = view.rules.empty_paws
    mine = settled(view.players[me].cheese, steal, card == CHEESE, paws)
    if mine is None:
        return 0.0
    cheese, cats = view.deck.cheese - (card == CHEESE), view.deck.cat - (card == CAT)
    if card == CAT and view.rules.lost_cheese == "deck":
        cheese += steal + round(sum(chance for rival, chance in stealing.items() if view.players[rival].cheese))
    order = sorted([me, *rivals], key=lambda seat: (seat - view.informer - 1) % len(view.players))
    readable = habits.tips_can_be_read(view, rivals)

    def ahead_of(rival: Seat) -> float:
        duel = Duel.of(view.rules, len(order), habits.is_careless(view, rival), readable)
        return sum(
            chance
            * duel.chance(
                cheese, cats, mine, settled(view.players[rival].cheese, stole, card == CHEESE, paws), order.index(me)
            )
            for stole, chance in ((True, stealing[rival]), (False, 1 - stealing[rival]))
        )

    return prod(map(ahead_of, rivals))
