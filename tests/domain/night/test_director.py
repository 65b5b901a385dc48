"""Which table the show is at."""

from dataclasses import replace

from app.domain.games.contract import Result
from app.domain.views.activity import TableSummary
from app.domain.views.director import Spotlight, direct

WIDE, CLOSE = (
    TableSummary(code, 1, "", "playing", 1, (), (), scores, None) for code, scores in (("a", (5, 1)), ("b", (2, 2)))
)


def follow(*moments):
    spotlight, codes = Spotlight(), []
    for second, tables in moments:
        spotlight = direct(spotlight, tables, 1000 * second)
        codes.append(spotlight.code)
    return "".join(codes)


def test_it_prefers_the_closest_match_and_stays_long_enough_to_follow():
    swapped = [replace(WIDE, scores=(5, 5)), replace(CLOSE, scores=(2, 5))]
    assert follow((0, [WIDE, CLOSE]), (20, swapped), (44, swapped), (46, swapped)) == "bbba"


def test_it_turns_to_a_knock_out_but_not_in_the_middle_of_a_reveal():
    both = [replace(WIDE, out=frozenset({1}), reveals=1), replace(CLOSE, reveals=1)]
    assert follow((0, [WIDE, CLOSE]), (20, both), (26, both), (28, both)) == "bbba"


def test_it_shows_an_ending_elsewhere_to_its_end_and_then_goes_on():
    ended = [replace(WIDE, status="finished", result=Result((0,), (5, 1))), CLOSE]
    assert follow((0, [WIDE, CLOSE]), (20, ended), (30, ended), (37, ended)) == "baab"
