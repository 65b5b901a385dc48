"""The room that a socket follows, which may become another of the same group."""

import asyncio
from contextlib import ExitStack
from functools import partial

from app.service.rooms.room import Room


class Watch:
    def __init__(self, room: Room) -> None:
        self.changed, self._is_looking, self._watching = asyncio.Event(), False, ExitStack()
        self.move_to(room)

    def move_to(self, room: Room) -> None:
        """The new watch begins before the old one ends, so its reader is here throughout."""
        watching = ExitStack()
        # A watcher of its own, since for a moment both may be at the same table.
        watching.enter_context(room.watching(partial(self.changed.set)))
        room.set_looking(self._is_looking)
        self.close()
        self.room, self._watching = room, watching

    def set_looking(self, is_looking: bool) -> None:
        self._is_looking = is_looking
        self.room.set_looking(is_looking)

    def close(self) -> None:
        self._watching.close()
