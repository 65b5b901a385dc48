"""What a deal promises, for 2 to 60 people."""

from collections import Counter
from functools import cache
from itertools import combinations
from math import ceil
from random import Random

import pytest

from app.domain.model.group import Member
from app.domain.model.programme import Dealt
from app.domain.seating.pairing import divide


def company(count, rng=None):
    """With `rng`, some are guests on others' phones."""
    people = []
    while len(people) < count:
        bringer = len(people) + 1
        guests = min(count - bringer, rng.choice([0, 0, 0, 1, 2, 3, 5])) if rng else 0
        people += [Member(bringer + at, "", 0, brought_by=bringer if at else None) for at in range(guests + 1)]
    return people


def evening(people, most, rounds, rng):
    """Each deal with those before it. Points are drawn at random."""
    past, points = [], Counter()
    for _ in range(rounds):
        places = {one.id: 1 + sum(other > points[one.id] for other in points.values()) for one in people}
        tables = divide(people, most, places, past, rng)
        yield tables, list(past)
        past.append(Dealt(0, tuple(map(tuple, tables))))
        points.update({one.id: rng.choice([0, 50, 100]) for one in people})


def met_in(past):
    return Counter(frozenset(table) for deal in past for table in deal.tables)


@pytest.mark.parametrize("most", [2, 6])
@pytest.mark.parametrize("with_guests", [False, True])
def test_everyone_has_one_seat_at_the_fewest_even_tables(most, with_guests):
    for count in range(2, 61):
        people = company(count, Random(count) if with_guests else None)
        for tables, _ in evening(people, most, 3, Random(count)):
            assert sorted(member for table in tables for member in table) == [one.id for one in people]
            assert len(tables) == ceil(count / most)
            assert max(map(len, tables)) - min(map(len, tables)) <= 1


def test_the_bot_goes_round_and_no_pair_meets_again_while_that_can_be_avoided():
    for count in range(2, 61):
        people = company(count)
        for tables, past in evening(people, 2, 12 if count < 20 or count > 57 else 5, Random(count)):
            met = met_in(past)
            with_bot = {one.id: met[frozenset([one.id])] for one in people}
            due = [member for member, times in with_bot.items() if times == min(with_bot.values())]
            assert all(table[0] in due for table in tables if len(table) == 1)

            @cache
            def can_pair(left, met=met):
                first, others = left[:1], left[1:]
                fresh = (one for one in others if not met[frozenset((*first, one))])
                return not left or any(can_pair(tuple(rest for rest in others if rest != one)) for one in fresh)

            if any(met[frozenset(table)] for table in tables if len(table) == 2):
                choices = [tuple(one for one in with_bot if one != alone) for alone in (due if count % 2 else [None])]
                assert not any(map(can_pair, choices)), (count, len(past))


@pytest.mark.parametrize("count", [5, 6])
def test_five_or_six_people_meet_everyone_in_five_deals(count):
    for seed in range(40):
        tables = [frozenset(one) for deal, _ in evening(company(count), 2, 5, Random(seed)) for one in deal]
        assert len(set(tables)) == len(tables) == 15


def test_no_larger_table_is_as_it_was():
    for count in range(7, 61):
        places = {member: member for member in range(1, count + 1)}
        before = divide(company(count), 6, places, [], Random(count))
        after = divide(company(count), 6, places, [Dealt(0, tuple(map(tuple, before)))], Random(count))
        assert not set(map(frozenset, before)) & set(map(frozenset, after))
        assert all(max(table) - min(table) <= 12 for table in after)


@pytest.mark.parametrize("most", [2, 6])
def test_leaders_meet_leaders(most):
    for count in range(2, 61):
        order = Random(count).sample(range(1, count + 1), count)
        tables = divide(company(count), most, {member: order.index(member) for member in order}, [], Random(1))
        assert [member for table in tables for member in sorted(table, key=order.index)] == order


def test_a_phone_sits_at_as_few_tables_as_it_can():
    @cache
    def fewest(phones, room):
        """By trying every way of seating each phone at one table, or cutting it."""
        if not phones:
            return 0
        ways = ((at, take) for at in range(len(room)) for take in range(1, min(room[at], phones[0]) + 1))
        return 1 + min(
            fewest(
                (phones[0] - take, *phones[1:]) if take < phones[0] else phones[1:],
                tuple(sorted((*room[:at], room[at] - take, *room[at + 1 :]))),
            )
            for at, take in ways
        )

    for count in range(2, 61):
        people = company(count, Random(count))
        phone = {one.id: one.phone for one in people}
        sizes = Counter(phone.values())
        for tables, _ in evening(people, 2, 3, Random(count)):
            used = Counter(one for table in tables for one in {phone[member] for member in table})
            assert used == {one: ceil(size / 2) for one, size in sizes.items()}
        for tables, _ in evening(people, 6, 3, Random(count)) if count <= 30 else ():
            used = sum(len({phone[member] for member in table}) for table in tables)
            assert used == fewest(tuple(sorted(sizes.values(), reverse=True)), tuple(sorted(map(len, tables))))


@pytest.mark.parametrize(("count", "most"), [(5, 2), (8, 6)])
def test_the_order_of_joining_decides_nothing(count, most):
    deals = [divide(company(count), most, {}, [], Random(seed)) for seed in range(1500)]
    together = Counter(pair for deal in deals for table in deal for pair in combinations(sorted(table), 2))
    first = Counter(deal[0][0] for deal in deals)
    assert min(together.values()) > 0.75 * max(together.values())
    assert min(first.values()) > 0.7 * max(first.values())
