import hashlib
from collections import Counter

import pytest

from app.domain.match.chance import Draw, RecordedChance, commitment, shuffled
from tests.support.games import seed


def test_the_published_example_of_a_shuffle():
    assert shuffled(seed(0), "deck", "fedcba") == tuple("caefdb")


def test_the_commitment_is_the_hash_of_the_seed_bytes():
    assert commitment(seed(0)) == hashlib.sha256(bytes(32)).hexdigest()


def test_every_order_is_about_as_likely():
    orders = Counter(shuffled(seed(number), "deck", "abc") for number in range(6000))
    assert len(orders) == 6
    assert all(880 < count < 1120 for count in orders.values())


@pytest.mark.parametrize("draws", [[], [Draw("other", ("a", "b"))], [Draw("deck", ("a", "a"))]])
def test_a_logged_draw_must_fit_what_the_rules_ask_for(draws):
    with pytest.raises(ValueError, match="no draw that fits 'deck'"):
        RecordedChance(draws).shuffle("deck", "ab")
