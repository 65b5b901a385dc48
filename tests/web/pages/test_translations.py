import re

import pytest

from app.domain.errors import Code
from app.domain.games.registry import GAMES
from app.web.http.refusals import SENTENCES
from app.web.render.languages import language
from scripts.translations import catalogue, sentences_in_use

PERSIAN = [message for game in (None, *GAMES) for message in catalogue(game) if message.id]


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def test_each_catalogue_has_every_sentence_in_use_and_no_other():
    for game, in_use in sentences_in_use().items():
        assert in_use == {message.id for message in catalogue(game) if message.id}, "run `make translations`"


def test_games_that_share_a_sentence_translate_it_alike():
    assert len({(message.id, message.string) for message in PERSIAN}) == len({message.id for message in PERSIAN})


def test_every_sentence_is_translated_with_the_same_facts():
    for message in PERSIAN:
        assert not message.fuzzy, message.id
        facts = {fact for text in forms(message.id) for fact in re.findall(r"%\((\w+)\)s", text)} - {"num"}
        for text in forms(message.string):
            assert text, message.id
            assert set(re.findall(r"%\((\w+)\)s", text)) - {"num"} == facts, message.id


@pytest.mark.parametrize(
    ("fault", "pattern"),
    [
        ("an Arabic yeh or kaf", "[\u064a\u0649\u0643]"),
        ("a digit that is not Persian", "(?<![A-Za-z-])(?<![0-9])[0-9\u0660-\u0669]"),
        ("a full space after a verb's prefix", r"(^|\s)ن?می\s"),
        ("the formal you", "شما(?!ر)"),
        ("a hamza for the ezafe", "\u0647\u0654|\u06c0"),
        ("markup", "[<>&]"),
    ],
)
def test_our_persian_is_free_of(fault, pattern):
    assert not [text for message in PERSIAN for text in forms(message.string) if re.search(pattern, text)], fault


def test_every_refusal_has_a_sentence():
    assert {code for code, cause in SENTENCES if not cause} == set(Code)


def test_persian_numbers_keep_their_sign_on_the_left():
    assert language("fa").number(12) == "۱۲"
    assert language("fa").number(-2) == "\u2066−۲\u2069"


def test_lists_of_names():
    assert language("en").listed(["a", "b", "<c>"]) == "a, b, and &lt;c&gt;"
    assert language("fa").listed(["الف", "ب", "پ"]) == "الف، ب و پ"
