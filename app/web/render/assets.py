"""What is shipped to browsers, and the hash that names this release of it."""

import hashlib
import re
from collections.abc import Iterable
from pathlib import Path

from app.domain.games.registry import GAMES
from app.folders import game_folder, shipped

HTMX_PATH = "htmx.org@4.0.1/dist/htmx.min.js"
HTMX_INTEGRITY = "sha384-Qp9rdC8H7EqOoX+nR0P3RPG2Noji+qdwJlGpfzwQJsfOpp3sGwIdSP9xO3+UlEhn"
FONT_PATH = "vazirmatn@33.0.3/fonts/webfonts/Vazirmatn%5Bwght%5D.woff2"

# It takes the place of a page's own `#connection`. Today's script sees `data-outdated` and picks its moment. A script
# from before releases had names puts the fragment into the page like any other, and the browser then reloads.
_RELOAD = '<div id="connection" data-outdated><meta http-equiv="refresh" content="0"></div>'

# The typeface's own metrics set text too high in a button.
_FONT_FACE = """@font-face {{
  font-family: Vazirmatn; src: url({}) format("woff2"); font-weight: 100 900; font-display: swap;
  ascent-override: 106%; descent-override: 42%;
}}
"""


class Assets:
    def __init__(self, cdn: str | None) -> None:
        self.folder = shipped("static")
        self.game_folders = {game: game_folder("static", game) for game in GAMES}
        self.game_scripts = [f"games/{game}/game.js" for game in self._games_with("game.js")]

        styled = (self.folder / "css", *self.game_folders.values())
        font_face = _FONT_FACE.format(f"{cdn}/{FONT_PATH}").encode() if cdn else b""
        files = [file for folder in styled for file in sorted(folder.glob("*.css"))]
        # A phone at a table is spared the rules of the TV, and of other pages such as replays and records.
        self.stylesheets = {
            name: font_face + _joined(file for file in files if not file.stem.endswith(left_out))
            for name, left_out in (("site", ("tv", "pages")), ("tv", "pages"), ("pages", "tv"))
        }
        templates = (shipped("templates"), *(game_folder("templates", game) for game in GAMES))
        self.release = _hash_of(font_face, self.folder, *self.game_folders.values(), *templates)

        # A new game has the site's preview until `make pictures` has drawn its own.
        undrawn = GAMES.keys() - self._games_with("preview.jpg")
        self._substitutes = {f"games/{game}/preview.jpg": "images/preview.jpg" for game in undrawn}

    def address(self, name: str) -> str:
        """Below `/static/`. It changes with the release, so browsers may keep the file for good."""
        return f"{self.release}/{self._substitutes.get(name, name)}"

    def reload_if_outdated(self, page_release: str | None) -> str:
        """What to add to a poll's answer."""
        return "" if page_release == self.release else _RELOAD

    def _games_with(self, name: str) -> list[str]:
        return [game for game, folder in self.game_folders.items() if (folder / name).exists()]


def _joined(files: Iterable[Path]) -> bytes:
    """Without comments, and without the spaces that are there only for their readers."""
    text = re.sub(rb"(?s)/\*.*?\*/", b"", b"\n".join(file.read_bytes() for file in files))
    return re.sub(rb"\s*([{};])\s*", rb"\1", text).replace(b";}", b"}")


def _hash_of(content: bytes, *folders: Path) -> str:
    digest = hashlib.sha256(content)
    for folder in folders:
        for file in sorted(filter(Path.is_file, folder.rglob("*"))):
            digest.update(file.relative_to(folder).as_posix().encode() + hashlib.sha256(file.read_bytes()).digest())
    return digest.hexdigest()[:12]
