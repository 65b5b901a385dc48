"""Limits on how fast and how much. Each process counts for itself, and docs/security.md lists them."""

import math
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple

from limits import parse
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from app.domain.errors import Code, Refusal

Rate = Literal["rooms", "joins", "guesses", "chat", "commands", "floods", "owner", "storage", "votes"]
Share = Literal["hints", "reviews"]
"""These are counted for a member, and also for their address."""

# What is counted for an address must hold a party of 60 on one Wi-Fi.
RATES = {
    # Each of them may practise every game, and play both daily deals.
    "rooms": parse("300 per hour"),
    "joins": parse("600 per 10 minutes"),
    "guesses": parse("100 per 10 minutes"),
    "chat": parse("30 per 20 seconds"),
    "commands": parse("60 per minute"),
    "votes": parse("120 per minute"),
    "hints": parse("30 per minute"),
    "hints of an address": parse("1800 per minute"),
    "reviews": parse("20 per 10 minutes"),
    "reviews of an address": parse("600 per 10 minutes"),
    "floods": parse("3 per 30 seconds"),
    "owner": parse("10 per 10 minutes"),
    # In kilobytes.
    "storage": parse("64000 per day"),
}
# Members are counted apart, so that a crowd of spectators cannot keep the players from their own table.
SOCKETS = {"address": 300, "member": 16, "spectators": 2000}


class Asker(NamedTuple):
    address: str
    member: str | None = None
    """Their group's code and their id in it. A stranger has only the address."""


class RateLimits:
    def __init__(self, enabled: bool) -> None:
        self._enabled = enabled
        self._limiter = FixedWindowRateLimiter(MemoryStorage())
        self._clock_offset = time.time() - time.monotonic()
        self._sockets: Counter[tuple[str, str]] = Counter()

    def spend(self, rate: Rate, who: str) -> None:
        if self._enabled and not self._windows().hit(RATES[rate], rate, who):
            raise self._too_fast(rate, who)

    def charge(self, rate: Rate, who: str, cost: int) -> None:
        """For what has been done already. `require_left` refuses the next."""
        if self._enabled:
            self._windows().hit(RATES[rate], rate, who, cost=cost)

    def require_left(self, rate: Rate, who: str) -> None:
        if self._enabled and not self._windows().test(RATES[rate], rate, who):
            raise self._too_fast(rate, who)

    def require_share(self, share: Share, asker: Asker) -> None:
        for rate, who in _counts_of(share, asker):
            if self._enabled and not self._windows().test(RATES[rate], rate, who):
                raise self._too_fast(rate, who, cause=share)

    def charge_share(self, share: Share, asker: Asker) -> None:
        for rate, who in _counts_of(share, asker) if self._enabled else ():
            self._windows().hit(RATES[rate], rate, who)

    @contextmanager
    def socket(self, address: str, code: str, member: int | None) -> Iterator[None]:
        places = [("spectators", code) if member is None else ("member", f"{code} {member}"), ("address", address)]
        if self._enabled and any(self._sockets[place] >= SOCKETS[place[0]] for place in places):
            raise Refusal(Code.TOO_FAST, "sockets", seconds=10)
        self._sockets.update(places)
        try:
            yield
        finally:
            for place in places:
                self._sockets[place] -= 1
                if not self._sockets[place]:
                    del self._sockets[place]

    def _windows(self) -> FixedWindowRateLimiter:
        """They end by the wall clock, so after it is set back they would last that much longer."""
        offset, self._clock_offset = self._clock_offset, time.time() - time.monotonic()
        if self._clock_offset < offset - 1:
            self._limiter.storage.reset()
        return self._limiter

    def _too_fast(self, rate: str, who: str, cause: str = "") -> Refusal:
        seconds = max(1, math.ceil(self._limiter.get_window_stats(RATES[rate], rate, who).reset_time - time.time()))
        return Refusal(Code.TOO_FAST, cause or rate, seconds=seconds, minutes=math.ceil(seconds / 60))


def _counts_of(share: Share, asker: Asker) -> list[tuple[str, str]]:
    of_address = (f"{share} of an address", asker.address)
    return [(share, asker.member), of_address] if asker.member else [of_address]
