"""What a page has been sent, and the frame that brings it up to date.

A frame is a row of elements, each to replace the one with its id. One with `data-splice=2:3` brings only its own
attributes, and the children that take the place of those from 2 up to 3. static/js/live/frames.js applies it.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from markupsafe import Markup

from app.domain.games.parts import Part, Parts


class _Sent(NamedTuple):
    part: Part
    text: str
    entries: list[str] | None


class SentParts:
    def __init__(self, render: Callable[[Part], str]) -> None:
        self._render = render
        self._sent: dict[str, _Sent] = {}

    def has_just(self, parts: Parts) -> bool:
        return self._sent.keys() == parts.keys()

    def update(self, parts: Parts) -> str:
        frame, sent = "", self._sent
        for name, part in parts.items():
            before = sent.get(name)
            if before is None or before.part != part:
                after = sent[name] = _Sent(part, self._render(part), self._entries_of(part, before))
                frame += _difference(before, after)
        if len(sent) > len(parts):
            self._sent = {name: sent[name] for name in parts}
        return frame

    def placed(self) -> defaultdict[str, Markup]:
        """For the template that places them. A part that is not there is empty."""
        return defaultdict(Markup, {name: inside(one.text, *one.entries or ()) for name, one in self._sent.items()})

    def _entries_of(self, part: Part, before: _Sent | None) -> list[str] | None:
        if part.entries is None:
            return None
        if (
            before
            and before.part.entries
            and before.entries
            and part.entries[: len(before.entries)] == before.part.entries
        ):
            return [*before.entries, *map(self._render, part.entries[len(before.entries) :])]
        return list(map(self._render, part.entries))


def inside(element: str, *content: str) -> Markup:
    """All of it must be HTML already."""
    at = element.rfind("</") if content else 0
    return Markup("".join([element[:at], *content, element[at:]]))


def _difference(before: _Sent | None, after: _Sent) -> str:
    if before is None or before.entries is None or after.entries is None:
        is_same = before is not None and (before.text, before.entries) == (after.text, after.entries)
        return "" if is_same else str(inside(after.text, *after.entries)) if after.entries else after.text
    splices = _splices(before.entries, after.entries) or ([] if before.text == after.text else [(0, 0, [])])
    opening, _, closing = after.text.rpartition("></")
    return "".join([f"{opening} data-splice={start}:{end}>{''.join(new)}</{closing}" for start, end, new in splices])


def _splices(old: list[str], new: list[str]) -> Sequence[tuple[int, int, list[str]]]:
    """The last first, so that none moves the places of those that follow."""
    if new[: len(old)] == old:
        return [(len(old), len(old), new[len(old) :])] if len(new) > len(old) else []
    edits = reversed(SequenceMatcher(None, old, new, autojunk=False).get_opcodes())
    return [(start, end, new[first:last]) for kind, start, end, first, last in edits if kind != "equal"]
