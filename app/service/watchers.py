"""Tells a room's open sockets that it has changed: its members at once, and a crowd a few at a time."""

import asyncio
from collections.abc import Callable

Watcher = Callable[[], None]

# The players' next move is read and committed between these batches.
_STRANGERS_AT_ONCE = 8


class Watchers:
    def __init__(self) -> None:
        self.members: set[Watcher] = set()
        self.strangers: set[Watcher] = set()
        self._strangers_behind = False
        self._telling: asyncio.Task[None] | None = None

    def __len__(self) -> int:
        return len(self.members) + len(self.strangers)

    def tell(self) -> None:
        is_crowd = len(self.strangers) > _STRANGERS_AT_ONCE
        for watcher in (*self.members, *(() if is_crowd else self.strangers)):
            watcher()
        self._strangers_behind = is_crowd
        if is_crowd and (self._telling is None or self._telling.done()):
            self._telling = asyncio.create_task(self._tell_crowd())

    async def _tell_crowd(self) -> None:
        while self._strangers_behind:
            self._strangers_behind = False
            for number, watcher in enumerate(list(self.strangers), 1):
                watcher()
                if number % _STRANGERS_AT_ONCE == 0:
                    await asyncio.sleep(0)
