"""One party in memory, with the views of its rooms and those who follow them."""

import asyncio
import math
import time
from collections.abc import Callable, Collection, Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar, cast
from weakref import WeakSet

from app.domain.group.standings import Totals
from app.domain.match.occupant import MemberId
from app.domain.model.access import Prompt
from app.domain.model.party import Party
from app.domain.model.presence import Attendance, presence_in
from app.domain.night import tonight
from app.domain.talk.audience import NO_VOTES, Vote
from app.domain.talk.chat import Line
from app.domain.views.activity import Activity, DailyResult, TableSummary, table_summary
from app.domain.views.builder import ViewBuilder
from app.domain.views.director import Spotlight, direct
from app.service.rooms.watchers import FEW_ENOUGH_TO_TELL_AT_ONCE, Watcher, Watchers
from app.service.wall_clock import now_ms
from app.store.parties.reading import Head
from app.store.people.presence import Seen

Made = TypeVar("Made")

_MOST_SHARED = 256


@dataclass
class Past:
    """What has been worked out from a party's finished matches.

    A new one takes its place whenever they may have changed, so a read that was under way fills in only the old one.
    """

    totals: tuple[object, Totals] | None = None


class CachedRoom:
    """What a process keeps for one table beside the table itself."""

    def __init__(self, crowd_lock: asyncio.Lock) -> None:
        self.lock = asyncio.Lock()
        self.watchers = Watchers(crowd_lock)
        self._used_at = 0.0
        self._users: WeakSet[asyncio.Task[object]] = WeakSet()
        self._shared: dict[Hashable, object] = {}
        self.forget()

    def forget(self) -> None:
        """All that was read from the store, or made from it."""
        self.chat: tuple[Line, ...] = ()
        self.votes = NO_VOTES
        self.activity_count = self.vote_count = 0
        self.views: ViewBuilder | None = None
        self.forget_views()

    def use(self) -> None:
        """It then stays in memory until the present task has ended, however long that is kept waiting."""
        self._used_at = time.monotonic()
        if task := asyncio.current_task():
            self._users.add(task)

    def is_unused(self, since: float) -> bool:
        return not self.watchers and self._used_at < since and all(task.done() for task in self._users)

    def shared(self, key: Hashable, make: Callable[[], Made]) -> Made:
        """Makes something once for all who ask with this key, until the room next changes."""
        if key not in self._shared:
            if len(self._shared) >= _MOST_SHARED:
                self._shared.clear()
            self._shared[key] = make()
        return cast(Made, self._shared[key])

    def forget_views(self) -> None:
        self.is_stale, self._shared = True, {}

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
                self.views = None
                self.forget_views()


