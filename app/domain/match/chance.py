"""Every chance outcome is a labelled shuffle, which anyone can repeat from the match's seed."""

import hashlib
import hmac
from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Draw:
    label: str
    items: tuple[str, ...]


def commitment(seed: str) -> str:
    return hashlib.sha256(bytes.fromhex(seed)).hexdigest()


def shuffled(seed: str, label: str, items: Iterable[str]) -> tuple[str, ...]:
    key = bytes.fromhex(seed)
    ordered = sorted(items)
    positions = sorted(range(len(ordered)), key=lambda at: hmac.digest(key, f"{label}:{at}".encode(), "sha256"))
    return tuple(ordered[at] for at in positions)


class SeededChance:
    """Draws from a seed, and keeps the draws for the log."""

    def __init__(self, seed: str) -> None:
        self._seed = seed
        self.draws: tuple[Draw, ...] = ()

    def shuffle(self, label: str, items: Iterable[str]) -> tuple[str, ...]:
        draw = Draw(label, shuffled(self._seed, label, items))
        self.draws += (draw,)
        return draw.items


class RecordedChance:
    """Hands back logged draws, so that a stored match does not depend on how they were made."""

    def __init__(self, draws: Iterable[Draw]) -> None:
        self._draws = iter(draws)

    def shuffle(self, label: str, items: Iterable[str]) -> tuple[str, ...]:
        draw = next(self._draws, None)
        if draw is None or draw.label != label or sorted(draw.items) != sorted(items):
            raise ValueError(f"the log has no draw that fits {label!r}")
        return draw.items
