"""The chance of finishing ahead of one rival, by backward induction over the rest of the deck.

Tips count for nothing here, and the rival always does what hurts most, unless they are careless and toss a coin. With
two players this is the game itself. With more, the others are taken to steal when the rival does, and any of them is
as likely as the rival to be the informer.
"""

from functools import cache, lru_cache
from typing import NamedTuple

from app.domain.games.cheese_thief.view import Rules


class Limits(NamedTuple):
    lead: int
    safe_pile: int
    cheese: int


# Larger leads, piles and heaps of cheese change no decision, and cutting them off keeps the states to a few thousand.
FOR_DECISIONS = Limits(4, 2, 13)

Pair = tuple[float, float]
"""Something for staying, and for stealing."""


class Position(NamedTuple):
    cheese: int
    cats: int
    mine: int
    theirs: int
    wait: int
    """How many rounds pass before I am the informer."""


def _settled(held: int, is_cheese: bool, empty_paws: str) -> int:
    """A thief's cheese after a round. Below 0, they are out."""
    if held == 0 and empty_paws != "risk":
        return 0 if empty_paws == "barred" else -1
    return held + 1 if is_cheese else held - 1


class Duel:
    def __init__(self, rules: Rules, players: int, careless: bool, limits: Limits) -> None:
        self._limits = limits
        self._rules = rules
        self._players = players
        self._careless = careless
        self._solved = cache(self._solve)

    @staticmethod
    @lru_cache(maxsize=24)
    def of(rules: Rules, players: int, careless: bool, limits: Limits) -> "Duel":
        """Shared, so that a state is solved once for all the tables of its kind."""
        return Duel(rules, players, careless, limits)

    def chance(self, at: Position) -> float:
        """Before anything is known of the card."""
        return self._chance(*at)

    def worth(self, at: Position, odds: float, rival_has_seen: bool) -> Pair:
        """Of my two choices, if this is the chance of a cheese."""
        return self._against_rival(self.outcomes(at, True), self.outcomes(at, False), odds, rival_has_seen)

    def _against_rival(
        self, on_cheese: tuple[Pair, Pair], on_cat: tuple[Pair, Pair], odds: float, has_seen: bool
    ) -> Pair:
        def choosing(good: Pair, bad: Pair) -> float:
            if has_seen and not self._careless:
                return odds * good[True] + (1 - odds) * bad[False]
            if_stays, if_steals = odds * good[0] + (1 - odds) * bad[0], odds * good[1] + (1 - odds) * bad[1]
            return (if_stays + if_steals) / 2 if self._careless else min(if_stays, if_steals)

        return choosing(on_cheese[0], on_cat[0]), choosing(on_cheese[1], on_cat[1])

    def _solve(self, *position: int) -> float:
        at = Position(*position)
        odds, informer = at.cheese / (at.cheese + at.cats), self._rules.informer
        on_cheese, on_cat = self.outcomes(at, True), self.outcomes(at, False)
        if informer == "open" or (informer == "peek" and at.wait == 0):
            mine = max(on_cheese, key=sum), max(on_cat, key=sum)
            return self._against_rival((mine[0],) * 2, (mine[1],) * 2, odds, informer == "open")[0]
        rival_informs = 1 / (self._players - 1) if informer == "peek" else 0
        seen, blind = (max(self._against_rival(on_cheese, on_cat, odds, has_seen)) for has_seen in (True, False))
        return rival_informs * seen + (1 - rival_informs) * blind

    def outcomes(self, at: Position, is_cheese: bool) -> tuple[Pair, Pair]:
        """My chance on this card, by my choice and then by the rival's."""
        paws, returns = self._rules.empty_paws, not is_cheese and self._rules.lost_cheese == "deck"
        cheese, cats, wait = at.cheese - is_cheese, at.cats - (not is_cheese), (at.wait - 1) % self._players
        mine, theirs = _settled(at.mine, is_cheese, paws), _settled(at.theirs, is_cheese, paws)
        from_me, from_them = returns and at.mine > 0, (self._players - 1) * (returns and at.theirs > 0)
        chance = self._chance
        return (
            (chance(cheese, cats, at.mine, at.theirs, wait), chance(cheese + from_them, cats, at.mine, theirs, wait)),
            (
                chance(cheese + from_me, cats, mine, at.theirs, wait),
                chance(cheese + from_me + from_them, cats, mine, theirs, wait),
            ),
        )

    def _chance(self, cheese: int, cats: int, mine: int, theirs: int, wait: int) -> float:
        if mine < 0 or theirs < 0 or not cheese or not cats:
            return 0.5 if mine == theirs else float(mine > theirs)
        lead, safe_pile, most_cheese = self._limits
        spare = max(0, min(mine, theirs) - safe_pile)
        mine, theirs = min(mine, theirs + lead) - spare, min(theirs, mine + lead) - spare
        return self._solved(min(cheese, most_cheese), cats, mine, theirs, wait)
