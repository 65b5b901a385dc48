"""Text that people type: names, room codes and invitations."""

import re
import unicodedata
from urllib.parse import unquote

from app.domain.errors import Code, Refusal

MAX_NAME_LENGTH = 32
CODE_DIGITS = 9
INVITATION_LETTERS = 32

# The half-space shapes Persian words, and the joiner and the tag letters build emoji. Other format characters,
# such as direction overrides, could rearrange the sentence around a name.
_KEPT_FORMAT = re.compile("[\u200c\u200d\U000e0020-\U000e007f]")
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
# The tatweel, and the marks of vowels, the madda and the hamza, which people type or leave out as they please.
_OPTIONAL_IN_PERSIAN = re.compile("[\u0640\u064b-\u065f\u0670]")
_FORMS = {"ا": "ٱٲٳ", "ه": "ةەہۃھ", "ی": "يىےېۍ", "ک": "كڪ"}
# Names are compared in lower case, so a letter stands for the Latin one that its capital looks like.
_CYRILLIC = str.maketrans("авекмнорстухѕіјһԁԛԝүѵӏ", "abekmhopctyxsijhdqwyvl")
_GREEK = str.maketrans("αβεζηικμνορτυχϳ", "abezhikmnoptyxj")
_LOOK_ALIKES = {ord(form): letter for letter, forms in _FORMS.items() for form in forms} | _CYRILLIC | _GREEK
_GREEK_AMONG_LATIN = str.maketrans("ηνυγωϲϹ", "nvuywcC")
_PRIVATE_LINK = re.compile(r"/me/private/(?P<device>[0-9a-f]{32})|/r/[0-9]{9}/pass/[\w-]{32}")
_GAP = r"[\s.,_\-\u2010-\u2015\u2212\u060c\u066b\u066c\u0640]"
# The surest way of writing a code comes first: in a link, whole or in threes, and in any grouping.
_CODES = (
    re.compile(rf"(?<=/r/)[0-9]{{{CODE_DIGITS}}}(?![0-9])"),
    re.compile(rf"(?<![0-9])(?=([0-9]{{{CODE_DIGITS}}}|[0-9]{{3}}(?:{_GAP}+[0-9]{{3}}){{2}})(?![0-9]))"),
    re.compile(rf"[0-9]+(?:{_GAP}+[0-9]+)*"),
)


def clean_text(typed: str) -> str:
    """One line, as typed, without the characters that could disturb a page, a log or a database."""
    kept = "".join(
        character
        for character in " ".join(typed.split())
        if unicodedata.category(character) not in ("Cc", "Cf", "Cs") or _KEPT_FORMAT.match(character)
    )
    return " ".join(kept.split()) if any(map(_visible, kept)) else ""


def text_for_others(typed: str) -> str:
    """Whoever opens a private link, for a device or for a guest's seat, becomes that person."""
    if _PRIVATE_LINK.search(_as_pasted(text := clean_text(typed))):
        raise Refusal(Code.INVALID, "private_link")
    return text


def clean_name(typed: str) -> str:
    name = clean_text(typed)
    if not name:
        raise Refusal(Code.INVALID, "name_empty")
    if len(name) > MAX_NAME_LENGTH:
        raise Refusal(Code.INVALID, "name_long", limit=MAX_NAME_LENGTH)
    return name


def name_key(name: str) -> str:
    """Equal for names that friends at one table could not tell apart."""
    if re.search("[A-Za-z]", name):
        name = name.translate(_GREEK_AMONG_LATIN)
    letters = _OPTIONAL_IN_PERSIAN.sub("", _ascii_digits(unicodedata.normalize("NFKD", name)))
    folded = unicodedata.normalize("NFC", letters.casefold().translate(_LOOK_ALIKES))
    # In many other scripts the marks are part of the spelling.
    return "".join(c for c in folded if _visible(c) or (unicodedata.category(c)[0] == "M" and "\u0900" <= c < "\ufe00"))


def room_code(typed: str) -> str:
    """The nine digits in a typed code or a pasted link, in any script and any grouping."""
    text = "".join(c for c in _ascii_digits(typed) if unicodedata.category(c) != "Cf")
    for pattern in _CODES:
        codes = {code for found in pattern.findall(text) if len(code := re.sub(_GAP, "", found)) == CODE_DIGITS}
        if len(codes) > 1:
            raise Refusal(Code.NO_SUCH_ROOM, "two_codes")
        if codes:
            return codes.pop()
    raise Refusal(Code.NO_SUCH_ROOM, "code_shape")


def private_secret(typed: str) -> str | None:
    """The secret in a pasted link that adds a device."""
    found = _PRIVATE_LINK.search(_as_pasted(typed))
    return found["device"] if found else None


def invitation_secret(typed: str) -> str | None:
    """The secret in a pasted invitation, whatever a messenger or a keyboard has done to it or put around it."""
    found = re.search(rf"[0-9a-f]{{{INVITATION_LETTERS}}}", _as_pasted(typed))
    return found[0] if found else None


def _as_pasted(typed: str) -> str:
    """A messenger may wrap a link in one of its own, or put invisible marks into it."""
    return "".join(c for c in _ascii_digits(unquote(typed)).lower() if c == " " or _visible(c))


def _visible(character: str) -> bool:
    category = unicodedata.category(character)
    # An emoji newer than this Python counts as unassigned.
    return (category[0] in "LNPS" or category in ("Cn", "Co")) and character not in _BLANK_LETTERS


def _ascii_digits(text: str) -> str:
    return "".join(str(unicodedata.decimal(c)) if c.isdecimal() else c for c in text)
