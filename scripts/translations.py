"""Brings each Persian catalogue in line with the sentences in use: `make translations`.

A sentence that only games use is in each of those games' catalogues, and any other is in the site's.
"""

from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from app.domain.commands import Reaction
from app.domain.games.registry import GAMES
from app.domain.seating.bots import BOT_NAMES
from app.folders import game_folder, shipped
from app.web.render.languages import catalogue_file

Sentence = str | tuple[str, ...]
"""With its plural, if it has one."""

_METHODS = [("games/**", "ignore"), ("**.py", "python"), ("**.html", "jinja2")]
_OPTIONS = {"**.html": {"silent": "false"}}


def sentences_in_use() -> dict[str | None, set[Sentence]]:
    """By game. None is the site."""
    site = _found_in(Path(__file__).parents[1] / "app") | _found_in(shipped("templates"))
    site |= {*BOT_NAMES, *(reaction.words for reaction in Reaction)}
    return {None: site, **{game: _found_in(game_folder("templates", game)) - site for game in GAMES}}


def catalogue(game: str | None) -> Catalog:
    file = catalogue_file("fa", game)
    if not file.exists():
        return Catalog("fa")
    with file.open("rb") as source:
        return read_po(source)


def _found_in(folder: Path) -> set[Sentence]:
    found = (message for _, _, message, _, _ in extract_from_dir(folder, _METHODS, _OPTIONS))
    return {message if isinstance(message, str) else message[:2] for message in found}


def main() -> None:
    in_use, header = sentences_in_use(), catalogue(None)
    known = {message.id: message.string for game in in_use for message in catalogue(game) if message.id}
    for game, sentences in in_use.items():
        fresh = Catalog("fa", header_comment=header.header_comment, fuzzy=False)
        fresh.mime_headers = header.mime_headers
        fresh.msgid_bugs_address = ""
        for sentence in sentences:
            fresh.add(sentence, known.get(sentence))
        with catalogue_file("fa", game).open("wb") as file:
            write_po(file, fresh, width=0, sort_output=True)


if __name__ == "__main__":
    main()
