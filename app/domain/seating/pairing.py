"""Dividing people among the fewest tables, each with those near them in the standings.

Four things come before that, in this order. A phone's people sit at as few tables as they can, the bot goes round, no
pair of a game for two meets again, and no larger table is as it was.
"""

from collections.abc import Mapping, Sequence
from random import Random

from app.domain.match.occupant import MemberId
from app.domain.model.group import Member
from app.domain.model.programme import Dealt
from app.domain.seating.larger_tables import fill_tables
from app.domain.seating.pairs import pair_off


def divide(
    people: Sequence[Member], most: int, places: Mapping[MemberId, int], past: Sequence[Dealt], rng: Random
) -> list[list[MemberId]]:
    """The leaders' table is first. Chance settles whatever `places` leaves open, and the order at each table."""
    last = max(places.values(), default=0) + 1
    ranked = sorted(rng.sample(people, len(people)), key=lambda member: places.get(member.id, last))
    tables = pair_off(ranked, past) if most == 2 else fill_tables(ranked, most, past[-1].tables if past else ())
    rank = {member.id: place for place, member in enumerate(ranked)}
    tables.sort(key=lambda table: (len(table) == 1, min(map(rank.__getitem__, table))))
    return [rng.sample(table, len(table)) for table in tables]
