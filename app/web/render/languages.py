"""The site's languages: their catalogues and their digits."""

import gettext
import io
import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from babel import Locale
from babel.lists import format_list
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from markupsafe import Markup, escape

from app.domain.games.registry import GAMES
from app.folders import game_folder

CODES = ("en", "fa")

# Babel gives Latin digits for Persian.
_DIGITS = {"fa": "۰۱۲۳۴۵۶۷۸۹"}
# Alone, a Persian zero looks like a full stop.
_ZERO = {"fa": "صفر"}
# And beside a digit, a middle dot looks like a zero.
_SEPARATOR = {"fa": "، "}
# Persian borrows names and nouns from English, and none of these.
_ENGLISH_GRAMMAR = re.compile(
    r"\b(i|you|he|she|it|we|they|me|my|your|the|a|an|is|are|was|to|of|and|for|in|this|that|please|thanks)\b", re.I
)
_LEFT_TO_RIGHT, _FIRST_STRONG, _END_ISOLATE = "\u2066", "\u2068", "\u2069"


class Language:
    def __init__(self, code: str) -> None:
        self.code = code
        self.direction = Locale.parse(code).text_direction
        self.separator = _SEPARATOR.get(code, " · ")
        self._digits = str.maketrans("0123456789", _DIGITS.get(code, "0123456789"))
        self._catalogue = _catalogue(code)
        self._sentence = cache(lambda message: Markup(self._catalogue.gettext(message)))

    def gettext(self, message: str, /, **facts: object) -> str:
        return self._catalogue.gettext(message) % self._written(facts)

    def html(self, message: str, /, **facts: object) -> Markup:
        """Like `gettext`, for templates. Facts are escaped, so users' text stays text."""
        return self._filled(self._sentence(message), facts) if facts else self._sentence(message)

    def html_plural(self, singular: str, plural: str, num: int, /, **facts: object) -> Markup:
        return self._filled(self._catalogue.ngettext(singular, plural, num), {"num": num, **facts})

    def digits(self, text: object) -> str:
        return str(text).translate(self._digits)

    def number(self, value: int) -> str:
        return self.signed(value) if value <= 0 else self.digits(value)

    def signed(self, value: int) -> str:
        """Isolated, so that the sign stays left of its digits in a right-to-left sentence."""
        if value == 0:
            return _ZERO.get(self.code, "0")
        return f"{_LEFT_TO_RIGHT}{'+' if value > 0 else '−'}{self.digits(abs(value))}{_END_ISOLATE}"

    def direction_of(self, text: str) -> str:
        """A browser goes by the first letter, and so turns round a Persian line that begins with a Latin name."""
        kinds = [{unicodedata.bidirectional(letter) for letter in word} for word in text.split()]
        persian, latin = (sum(bool(word & own) for word in kinds) for own in ({"R", "AL"}, {"L"}))
        if not persian:
            return "ltr" if latin else self.direction
        if latin <= persian:
            return "rtl"
        # Among Persian readers two Latin words are most often a name, such as Google Meet.
        is_english = _ENGLISH_GRAMMAR.search(text) or (self.direction == "ltr" and not text.split()[1].istitle())
        return "ltr" if is_english else "rtl"

    def listed(self, items: Iterable[str]) -> Markup:
        texts = [escape(item) for item in items]
        return Markup(_list_pattern(self.code, len(texts)).format(*texts))

    def _filled(self, sentence: str, facts: dict[str, object]) -> Markup:
        escaped = {name: self.number(fact) if isinstance(fact, int) else escape(fact) for name, fact in facts.items()}
        return Markup(str(sentence) % escaped)

    def _written(self, facts: dict[str, object]) -> dict[str, Any]:
        return {name: self.number(fact) if isinstance(fact, int) else fact for name, fact in facts.items()}


def translatable(message: str) -> str:
    """Marks a sentence for the catalogue, as `_`. It is translated once the reader is known."""
    return message


def isolated(text: str) -> str:
    """What <bdi> does, for places that take no markup."""
    return f"{_FIRST_STRONG}{text}{_END_ISOLATE}"


@cache
def language(code: str) -> Language:
    return Language(code)


@cache
def _list_pattern(code: str, length: int) -> str:
    slots = ["{}"] * length
    if code == "fa" and length > 2:
        # Babel follows English in putting a comma before the last "and". Persian does not.
        slots = ["، ".join(slots[:-1]), slots[-1]]
    return format_list(slots, locale=code)


def catalogue_file(code: str, game: str | None) -> Path:
    """The site's own sentences, or those that only this game uses."""
    return (game_folder("templates", game) if game else Path(__file__).parents[2] / "locales") / f"{code}.po"


def _catalogue(code: str) -> gettext.NullTranslations:
    """Compiled in memory, so that there is no build step and no compiled copy to go stale."""
    if code == "en":
        return gettext.NullTranslations()
    site, *games = (_compiled(catalogue_file(code, game)) for game in (None, *GAMES))
    for game in games:
        site.add_fallback(game)
    return site


def _compiled(source: Path) -> gettext.GNUTranslations:
    compiled = io.BytesIO()
    write_mo(compiled, read_po(io.BytesIO(source.read_bytes())))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)
