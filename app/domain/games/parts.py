"""What a page is made of. A game lists the parts of its table, and the site those of everything else."""

from collections.abc import Iterable
from typing import NamedTuple


class Part(NamedTuple):
    """One element of a page. Its macro sees nothing but the value, so an equal value needs no second render."""

    template: str
    macro: str
    value: tuple[object, ...]
    entries: tuple["Part", ...] | None = None
    is_kept: bool = True

    def holding(self, entries: Iterable["Part"] = ()) -> "Part":
        """For an element that its macro leaves empty. A change sends only its own tag and the entries that differ."""
        return Part(self.template, self.macro, self.value, tuple(entries))


Parts = dict[str, Part]
"""By the id of each one's element."""


def part(template: str, macro: str, *value: object) -> Part:
    """It is rendered once for a language, for all who are shown the same value, which must be hashable."""
    return Part(template, macro, value)


def own_part(template: str, macro: str, *value: object) -> Part:
    """It is rendered for each reader, so its value may be whole views."""
    return Part(template, macro, value, None, False)
