"""Dividing people among tables."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from random import Random

from app.domain.match.occupant import MemberId
from app.domain.model.group import Member

_ORDERS_TRIED = 30


def divide(people: Sequence[Member], most: int, leaders: Sequence[MemberId], rng: Random) -> list[list[MemberId]]:
    """Into the fewest even tables: leaders first, and the rest by chance. A phone stays together if it can."""
    tables = ceil(len(people) / most)
    cuts = [ceil(len(people) * number / tables) for number in range(tables + 1)]
    places = {member: place for place, member in enumerate(leaders)}

    def order() -> list[Member]:
        ranked = sorted(rng.sample(people, len(people)), key=lambda member: places.get(member.id, len(places)))
        first_on_phone = {member.phone: place for place, member in reversed(list(enumerate(ranked)))}
        return sorted(ranked, key=lambda member: first_on_phone[member.phone])

    def phones_parted(dealt: list[Member]) -> int:
        return sum(dealt[cut - 1].phone == dealt[cut].phone for cut in cuts[1:-1])

    tries = _ORDERS_TRIED if any(member.brought_by for member in people) else 1
    best = min((order() for _ in range(tries)), key=phones_parted)
    return [[member.id for member in best[start:end]] for start, end in pairwise(cuts)]
