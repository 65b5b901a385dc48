"""`dorehami` with deals and bots' whims that follow from a test's name, so that a failure can be seen again.

The draws are counted in files, which all of a test's processes share, so a restarted server repeats no deal.
"""

import os
from collections.abc import Mapping
from hashlib import shake_256
from pathlib import Path
from random import Random
from types import SimpleNamespace
from typing import Any
from unittest.mock import patch

FOLDER_VARIABLE = "TEST_DRAWS"
_STREAMS = ("deals", "whims")


def begin(name: str) -> None:
    for stream in _STREAMS:
        Path(os.environ[FOLDER_VARIABLE], stream).write_text(f"{name} {stream}")


def _draw(stream: str, size: int = 32) -> str:
    with Path(os.environ[FOLDER_VARIABLE], stream).open("a+b", buffering=0) as file:
        file.write(b".")
        length = file.tell()
        file.seek(0)
        return shake_256(file.read(length)).hexdigest(size)


def _sharing_compiled_templates(**options: Any) -> object:
    """Compiling them costs more than most tests."""
    from jinja2 import Environment, FileSystemBytecodeCache

    class ForEachLanguage(FileSystemBytecodeCache):
        """Jinja works out a filter of a constant as it compiles, and ours write in the reader's digits."""

        def get_bucket(self, environment: Any, name: str, filename: str | None, source: str) -> Any:
            return super().get_bucket(environment, f"{environment.globals['language'].code} {name}", filename, source)

    return Environment(**options, bytecode_cache=ForEachLanguage(os.environ[FOLDER_VARIABLE]))


_IN_THE_BOTS_PROCESS = {"app.service.scheduling.bot_pool.Random": lambda luck: Random(luck or _draw("whims"))}
STAND_INS = _IN_THE_BOTS_PROCESS | {
    "app.service.rooms.write_path.secrets": SimpleNamespace(token_hex=lambda size: _draw("deals", size)),
    "app.service.scheduling.sweeper.Random": lambda: Random(_draw("whims")),
    "app.web.render.templates.Environment": _sharing_compiled_templates,
}


def _install(stand_ins: Mapping[str, object]) -> None:
    for target, stand_in in stand_ins.items():
        patch(target, stand_in).start()


if __name__ == "__main__":
    from app.cli import cli

    _install(STAND_INS)
    cli(prog_name="dorehami")
elif __name__ == "__mp_main__":
    # Loading the rest of the app would hold up the low-priority bots' process, so `--workers` deals at random.
    _install(_IN_THE_BOTS_PROCESS)
