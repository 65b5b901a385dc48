"""The chance of finishing ahead of one rival, by backward induction over the rest of the deck.

With two players this is the game itself, against a rival who counts cards or tosses a coin. With more, the others
are taken to steal when the rival does, and any of them is as likely as the rival to be the informer.
"""

from functools import cache, lru_cache

from app.domain.games.cheese_thief.view import Rules

# Larger leads, piles and heaps of cheese change no decision, and cutting them off keeps the states to a few thousand.
_MAX_LEAD = 4
_SAFE_PILE = 2
_MAX_CHEESE = 13


def settled(held: int, steal: bool, is_cheese: bool, empty_paws: str) -> int | None:
    """A player's cheese after a round, or None if they are out."""
    if not steal or (held == 0 and empty_paws == "barred"):
        return held
    if held == 0 and (not is_cheese or empty_paws == "out"):
        return None
    return held + 1 if is_cheese else held - 1


class Duel:
    def __init__(self, rules: Rules, players: int, careless: bool, readable: bool) -> None:
        self._rules = rules
        self._players = players
        self._careless = careless
        self._readable = readable
        self._solved = cache(self._solve)

    @staticmethod
    @lru_cache(maxsize=48)
    def of(rules: Rules, players: int, careless: bool, readable: bool) -> "Duel":
        """Shared, so that a state is solved once for all the tables of its kind."""
        return Duel(rules, players, careless, readable)

    def chance(self, cheese: int, cats: int, mine: int | None, theirs: int | None, wait: int) -> float:
        """`wait` is how many rounds pass before I am the informer. None is someone who is out."""
        if mine is None or theirs is None:
            return 0.5 if mine is theirs else float(theirs is None)
        if not cheese or not cats:
            return 0.5 if mine == theirs else float(mine > theirs)
        spare = max(0, min(mine, theirs) - _SAFE_PILE)
        mine, theirs = min(mine, theirs + _MAX_LEAD) - spare, min(theirs, mine + _MAX_LEAD) - spare
        return self._solved(min(cheese, _MAX_CHEESE), cats, mine, theirs, wait)

    def _solve(self, cheese: int, cats: int, mine: int, theirs: int, wait: int) -> float:
        odds = cheese / (cheese + cats)
        peek = self._rules.informer == "peek"
        guess = 0.5 if self._careless else float(odds > 0.5 and theirs > 0)
        state = (cheese, cats, mine, theirs, (wait - 1) % self._players)
        blind = (self._after(*state, True, guess), self._after(*state, False, guess))
        i_know = peek and (wait == 0 or self._readable)
        if not peek or wait == 0 or self._careless:
            return _best(odds, *blind, i_know)
        informed = (self._after(*state, True, 1.0), self._after(*state, False, 0.0))
        rival_informs = 1 / (self._players - 1)
        return rival_informs * _best(odds, *informed, i_know) + (1 - rival_informs) * _best(odds, *blind, i_know)

    def _after(
        self, cheese: int, cats: int, mine: int, theirs: int, wait: int, is_cheese: bool, rival_steals: float
    ) -> tuple[float, float]:
        """My chance on this card if I stay, and if I steal."""
        paws, returns = self._rules.empty_paws, not is_cheese and self._rules.lost_cheese == "deck"
        cheese, cats = cheese - is_cheese, cats - (not is_cheese)
        as_thief = settled(mine, True, is_cheese, paws)
        staying = stealing = 0.0
        for stole, weight in ((True, rival_steals), (False, 1 - rival_steals)):
            if weight:
                rival = settled(theirs, stole, is_cheese, paws)
                left = cheese + (self._players - 1 if returns and stole and theirs else 0)
                staying += weight * self.chance(left, cats, mine, rival, wait)
                stealing += weight * self.chance(left + (returns and mine > 0), cats, as_thief, rival, wait)
        return staying, stealing


def _best(odds: float, on_cheese: tuple[float, float], on_cat: tuple[float, float], knows_card: bool) -> float:
    if knows_card:
        return odds * max(on_cheese) + (1 - odds) * max(on_cat)
    return max(odds * on_cheese[0] + (1 - odds) * on_cat[0], odds * on_cheese[1] + (1 - odds) * on_cat[1])
