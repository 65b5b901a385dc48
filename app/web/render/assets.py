"""Static files, bundled and compressed once at start, and named by their content so that browsers keep them."""

import gzip
import hashlib
import mimetypes
from dataclasses import dataclass
from pathlib import Path

from app.domain.games.registry import GAMES
from app.folders import game_folder, shipped

HTMX_PATH = "htmx.org@4.0.1/dist/htmx.min.js"
HTMX_INTEGRITY = "sha384-Qp9rdC8H7EqOoX+nR0P3RPG2Noji+qdwJlGpfzwQJsfOpp3sGwIdSP9xO3+UlEhn"
FONT_PATH = "vazirmatn@33.0.3/fonts/webfonts/Vazirmatn%5Bwght%5D.woff2"

# Python's own table. The module's functions also read the Windows registry, where a script can be `text/plain`.
_MEDIA_TYPES = mimetypes.MimeTypes()

# The typeface's own metrics set text too high in a button.
_FONT_FACE = """@font-face {{
  font-family: Vazirmatn; src: url({}) format("woff2"); font-weight: 100 900; font-display: swap;
  ascent-override: 106%; descent-override: 42%;
}}
"""


@dataclass(frozen=True)
class Asset:
    media_type: str
    plain: bytes
    gzipped: bytes


class Assets:
    def __init__(self, cdn: str | None) -> None:
        self._by_address: dict[str, Asset] = {}
        self._addresses: dict[str, str] = {}
        folder = shipped("static")
        games = {game: game_folder("static", game) for game in GAMES}
        font_face = _FONT_FACE.format(f"{cdn}/{FONT_PATH}") if cdn else ""
        self._add("site.css", font_face.encode() + _joined("*.css", folder / "css", *games.values()))
        scripts = _joined("*.js", folder / "js", *games.values())
        self._add("site.js", b'"use strict";\n(() => {\n' + scripts + b"takeOverThePage();\n})();\n")
        for file in (*folder.glob("*.js"), *sorted((folder / "images").iterdir())):
            self._add(file.name, file.read_bytes())
        for game, own in games.items():
            # A new game has the site's preview until `make pictures` has drawn its own.
            preview = next(own.glob("preview.jpg"), folder / "images" / "preview.jpg")
            self._add(f"preview-{game}.jpg", preview.read_bytes())

    def address(self, name: str) -> str:
        return self._addresses[name]

    def find(self, address: str) -> Asset | None:
        return self._by_address.get(address)

    def _add(self, name: str, content: bytes) -> None:
        stem, _, extension = name.rpartition(".")
        address = f"{stem}.{hashlib.sha256(content).hexdigest()[:12]}.{extension}"
        media_type = _MEDIA_TYPES.guess_type(name)[0] or "application/octet-stream"
        self._addresses[name] = address
        self._by_address[address] = Asset(media_type, content, gzip.compress(content, mtime=0))


def _joined(pattern: str, *folders: Path) -> bytes:
    return b"\n".join(part.read_bytes() for folder in folders for part in sorted(folder.glob(pattern)))
