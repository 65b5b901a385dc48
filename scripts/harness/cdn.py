"""Copies of what pages load from the CDN, so that browser tests reach no other host."""

import shutil
import subprocess
import tarfile
import tempfile
import urllib.parse
import urllib.request
from contextlib import suppress
from functools import cache
from pathlib import Path

from app.config import Settings

CDN = Settings.model_fields["cdn"].default
_CACHE = Path(__file__).parents[2] / ".cache" / "cdn"


@cache
def cdn_file(path):
    """The file's bytes, or None. It comes from an earlier run, from npm where that is installed, or from the CDN."""
    kept = _CACHE / path
    if not kept.exists() and (content := _from_npm(path) or _from_cdn(path)):
        kept.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=kept.parent, delete=False) as partial:
            partial.write(content)
        Path(partial.name).replace(kept)
    return kept.read_bytes() if kept.exists() else None


def _from_npm(path):
    package, _, inside = urllib.parse.unquote(path).partition("/")
    if not shutil.which("npm"):
        return None
    with tempfile.TemporaryDirectory() as folder, suppress(subprocess.SubprocessError):
        subprocess.run(["npm", "pack", "--silent", package], cwd=folder, check=True, capture_output=True, timeout=120)
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as archive:
            return archive.extractfile(f"package/{inside}").read()
    return None


def _from_cdn(path):
    with suppress(OSError), urllib.request.urlopen(f"{CDN}/{path}", timeout=15) as response:
        return response.read()
    return None
