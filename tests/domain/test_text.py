import pytest

from app.domain.errors import Refusal
from app.domain.text import clean_name, name_key, room_code


@pytest.mark.parametrize("name", ["علی‌رضا", "Sara!", "مریم ۲", "👩‍👩‍👧", "علي", "<b>&amp;", "❤️", "José"])
def test_a_name_is_kept_as_typed(name):
    assert clean_name(name) == name


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Sara \t Jan\n", "Sara Jan"),
        ("a\u202eb", "ab"),
        ("\u2067علی\u2069", "علی"),
        ("a\x00b", "ab"),
        ("a\ud800", "a"),
    ],
)
def test_what_could_disturb_a_page_or_a_database_is_dropped(typed, kept):
    assert clean_name(typed) == kept


@pytest.mark.parametrize(
    "typed", ["", "  ", "\u200c\u200d", "\u200b\ufeff", "\u3164", "\u2800", "\u064e", "\ufe0f", "x" * 33]
)
def test_an_invisible_or_overlong_name_is_refused(typed):
    with pytest.raises(Refusal, match="invalid"):
        clean_name(typed)


@pytest.mark.parametrize(
    ("one", "other"),
    [("علی", "علي"), ("کیان", "كيان"), ("علی‌رضا", "علی رضا"), ("مریم ۲", "مریم 2"), ("Sara", "SARA"), ("علـی", "عَلی"),
     ("José", "Jose\u0301"), ("آرش", "ارش"), ("أحمد", "احمد"), ("إلهه", "الهه"), ("ژالۀ", "ژاله"), ("فاطمة", "فاطمه"),
     ("رئوف", "ریوف"), ("ﺳﺎﺭﺍ", "سارا"), ("Sara", "S\u0430r\u0430"), ("KATE", "КАТЕ"), ("Anna", "ΑΝΝΑ"),
     ("David", "Da\u03bdid"), ("Zoë", "Z\u043e\u0451"), ("Νίκος", "νίκος"), ("Вера", "ВЕРА")],
)  # fmt: skip
def test_names_that_look_alike_count_as_one(one, other):
    assert name_key(one) == name_key(other)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Sara", "Sara!"),
        ("مریم", "مریم ۲"),
        ("🐭", "🐱"),
        ("राम", "रमा"),
        ("Nina", "Viva"),
        ("José", "Jose"),
        ("Майя", "Маия"),
    ],
)
def test_names_that_look_different_do_not(one, other):
    assert name_key(one) != name_key(other)


@pytest.mark.parametrize(
    "typed",
    [
        "123456789",
        "۱۲۳ ۴۵۶ ۷۸۹",
        "١٢٣-٤٥٦-٧٨٩",
        " 123.456.789 ",
        "\u200e123\u00a0456\u200c789\u200f",
        "１２３４５６７８９",
        "https://192.168.1.20:8000/r/123456789?lang=fa",
        "بیا بازی: http://example.test/games/r/123456789.",
        "کد اتاق: ۱۲۳،۴۵۶،۷۸۹",
    ],
)
def test_a_code_is_understood_however_it_is_typed(typed):
    assert room_code(typed) == "123456789"


@pytest.mark.parametrize("typed", ["", "12345678", "1234567890", "abcdefghi"])
def test_anything_but_nine_digits_is_no_code(typed):
    with pytest.raises(Refusal, match="no_such_room"):
        room_code(typed)


@pytest.mark.parametrize(
    "typed",
    [
        "at 9 the code is 123 456 789",
        "at 9, 123 456 789",
        "ساعت ۹ - ۱۲۳ ۴۵۶ ۷۸۹",
        "123456789 21:30",
        "call 987654321, then open example.org/r/123456789.",
    ],
)
def test_a_code_is_found_among_other_numbers(typed):
    assert room_code(typed) == "123456789"


@pytest.mark.parametrize("typed", ["123456789 or 987654321", "100 123 456 789", "/r/123456789 /r/987654321"])
def test_two_codes_are_not_guessed_between(typed):
    with pytest.raises(Refusal) as refused:
        room_code(typed)
    assert refused.value.cause == "two_codes"
