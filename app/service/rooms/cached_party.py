"""One room in memory, with its views and those who follow it."""

import asyncio
from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import TypeVar, cast

from app.domain.group.standings import Night
from app.domain.match.occupant import MemberId
from app.domain.model.party import at_table
from app.domain.model.presence import LastVisit
from app.domain.model.table import Room
from app.domain.talk.audience import NO_VOTES, Vote
from app.domain.views.activity import NO_ACTIVITY, Activity, TableSummary, summary_of
from app.domain.views.builder import ViewBuilder
from app.domain.views.room_view import ClosedDoor, RoomView
from app.service.rooms.watchers import Watcher, Watchers
from app.store.people.presence import Seen

Made = TypeVar("Made")

_MOST_SHARED = 256


class CachedRoom:
    """A side table's `room` always has its parent's people in it, and a parent's `activity` a glance at each table."""

    def __init__(self, room: Room) -> None:
        self.room = room
        self.activity = NO_ACTIVITY
        self.activity_count = 0
        self.slips = NO_VOTES
        self.slip_count = 0
        self.seen: list[Seen] = []
        self.tonight_as_of: object = None
        self.hosts_visit: LastVisit | None = None
        self.parent: CachedRoom | None = None
        self.tables: dict[str, CachedRoom] = {}
        self.lock = asyncio.Lock()
        self.watchers = Watchers()
        self.glance: TableSummary | None = None
        self._views: ViewBuilder | None = None
        self._shared: dict[Hashable, object] = {}

    @property
    def root(self) -> "CachedRoom":
        """The room that holds the party's people."""
        return self.parent or self

    @property
    def is_watched(self) -> bool:
        """A table's sockets follow its parent too, and the hall's follow every table."""
        return bool(self.watchers or self.root.watchers or any(table.watchers for table in self.tables.values()))

    @property
    def lacks_a_table(self) -> bool:
        """The database may have failed between reading this room and reading a table that it had just opened."""
        group = self.room.group
        return group.parent is None and any(table.code not in self.tables for table in group.tables)

    def view_for(self, key: str | None, on_tv: bool = False) -> RoomView | ClosedDoor:
        return self.views.view_for(key, on_tv)

    @property
    def views(self) -> ViewBuilder:
        views = self._views
        if not (views and views.room is self.room and views.activity is self.activity and views.slips is self.slips):
            views = self._views = ViewBuilder(self.room, self.activity, self.slips, earlier=views)
        return views

    def shared(self, key: Hashable, make: Callable[[], Made]) -> Made:
        """Makes something once for all who ask with this key, until the room next changes."""
        if key not in self._shared:
            if len(self._shared) >= _MOST_SHARED:
                self._shared.clear()
            self._shared[key] = make()
        return cast(Made, self._shared[key])

    def move_to(self, room: Room) -> None:
        if room.version > self.room.version:
            self._become(room)

    def start_over(self, room: Room) -> None:
        """For a database that was put back: nothing that was read from it holds any more."""
        self.slips, self.slip_count, self.activity_count, self.seen = NO_VOTES, 0, 0, []
        self.activity, self.tonight_as_of = replace(self.activity, chat=(), tonight=Night()), None
        self._become(room)

    def _become(self, room: Room) -> None:
        is_a_move = room.group is self.room.group and room.status == "playing" == self.room.status
        self.room = at_table(room, self.parent.room) if self.parent and not is_a_move else room
        self._changed()
        if self.parent:
            self.glance = summary_of(self.room)
        elif not is_a_move:
            for table in self.tables.values():
                table.follow(self)
        self.root.glance_at_tables()

    def follow(self, parent: "CachedRoom") -> None:
        self.parent, parent.tables[self.room.code] = parent, self
        self.watchers.turn = parent.watchers.turn
        if (room := at_table(self.room, parent.room)) != self.room:
            self.room, self.glance = room, summary_of(room)
            self._changed(is_urgent=False)
        self.show(replace(self.activity, presence=parent.activity.presence, tonight=parent.activity.tonight))

    def glance_at_tables(self) -> None:
        if self.tables:
            tables = (self.tables.get(table.code) for table in self.room.group.tables)
            self.show(replace(self.activity, tables=tuple(table.glance for table in tables if table and table.glance)))

    def show(self, activity: Activity) -> None:
        if activity != self.activity:
            before, self.activity = self.activity, activity
            self._changed(is_urgent=False)
            if (before.presence, before.tonight) != (activity.presence, activity.tonight):
                for table in self.tables.values():
                    table.show(replace(table.activity, presence=activity.presence, tonight=activity.tonight))

    def add_slips(self, new: Sequence[tuple[Vote, str]], count: int) -> None:
        """Only a guesser hears of their guess, unless it was stored so late that it is settled already."""
        self.slips, self.slip_count = self.slips.plus(new, self.room.match_number), count
        match, self._shared = self.room.match, {}
        if match and not match.result and all(slip.kind == "guess" and slip.turn == match.turn for slip, _ in new):
            self.watchers.tell_only(self._keys_of({slip.member for slip, _ in new}))
        else:
            self._changed()

    @contextmanager
    def watched_by(self, watcher: Watcher, key: str | None) -> Iterator[None]:
        """It is called after each change, or once for several."""
        self.watchers.add(key, watcher)
        try:
            yield
        finally:
            self.watchers.remove(key, watcher)
            if not self.watchers:
                # A room stays in memory for a while after everyone has left. Its rendered pages need not.
                self._views, self._shared = None, {}

    def _changed(self, is_urgent: bool = True) -> None:
        """What is not urgent reaches the players when it reaches the crowd."""
        self._shared = {}
        self.watchers.tell(lambda: self._keys_of(self.room.group.lineup) if is_urgent else ())

    def _keys_of(self, members: Collection[MemberId]) -> list[str]:
        group = self.room.group
        return [key for member in group.members if member.id in members for key in group.keys_for(member)]
