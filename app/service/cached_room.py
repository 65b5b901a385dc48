"""One room in memory, with its views and those who follow it."""

import asyncio
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import TypeVar, cast

from app.domain.room.activity import NO_ACTIVITY, Activity
from app.domain.room.state import Room
from app.domain.views.builder import ViewBuilder
from app.domain.views.room_view import ClosedDoor, RoomView
from app.service.watchers import Watcher, Watchers
from app.store.presence import Seen

Made = TypeVar("Made")

_MOST_SHARED = 256


class CachedRoom:
    def __init__(self, room: Room) -> None:
        self.room = room
        self.activity = NO_ACTIVITY
        self.activity_count = 0
        self.seen: list[Seen] = []
        self.lock = asyncio.Lock()
        self.watchers = Watchers()
        self._views: ViewBuilder | None = None
        self._shared: dict[Hashable, object] = {}

    def view_for(self, key: str | None, on_tv: bool = False) -> RoomView | ClosedDoor:
        views = self._views
        if views is None or views.room is not self.room or views.activity is not self.activity:
            views = self._views = ViewBuilder(self.room, self.activity, earlier=views)
        return views.view_for(key, on_tv)

    def shared(self, key: Hashable, make: Callable[[], Made]) -> Made:
        """Makes something once for all who ask with this key, until the room next changes."""
        if key not in self._shared:
            if len(self._shared) >= _MOST_SHARED:
                self._shared.clear()
            self._shared[key] = make()
        return cast(Made, self._shared[key])

    def move_to(self, room: Room) -> None:
        if room.version > self.room.version:
            self.room = room
            self._changed()

    def show(self, activity: Activity) -> None:
        if activity != self.activity:
            self.activity = activity
            self._changed()

    @contextmanager
    def watched_by(self, watcher: Watcher, is_member: bool) -> Iterator[None]:
        """It is called after each change, or once for several."""
        watchers = self.watchers.members if is_member else self.watchers.strangers
        watchers.add(watcher)
        try:
            yield
        finally:
            watchers.discard(watcher)
            if not self.watchers:
                # A room stays in memory for a while after everyone has left. Its rendered pages need not.
                self._views, self._shared = None, {}

    def _changed(self) -> None:
        self._shared = {}
        self.watchers.tell()
