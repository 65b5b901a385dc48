"""One room in memory, and those who follow it."""

import asyncio
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from app.domain.room import Room
from app.domain.talk import SILENCE, Talk
from app.domain.views import Scene
from app.store.talk import Seen

Shared = TypeVar("Shared")

# A crowd is woken a few at a time, so that the players' next move is read and committed between those.
_STRANGERS_AT_ONCE = 8


class LiveRoom:
    def __init__(self, room: Room) -> None:
        self.room = room
        self.talk = SILENCE
        self.stirs = 0
        self.seen: list[Seen] = []
        self.line = asyncio.Lock()
        self._scene: Scene | None = None
        self._scene_is_current = False
        self._shared: dict[Hashable, Any] = {}
        self._members: set[asyncio.Event] = set()
        self._strangers: set[asyncio.Event] = set()
        self._unwoken: list[asyncio.Event] = []
        self._changed_meanwhile = False

    @property
    def is_watched(self) -> bool:
        return bool(self._members or self._strangers)

    @property
    def scene(self) -> Scene:
        if self._scene is None or not self._scene_is_current:
            self._scene, self._scene_is_current = Scene(self.room, self.talk, self._scene), True
        return self._scene

    def shared(self, key: Hashable, work: Callable[[], Shared]) -> Shared:
        """Does `work` once for all who ask with this key, until the room next changes."""
        if key not in self._shared:
            self._shared[key] = work()
        result: Shared = self._shared[key]
        return result

    def move_to(self, room: Room) -> None:
        if room.version > self.room.version:
            self.room = room
            self._changed()

    def hear(self, talk: Talk) -> None:
        if talk != self.talk:
            self.talk = talk
            self._changed()

    @contextmanager
    def watcher(self, is_member: bool) -> Iterator[asyncio.Event]:
        """A flag that is set now and after each change. It is no queue, so a slow reader skips to the newest."""
        dirty, watchers = asyncio.Event(), self._members if is_member else self._strangers
        dirty.set()
        watchers.add(dirty)
        try:
            yield dirty
        finally:
            watchers.discard(dirty)

    def _changed(self) -> None:
        self._scene_is_current, self._shared = False, {}
        for dirty in self._members:
            dirty.set()
        self._changed_meanwhile = True
        if not self._unwoken:
            self._wake_strangers()

    def _wake_strangers(self) -> None:
        if not self._unwoken:
            self._unwoken, self._changed_meanwhile = list(self._strangers), False
        for dirty in self._unwoken[-_STRANGERS_AT_ONCE:]:
            dirty.set()
        del self._unwoken[-_STRANGERS_AT_ONCE:]
        if not self._unwoken and self._changed_meanwhile:
            self._unwoken, self._changed_meanwhile = list(self._strangers), False
        if self._unwoken:
            asyncio.get_running_loop().call_soon(self._wake_strangers)
