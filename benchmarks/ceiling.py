"""The best that anyone can do against card counters whose tips are coin tosses: `python -m benchmarks.ceiling`.

It is exact backward induction under the default rules, with a tie shared among the leaders. It takes a few minutes
and about 2 GB.
"""

from functools import cache


@cache
def best(cheese: int, cats: int, held: tuple[int, ...], informer: int) -> float:
    """Seat 0's share of the win. The others steal on the count, or on the card when they have seen it."""
    if held[0] < 0:
        return 0.0
    if not cheese or not cats:
        return (held[0] == max(held)) / held.count(max(held))

    def after(is_cheese: bool, i_steal: bool) -> float:
        steals = [is_cheese if seat == informer else cheese > cats and pile > 0 for seat, pile in enumerate(held)]
        steals[0] = i_steal
        piles = tuple(pile + stole * (1 if is_cheese else -1) for pile, stole in zip(held, steals, strict=True))
        left = (cheese - 1, cats) if is_cheese else (cheese + sum(steals), cats - 1)
        return best(*left, piles, (informer + 1) % len(held))

    odds = cheese / (cheese + cats)
    on_cheese, on_cat = ([after(card, steal) for steal in (False, True)] for card in (True, False))
    if informer == 0:
        return odds * max(on_cheese) + (1 - odds) * max(on_cat)
    return max(odds * good + (1 - odds) * bad for good, bad in zip(on_cheese, on_cat, strict=True))


if __name__ == "__main__":
    for seats in (2, 4):
        print(
            seats, "seats:", round(sum(best(11 - seats, 10, (1,) * seats, first) for first in range(seats)) / seats, 3)
        )
