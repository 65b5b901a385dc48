"""What a page has been sent, and the frame that brings it up to date.

A frame is a row of elements, each to replace the one with its id. One with `data-splice=2:3` brings only its own
attributes, and the children that take the place of those from 2 up to 3. static/js/live/frames.js applies it.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from difflib import SequenceMatcher

from markupsafe import Markup

from app.domain.games.parts import Part, Parts


class SentParts:
    def __init__(self, render: Callable[[Part], str]) -> None:
        self._render = render
        self.parts: Parts = {}
        self._texts: dict[str, str] = {}

    def update(self, parts: Parts) -> str:
        before, self.parts = self.parts, parts
        return "".join(
            [self._change(name, before.get(name), one) for name, one in parts.items() if one != before.get(name)]
        )

    def placed(self) -> defaultdict[str, Markup]:
        """For the template that places them. A part that is not there is empty."""
        return defaultdict(Markup, {name: self._whole(name) for name in self.parts})

    def _whole(self, name: str) -> Markup:
        return inside(self._texts[name], *map(self._render, self.parts[name].entries or ()))

    def _change(self, name: str, before: Part | None, after: Part) -> str:
        text = self._render(after)
        is_same, self._texts[name] = before is not None and text == self._texts[name], text
        if after.entries is None:
            return "" if is_same else text
        if before is None or before.entries is None:
            return str(self._whole(name))
        opening, _, closing = text.rpartition("></")
        return "".join(
            f"{opening} data-splice={start}:{end}>{''.join(map(self._render, new))}</{closing}"
            for start, end, new in _splices(before.entries, after.entries) or ([] if is_same else [(0, 0, ())])
        )


def inside(element: str, *content: str) -> Markup:
    """All of it must be HTML already."""
    at = element.rfind("</") if content else 0
    return Markup("".join([element[:at], *content, element[at:]]))


def _splices(old: Sequence[Part], new: Sequence[Part]) -> list[tuple[int, int, Sequence[Part]]]:
    """The last first, so that none moves the places of those that follow."""
    if new[: len(old)] == old:
        return [(len(old), len(old), new[len(old) :])] if len(new) > len(old) else []
    edits = reversed(SequenceMatcher(None, old, new, autojunk=False).get_opcodes())
    return [(start, end, new[first:last]) for kind, start, end, first, last in edits if kind != "equal"]
