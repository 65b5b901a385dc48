"""Where the files that ship beside the code are."""

from importlib.resources import files
from pathlib import Path
from typing import Literal

from app.domain.games.registry import PACKAGES

_PACKAGE = Path(__file__).parent


def shipped(name: str) -> Path:
    """A wheel has `templates`, `static` and `migrations` inside the package; a checkout has them one level up."""
    inside = _PACKAGE / name
    return inside if inside.is_dir() else _PACKAGE.parent / name


def game_folder(kind: Literal["templates", "static"], game: str) -> Path:
    """A game that is registered from outside this project has both folders inside its own package."""
    inside = Path(str(files(PACKAGES[game]))) / kind
    return inside if inside.is_dir() else shipped(kind) / "games" / game