class CachedParty:
    def __init__(self, party: Party) -> None:
        self.party, self.code = party, party.group.code
        self.lock, self.reading_lock = asyncio.Lock(), asyncio.Lock()
        self.presence = Attendance()
        self.spotlight = Spotlight()
        self.rooms: dict[str, CachedRoom] = {}
        self.lost: set[str] = set()
        self._keys_seen: tuple[Collection[str], Collection[str]] = ((), ())
        self._dailies: tuple[DailyResult, ...] = ()
        self._set_time(now_ms())
        self._crowd_lock = asyncio.Lock()
        self._summaries: dict[str, TableSummary] = {}
        self._forget()

    def start_over(self, party: Party) -> None:
        """Keeps only its locks and those who follow it. A table that the store has lost stays for its readers."""
        self.lost = self.party.tables.keys() - party.tables.keys()
        self.party = party._replace(tables={**self.party.tables, **party.tables})
        self._set_time(now_ms())
        self._forget()
        self._show_group()

    def _forget(self) -> None:
        """All that was read from the store beside the party itself."""
        self.is_in_doubt = False
        self.seen: list[Seen] = []
        self.past = Past()
        self.prompts: frozenset[tuple[str, Prompt]] = frozenset()
        self.prompted_devices: Mapping[str, str] = {}
        """The group's devices when its prompts were read."""
        for room in self.rooms.values():
            room.forget()
        self._take_in(self.party.tables)

    @property
    def heads(self) -> dict[str, Head]:
        party, rooms = self.party, self.rooms
        return {
            code: Head(party.version, one.version, one.changed_at, rooms[code].activity_count, rooms[code].vote_count)
            for code, one in party.tables.items()
        }

    @property
    def is_watched(self) -> bool:
        return any(room.watchers for room in self.rooms.values())

    @property
    def _side_tables(self) -> tuple[TableSummary, ...]:
        return tuple(self._summaries[one.code] for one in self.party.side_tables)

    def views(self, code: str) -> ViewBuilder:
        room = self.rooms[code]
        if room.views is None or room.is_stale:
            tables, party_chat = (self._side_tables, ()) if code == self.code else ((), self.rooms[self.code].chat)
            activity = Activity(room.chat, self.presence, tables, self.as_of, party_chat, self.prompts, self._dailies)
            party = Party(self.group_now, self.party.tables, self.party.version)
            room.views, room.is_stale = ViewBuilder(party, code, activity, room.votes, room.views), False
        return room.views

    def advance(self, other: Party) -> None:
        """Takes whatever is newer in it. Commits and reads may finish in any order."""
        before = self.party
        newer = {
            code: one
            for code, one in other.tables.items()
            if code not in before.tables or one.version > before.tables[code].version
        }
        has_new_group = other.version > before.version
        party = self.party = (other if has_new_group else before)._replace(tables={**before.tables, **newer})
        has_ended = any(_finished_at(party, code) != _finished_at(before, code) for code in newer)
        if has_ended or party.group.rewrites != before.group.rewrites:
            self.past = Past()
        if has_new_group:
            self._set_time(now_ms())
        has_new_summary = self._take_in([*newer, *self._reseated()] if has_new_group else newer)
        for code in newer:
            self.tell(code, players_first=True)
        if has_new_group:
            self._show_group()
            # A deal finds its players in the hall.
            dealt = dict(party.group.places.items() - before.group.places.items())
            self.rooms[self.code].watchers.tell_only(self._keys_of(dealt))
        elif has_new_summary:
            self.tell(self.code)
            self._direct(now_ms())

    def _show_group(self) -> None:
        self.presence = presence_in(self.party, *self._keys_seen)
        self.tell_all()
        self._direct(now_ms())

    def _set_time(self, now: int) -> None:
        """A silent night is over, and a date is past, before any command has stored that."""
        self.as_of, self.group_now = now, tonight.as_of(self.party.group, now)
        midnights = (one.until for one in self._dailies if one.until > now)
        self._holds_until = min([tonight.holds_until(self.group_now, now) or math.inf, *midnights])

    def see(self, online_keys: Collection[str], recent_keys: Collection[str]) -> None:
        if (online_keys, recent_keys) != self._keys_seen:
            self._keys_seen = (online_keys, recent_keys)
            before, self.presence = self.presence, presence_in(self.party, online_keys, recent_keys)
            if self.presence != before:
                self.tell_all()

    def pass_time(self, now: int) -> None:
        self._direct(now)
        if not self.as_of <= now < self._holds_until:
            self._set_time(now)
            self.tell_all()

    def show_dailies(self, dailies: tuple[DailyResult, ...]) -> None:
        if dailies != self._dailies:
            self._dailies = dailies
            self._set_time(now_ms())
            self.tell_all()

    def show_prompts(self, prompts: frozenset[tuple[str, Prompt]], devices: Mapping[str, str]) -> None:
        self.prompted_devices = devices
        if prompts != self.prompts:
            self.prompts = prompts
            self.tell_all()

    def show_chat(self, code: str, chat: tuple[Line, ...], count: int) -> None:
        """The hall's is read at every table."""
        self.rooms[code].activity_count = count
        if chat != self.rooms[code].chat:
            self.rooms[code].chat = chat
            for reader in self.rooms if code == self.code else [code]:
                self.tell(reader)

    def add_votes(self, code: str, stored: Sequence[tuple[Vote, str]], count: int) -> None:
        """Only a guesser hears of their guess, unless it was stored so late that it is settled already."""
        room, table = self.rooms[code], self.party.tables[code]
        new = [(vote, value) for vote, value in stored if vote not in room.votes.cast]
        room.votes, room.vote_count = room.votes.plus(new, table.lobby.match), max(count, room.vote_count)
        if (match := table.running) and all(vote.kind == "guess" and vote.turn == match.turn for vote, _ in new):
            room.forget_views()
            room.watchers.tell_only(self._keys_of([vote.member for vote, _ in new]))
        else:
            self.tell(code, players_first=True)
            if self._take_in([code]):
                self.tell(self.code)

    def drop_closed_tables(self, unused_since: float) -> None:
        """A party that is always watched would otherwise keep every table that it ever had."""
        closed = ((code, room) for code, room in self.rooms.items() if code not in self.party.group.lineups)
        if gone := [code for code, room in closed if room.is_unused(unused_since)]:
            self.party = self.party._replace(
                tables={code: one for code, one in self.party.tables.items() if code not in gone}
            )
            for code in gone:
                del self.rooms[code], self._summaries[code]

    def tell(self, code: str, players_first: bool = False) -> None:
        self.rooms[code].forget_views()
        self.rooms[code].watchers.tell(lambda: self._keys_of(self.party.lineup(code)) if players_first else ())

    def tell_all(self) -> None:
        """A large party is one crowd, however few are at each of its tables."""
        are_few = sum(len(room.watchers) for room in self.rooms.values()) <= FEW_ENOUGH_TO_TELL_AT_ONCE
        for code, room in self.rooms.items():
            if are_few:
                self.tell(code)
            else:
                room.forget_views()
                room.watchers.tell_one_by_one()

    def _direct(self, now: int) -> None:
        before, self.spotlight = self.spotlight, direct(self.spotlight, self._side_tables, now)
        if self.spotlight.code != before.code:
            self.tell(self.code)

    def _take_in(self, codes: Collection[str]) -> bool:
        """Returns whether the hall has something new to show."""
        is_new = False
        for code in codes:
            if code not in self.rooms:
                self.rooms[code] = CachedRoom(self._crowd_lock)
            if code != self.code and (
                summary := table_summary(self.party, self.party.tables[code], self.rooms[code].votes)
            ) != self._summaries.get(code):
                self._summaries[code], is_new = summary, True
        return is_new

    def _reseated(self) -> list[str]:
        """A table's summary takes nothing from the group but who sits there."""
        return [code for code, summary in self._summaries.items() if summary.lineup != self.party.occupants(code)]

    def _keys_of(self, members: Collection[MemberId]) -> list[str]:
        group = self.party.group
        return [
            key for member in members if member in group.members for key in group.keys_of(group.members[member].phone)
        ]


def _finished_at(party: Party, code: str) -> int:
    return party.tables[code].matches_finished if code in party.tables else 0
