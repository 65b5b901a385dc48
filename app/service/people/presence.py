"""Who is here and who is looking, over all processes. A dropped socket is not a player leaving."""

import asyncio
import secrets
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import chain, islice

from app.domain.errors import Refusal
from app.domain.model.actor import actor_of
from app.domain.model.group import Group
from app.domain.model.presence import LastVisit
from app.service.wall_clock import now_ms
from app.store.people.presence import PresenceStore, Seen, Visitor

# Long enough for a reload, or for a page with no script to refresh itself.
ONLINE_GRACE_MS = 7_000
LATELY_MS = 60_000
# Longer than a page that polls waits between its requests.
_LOOK_LASTS_MS = 3_000
_BEAT_SECONDS = 3
_PROCESS_SILENT_MS = 10_000
_FORGET_AFTER_MS = 2 * LATELY_MS
_GATHER_SECONDS = 0.1
_CHANGES_PER_REPORT = 2000


class PresenceTracker:
    def __init__(self, store: PresenceStore, changed: Callable[[list[str]], None]) -> None:
        self._store = store
        self._changed = changed
        self._process = secrets.token_hex(8)
        self._sockets: Counter[Visitor] = Counter()
        self._unreported: dict[Visitor, int | None] = {}
        self._just_reported: dict[Visitor, int | None] = {}
        """Stored, but a party in memory may not have read them back yet."""
        self._last_requests: dict[Visitor, int] = {}
        self._visits: dict[tuple[str, int], LastVisit] = {}
        self._unreported_visits: dict[tuple[str, int], LastVisit] = {}
        self._pending = asyncio.Event()
        self._silent_since: dict[str, int] = {}

    @contextmanager
    def connected(self, code: str, key: str | None, looks_at: str = "") -> Iterator[None]:
        visitor = Visitor(code, key or secrets.token_hex(8), looks_at)
        self._sockets[visitor] += 1
        if self._sockets[visitor] == 1:
            self._note(visitor, None)
        try:
            yield
        finally:
            self._sockets[visitor] -= 1
            if not self._sockets[visitor]:
                del self._sockets[visitor]
                # A viewer with no key comes back as someone new, and would be counted twice.
                self._note(visitor, now_ms() - (0 if key else ONLINE_GRACE_MS))

    def note_request(self, group: Group, key: str, member: int) -> None:
        """A member's request over HTTP, which is all that is seen of one who has no socket."""
        self.note_visit(group, member)
        self.count_briefly(Visitor(group.code, key))

    def count_briefly(self, visitor: Visitor) -> None:
        """As if they had come and left just now."""
        now, lasts = now_ms(), _LOOK_LASTS_MS if visitor.looks_at else ONLINE_GRACE_MS
        if visitor not in self._sockets and abs(now - self._last_requests.get(visitor, 0)) > lasts / 4:
            self._last_requests[visitor] = now
            self._note(visitor, now)

    def note_visit(self, group: Group, member: int) -> None:
        code, next_member = group.code, group.next_member
        last, now = self._visits.get((code, member)), now_ms()
        if last is None or last.next_member != next_member or abs(now - last.at) > LATELY_MS:
            self._visits[code, member] = self._unreported_visits[code, member] = LastVisit(now, next_member)
            self._pending.set()

    def keys_in(self, code: str, stored: Iterable[Seen]) -> tuple[frozenset[str], frozenset[str]]:
        """Those that are online now, and those that were lately."""
        ages = self._ages(code, "", stored)
        online = frozenset(key for key, age in ages if age < ONLINE_GRACE_MS)
        return online, frozenset(key for key, age in ages if age < LATELY_MS)

    def is_looking(self, code: str, table: str, keys: Collection[str], stored: Iterable[Seen]) -> bool:
        return any(key in keys and age < _LOOK_LASTS_MS for key, age in self._ages(code, table, stored))

    def visits_in(self, group: Group, stored: Mapping[int, LastVisit], seen: Iterable[Seen]) -> dict[int, LastVisit]:
        """When each member last came. Whoever has a socket open is coming right now."""
        visits = {**stored, **{member: visit for (code, member), visit in self._visits.items() if code == group.code}}
        visits = {member: max(visit, stored.get(member, visit)) for member, visit in visits.items()}
        with_socket = (actor_of(group, key) for key, age in self._ages(group.code, "", seen) if age < 0)
        return visits | {actor.id: LastVisit(now_ms(), group.next_member) for actor in with_socket if actor}

    def _ages(self, code: str, looks_at: str, stored: Iterable[Seen]) -> list[tuple[str, int]]:
        """How long ago each key left, or -1 if it has not. What this process has yet to report counts as well.

        A time that lies ahead was stored before the machine's clock was set back, and is as stale as one long past.
        """
        latest = chain(self._just_reported.items(), self._unreported.items())
        own = {one.viewer: at for one, at in latest if (one.room, one.looks_at) == (code, looks_at)}
        ends = [
            (one.viewer, one.left_at or self._silent_since.get(one.process))
            for one in stored
            if one.looks_at == looks_at and not (one.process == self._process and one.viewer in own)
        ]
        now = now_ms()
        return [(key, -1 if at is None else abs(now - at)) for key, at in (*ends, *own.items())]

    async def run(self) -> None:
        forgot_at = reported_at = now_ms()
        while True:
            now = now_ms()
            with suppress(Refusal):
                if now - reported_at > LATELY_MS:
                    # After so long a silence, another process may have cleared this one's viewers away.
                    self._unreported.update(dict.fromkeys(self._sockets))
                await self._report(now)
                reported_at = now
                if abs(now - forgot_at) > LATELY_MS:
                    await self._store.forget_before(now - _FORGET_AFTER_MS)
                    forgot_at = now
            with suppress(TimeoutError):
                async with asyncio.timeout(_BEAT_SECONDS):
                    await self._pending.wait()
            await asyncio.sleep(_GATHER_SECONDS)

    async def _report(self, now: int) -> None:
        self._pending.clear()
        changes = dict(islice(self._unreported.items(), _CHANGES_PER_REPORT))
        last_seen = await self._store.report(self._process, now, changes)
        if visits := dict(self._unreported_visits):
            await self._store.note_visits(visits)
        self._unreported_visits = dict(self._unreported_visits.items() - visits.items())
        self._visits = {who: visit for who, visit in self._visits.items() if abs(now - visit.at) < LATELY_MS}
        self._silent_since = {process: at for process, at in last_seen.items() if abs(now - at) > _PROCESS_SILENT_MS}
        self._last_requests = {
            visitor: at for visitor, at in self._last_requests.items() if abs(now - at) < ONLINE_GRACE_MS
        }
        self._just_reported = changes
        for visitor, left_at in changes.items():
            if self._unreported.get(visitor, 0) == left_at:
                del self._unreported[visitor]
        if self._unreported:
            self._pending.set()
        self._changed(list({visitor.room for visitor in changes}))

    def _note(self, visitor: Visitor, left_at: int | None) -> None:
        self._unreported[visitor] = left_at
        self._pending.set()
