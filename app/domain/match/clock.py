"""The time that a turn has. Times are UTC milliseconds."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from app.domain.match.pace import Pace

PausedBy = Literal["host", "silence"]
# A stored time that lies further ahead than this means that the machine's clock was set back.
CLOCKS_AGREE_WITHIN_MS = 10_000


class Outage(NamedTuple):
    began_at: int
    ended_at: int


class Clock(NamedTuple):
    pace: Pace
    """A table with no clock can still be paused, which holds its bots."""
    since: int
    """When the turn opened, or when the clock was last set going."""
    left_ms: int
    """As of `since`."""
    paused: PausedBy | None = None
    is_last_call: bool = False
    """It runs even at a table that has no clock."""

    @property
    def is_set(self) -> bool:
        return bool(self.pace.turn_seconds) or self.is_last_call

    @property
    def deadline(self) -> int | None:
        return self.since + self.left_ms if self.is_set and not self.paused else None

    def time_lost(self, outages: Iterable[Outage]) -> int:
        """Since the clock was last set going. Outages can overlap."""
        lost, counted_until = 0, self.since
        for began_at, ended_at in sorted(outages):
            lost += max(0, ended_at - max(began_at, counted_until))
            counted_until = max(counted_until, ended_at)
        return lost

    def extended(self, now: int, by_ms: int) -> "Clock":
        return self._replace(since=now, left_ms=self.since + self.left_ms + by_ms - now)

    def restarted(self, now: int) -> "Clock":
        return Clock(self.pace, now, self.pace.turn_ms, self.paused)

    def pausing(self, now: int, by: PausedBy) -> "Clock":
        return self._replace(since=now, left_ms=self._left_at(now), paused=by)

    def calling(self, now: int, within_ms: int) -> "Clock":
        if self.is_set and self._left_at(now) <= within_ms:
            return self._replace(is_last_call=True)
        return self._replace(since=now, left_ms=within_ms, is_last_call=True)

    def resumed(self, now: int) -> "Clock":
        return self._replace(since=now, paused=None)

    def _left_at(self, now: int) -> int:
        return self.left_ms if self.deadline is None else min(self.left_ms, max(0, self.deadline - now))
