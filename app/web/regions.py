"""The live parts of a page, and what changed in them between two renders.

A region is a macro whose output is one element with an id. `region(macro, *arguments)` in a template nests one
inside another. A macro sees nothing but its arguments, so a region whose arguments are as before is not rendered
again, and a region whose own text is as before is not sent again.
"""

from collections.abc import Callable, Iterator
from contextvars import ContextVar
from dataclasses import dataclass

from markupsafe import Markup

Macro = Callable[..., str]
Call = tuple[Macro, tuple[object, ...]]

# Users' text is escaped, so it cannot forge this.
_SLOT = "<!--region-->"
_calls: ContextVar[list[Call]] = ContextVar("region_calls")


@dataclass(frozen=True, slots=True)
class Region:
    macro: Macro
    arguments: tuple[object, ...]
    frame: str
    """The region's own text, with a slot for each child."""
    children: tuple["Region", ...]

    @property
    def id(self) -> str:
        return self.frame.partition(' id="')[2].partition('"')[0]

    @property
    def html(self) -> Markup:
        first, *rest = self.frame.split(_SLOT)
        return Markup(first + "".join(f"{child.html}{text}" for child, text in zip(self.children, rest, strict=True)))


def region(macro: Macro, *arguments: object) -> Markup:
    calls = _calls.get(None)
    if calls is None:
        return Markup(macro(*arguments))
    calls.append((macro, arguments))
    return Markup(_SLOT)


def render(macro: Macro, arguments: tuple[object, ...], before: Region | None = None) -> Region:
    if before is not None and before.macro is not macro:
        before = None
    if before is not None and before.arguments == arguments:
        return before
    calls: list[Call] = []
    reset = _calls.set(calls)
    try:
        frame = str(macro(*arguments)).strip()
    finally:
        _calls.reset(reset)
    earlier = before.children if before else ()
    children = tuple(render(*call, earlier[at] if at < len(earlier) else None) for at, call in enumerate(calls))
    return Region(macro, arguments, frame, children)


def changes(before: Region | None, after: Region) -> Iterator[str]:
    """The fewest fragments that turn one render into the other."""
    if before is after:
        return
    added = _added_children(before, after) if before else None
    if before is None or added is None:
        yield str(after.html).replace(' id="', ' hx-swap-oob="outerMorph" id="', 1)
        return
    for earlier, child in zip(before.children, after.children, strict=False):
        yield from changes(earlier, child)
    if added:
        yield f'<div hx-swap-oob="beforeend" id="{after.id}">{"".join(str(child.html) for child in added)}</div>'


def _added_children(before: Region, after: Region) -> tuple[Region, ...] | None:
    """What a list gained at its end, so that a history is not sent anew for each entry. None for any other change."""
    kept, added = after.children[: len(before.children)], after.children[len(before.children) :]
    inside, bracket, closing = before.frame.rpartition("</")
    same_text = after.frame == inside + _SLOT * len(added) + bracket + closing
    return added if same_text and [child.id for child in kept] == [child.id for child in before.children] else None
