"""Tells a room's open sockets that it has changed: its players at once, and a crowd one at a time."""

import asyncio
from collections.abc import Callable, Collection

Watcher = Callable[[], None]

FEW_ENOUGH_TO_TELL_AT_ONCE = 8
# Choices come in bursts, and a large crowd can be told of several in one frame.
_LARGE_CROWD, _REST_SECONDS = 64, 0.3


class Watchers:
    def __init__(self, crowd_lock: asyncio.Lock) -> None:
        self._by_key: dict[str | None, set[Watcher]] = {}
        self._count = 0
        self._crowd_lock = crowd_lock
        """A party's rooms share one, so that their crowds together hold up a move no more than one does."""
        self._crowd_behind = False
        self._telling: asyncio.Task[None] | None = None

    def __len__(self) -> int:
        return self._count

    def add(self, key: str | None, watcher: Watcher) -> None:
        self._by_key.setdefault(key, set()).add(watcher)
        self._count += 1

    def remove(self, key: str | None, watcher: Watcher) -> None:
        self._by_key[key].remove(watcher)
        self._count -= 1
        if not self._by_key[key]:
            del self._by_key[key]

    def tell_only(self, keys: Collection[str | None]) -> None:
        for key in keys:
            for watcher in self._by_key.get(key, ()):
                watcher()

    def tell(self, players_keys: Callable[[], Collection[str]]) -> None:
        if self._count <= FEW_ENOUGH_TO_TELL_AT_ONCE:
            self.tell_only(self._by_key)
            return
        self.tell_only(players_keys())
        self.tell_one_by_one()

    def tell_one_by_one(self) -> None:
        self._crowd_behind = True
        if self._count and (self._telling is None or self._telling.done()):
            self._telling = asyncio.create_task(self._tell_crowd())

    async def _tell_crowd(self) -> None:
        """A player who is told again has nothing new to be sent."""
        while self._crowd_behind:
            self._crowd_behind = False
            # A move takes some ten turns of the event loop, and in each it waits for one spectator at most.
            for watcher in [one for some in self._by_key.values() for one in some]:
                async with self._crowd_lock:
                    watcher()
                    await asyncio.sleep(0)
            if self._count >= _LARGE_CROWD:
                await asyncio.sleep(_REST_SECONDS)
