"""The time that a turn has. Times are UTC milliseconds."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

PausedBy = Literal["host", "silence"]
SLOW_SECONDS = 3600
# A stored time that lies further ahead than this means that the machine's clock was set back.
CLOCKS_AGREE_WITHIN_MS = 10_000


class Outage(NamedTuple):
    began_at: int
    ended_at: int


class Clock(NamedTuple):
    turn_ms: int
    """0 when the table plays with no clock. It can still be paused, which holds its bots."""
    since: int
    """When the turn opened, or when the clock was last set going."""
    left_ms: int
    """As of `since`."""
    paused: PausedBy | None = None

    @property
    def deadline(self) -> int | None:
        return self.since + self.left_ms if self.turn_ms and not self.paused else None

    @property
    def is_slow(self) -> bool:
        return self.turn_ms >= 1000 * SLOW_SECONDS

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
        return Clock(self.turn_ms, now, self.turn_ms, self.paused)

    def pausing(self, now: int, by: PausedBy) -> "Clock":
        left_ms = self.left_ms if self.deadline is None else min(self.left_ms, max(0, self.deadline - now))
        return Clock(self.turn_ms, now, left_ms, by)

    def resumed(self, now: int) -> "Clock":
        return self._replace(since=now, paused=None)
