"""One room in memory, and those who follow it."""

import asyncio
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import Any

from app.domain.room.chat import SILENCE, Talk
from app.domain.room.state import Room
from app.domain.views.builder import Scene
from app.domain.views.room_view import ClosedDoor, RoomView
from app.store.chat import Seen

Share = Callable[[Hashable, Callable[[Any], Any], Any], Any]
Watcher = Callable[[], None]

# A crowd is told a few at a time, so that the players' next move is read and committed between those.
_STRANGERS_AT_ONCE = 8
_MOST_SHARED = 256


class LiveRoom:
    def __init__(self, room: Room) -> None:
        self.room = room
        self.talk = SILENCE
        self.stirs = 0
        self.seen: list[Seen] = []
        self.line = asyncio.Lock()
        self._call_soon = asyncio.get_running_loop().call_soon
        self._scene: Scene | None = None
        self._scene_is_current = False
        self._shared: dict[Hashable, Any] = {}
        self._members: set[Watcher] = set()
        self._strangers: set[Watcher] = set()
        self._untold: list[Watcher] = []
        self._members_behind = self._strangers_behind = self._telling = False

    @property
    def is_watched(self) -> bool:
        return bool(self._members or self._strangers)

    def view_for(self, key: str | None, on_tv: bool = False) -> RoomView | ClosedDoor:
        if self._scene is None or not self._scene_is_current:
            self._scene, self._scene_is_current = Scene(self.room, self.talk, self._scene), True
        return self._scene.view_for(key, on_tv)

    def shared(self, key: Hashable, work: Callable[[Any], Any], given: object) -> Any:
        """Does `work(given)` once for all who ask with this key, until the room next changes."""
        result = self._shared.get(key)
        if result is None:
            if len(self._shared) >= _MOST_SHARED:
                self._shared.clear()
            result = self._shared[key] = work(given)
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
    def watched_by(self, watcher: Watcher, is_member: bool) -> Iterator[None]:
        """It is called soon after each change, or once for several."""
        watchers = self._members if is_member else self._strangers
        watchers.add(watcher)
        try:
            yield
        finally:
            watchers.discard(watcher)
            if not self.is_watched:
                # A room stays in memory for a while after everyone has left. Its rendered pages need not.
                self._scene, self._shared = None, {}

    def _changed(self) -> None:
        self._scene_is_current, self._shared = False, {}
        self._members_behind = self._strangers_behind = True
        if not self._telling:
            self._telling = True
            self._call_soon(self._tell)

    def _tell(self) -> None:
        if self._strangers_behind and not self._untold:
            self._untold, self._strangers_behind = list(self._strangers), False
        watchers = [*(self._members if self._members_behind else ()), *self._untold[-_STRANGERS_AT_ONCE:]]
        del self._untold[-_STRANGERS_AT_ONCE:]
        self._members_behind = False
        self._telling = bool(self._untold or self._strangers_behind)
        if self._telling:
            self._call_soon(self._tell)
        for watcher in watchers:
            watcher()
