"""Where the files that ship beside the code are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent


def shipped(name: str) -> Path:
    """A wheel has `templates`, `static` and `migrations` inside the package; a checkout has them one level up."""
    inside = _PACKAGE / name
    return inside if inside.is_dir() else _PACKAGE.parent / name
