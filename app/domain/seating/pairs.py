"""Pairing people off for a game of two."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count

from app.domain.match.occupant import MemberId
from app.domain.model.group import Member
from app.domain.model.programme import Dealt

Pairs = list[list[MemberId]]
Meetings = Counter[frozenset[MemberId]]
"""How often each pair has met, and each person alone has met a bot."""

# Enough to be exact for some 16 people. More than that can always be paired afresh long before it runs out.
_STEPS = 3000
# So few can be paired, round after round, into a corner from which some must meet again.
_FEW_ENOUGH_TO_LOOK_AHEAD = 8


def pair_off(ranked: Sequence[Member], past: Sequence[Dealt]) -> Pairs:
    met: Meetings = Counter(frozenset(table) for deal in past for table in deal.tables if len(table) <= 2)
    on_phone = Counter(member.phone for member in ranked)
    settled = _keeping_phones([one for one in ranked if on_phone[one.phone] % 2 == 0], met)
    rest = [one for one in ranked if on_phone[one.phone] % 2]
    if len(rest) % 2 == 0:
        return settled + _keeping_phones(rest, met)
    fewest = min(met[frozenset([one.id])] for one in rest)
    options = []
    for alone in (one for one in reversed(rest) if met[frozenset([one.id])] == fewest):
        options.append(pairs := [*_keeping_phones([one for one in rest if one is not alone], met), [alone.id]])
        if _repeats(pairs[:-1], met) == 0 and _leaves_a_way_on(pairs, met):
            return settled + pairs
    return settled + min(options, key=lambda pairs: _repeats(pairs, met))


def _keeping_phones(ranked: Sequence[Member], met: Meetings) -> Pairs:
    """A phone's people play each other, and only an odd one out meets someone else."""
    pairs: Pairs = []
    for phone in dict.fromkeys(member.phone for member in ranked):
        own = [member.id for member in ranked if member.phone == phone]
        choices = [[one for one in own if one != odd] for odd in own] if len(own) % 2 else [own]
        pairs += min((_freshest(inside, met) for inside in choices), key=lambda some: _repeats(some, met))
    paired = {member for pair in pairs for member in pair}
    return pairs + _freshest([member.id for member in ranked if member.id not in paired], met)


def _freshest(ranked: Sequence[MemberId], met: Meetings) -> Pairs:
    """With the fewest repeats."""
    for repeats in count():
        found = _pairings(ranked, met, repeats)
        if (nearest := next(found, None)) is not None:
            is_fine = repeats or _leaves_a_way_on(nearest, met)
            return nearest if is_fine else next((other for other in found if _leaves_a_way_on(other, met)), nearest)
    raise AssertionError


def _pairings(ranked: Sequence[MemberId], met: Meetings, repeats: int) -> Iterator[Pairs]:
    """Those with at most so many repeats, beginning with the one that pairs neighbours."""
    dead_ends: set[tuple[tuple[MemberId, ...], int]] = set()

    def search(left: tuple[MemberId, ...], allowed: int) -> Iterator[Pairs]:
        if not left:
            yield []
        elif (left, allowed) not in dead_ends and len(dead_ends) < _STEPS:
            is_dead_end = True
            for at, partner in enumerate(left[1:], 1):
                if (cost := met[frozenset((left[0], partner))]) <= allowed:
                    for others in search(left[1:at] + left[at + 1 :], allowed - cost):
                        is_dead_end = False
                        yield [[left[0], partner], *others]
            if is_dead_end:
                dead_ends.add((left, allowed))

    return search(tuple(ranked), repeats)


def _leaves_a_way_on(pairs: Pairs, met: Meetings) -> bool:
    """Whether the same people could then be paired once more with no repeat."""
    people = [member for pair in pairs for member in pair]
    if not 2 < len(people) <= _FEW_ENOUGH_TO_LOOK_AHEAD:
        return True
    then = met + Counter(map(frozenset, pairs))
    rests = [[one for one in people if one != alone] for alone in people if not then[frozenset([alone])]]
    return any(next(_pairings(rest, then, 0), None) for rest in (rests if len(people) % 2 else [people]))


def _repeats(pairs: Pairs, met: Meetings) -> int:
    return sum(met[frozenset(pair)] for pair in pairs)
