"""How fast a table plays: live, with everyone there at once, or slowly, over days."""

from dataclasses import dataclass

_SLOW_SECONDS = 3600


@dataclass(frozen=True, slots=True, order=True)
class Pace:
    turn_seconds: int = 0
    """0 is a live table with no clock."""

    @property
    def turn_ms(self) -> int:
        return 1000 * self.turn_seconds

    @property
    def is_slow(self) -> bool:
        """Nobody is missed at a slow table. They are notified instead."""
        return self.turn_seconds >= _SLOW_SECONDS

    @property
    def notice_ms(self) -> int:
        """How long someone who is not there has to answer before others may act for them."""
        return self.turn_ms // 4 if self.is_slow else 0


LIVE = Pace()
