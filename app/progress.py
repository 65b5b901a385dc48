"""What a long command is doing, on standard error. It writes whole lines, which read as well in a journal."""

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

EVERY_SECONDS = 5.0


@dataclass(eq=False)
class Progress:
    doing: str
    total: int | None
    done: int = 0

    def __str__(self) -> str:
        if self.total:
            return f"{self.doing}: {self.done:,} of {self.total:,}"
        return f"{self.doing}: {self.done:,}" if self.done else self.doing


_under_way: list[Progress] = []


@contextmanager
def progress(doing: str, total: int | None = None) -> Iterator[Progress]:
    """A block that ends soon says nothing. One inside another speaks for both, with the outer one's time."""
    own, has_ended = Progress(doing, total), threading.Event()
    # A thread, since a single statement may hold the command up for most of its time.
    speaker = None if _under_way else threading.Thread(target=_keep_telling, args=[has_ended], daemon=True)
    _under_way.append(own)
    try:
        if speaker:
            speaker.start()
        yield own
    finally:
        has_ended.set()
        if speaker:
            speaker.join()
        _under_way.remove(own)


def _keep_telling(has_ended: threading.Event) -> None:
    began = time.monotonic()
    while not has_ended.wait(EVERY_SECONDS):
        print(f"{_under_way[-1]} ({time.monotonic() - began:.0f} s)", file=sys.stderr, flush=True)
