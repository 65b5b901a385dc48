"""The live parts of a page, and what changed in them between two renders.

A region is a macro whose output is one element with an id. `region(macro, *arguments)` in a template nests one
inside another. A macro sees nothing but its arguments, so a region whose arguments are as before is not rendered
again, and a region whose own text is as before is not sent again. For the same reason a `shared_region`, whose
arguments must be hashable, can be rendered once for all readers without showing one of them another's secret.
"""

from collections.abc import Callable
from contextvars import ContextVar
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from markupsafe import Markup

Macro = Callable[..., str]
Arguments = tuple[object, ...]

# Users' text is escaped, so it cannot forge this.
_SLOT = "<!--region-->"
_SLOT_MARKUP = Markup(_SLOT)
_calls: ContextVar[list[tuple[Macro, Arguments, bool]]] = ContextVar("region_calls")


class Region(NamedTuple):
    macro: Macro
    arguments: Arguments
    id: str
    frame: str
    """The region's own text, with a slot for each child."""
    children: tuple["Region", ...]

    @property
    def html(self) -> str:
        if not self.children:
            return self.frame
        first, *rest = self.frame.split(_SLOT)
        return first + "".join([child.html + text for child, text in zip(self.children, rest, strict=True)])


def region(macro: Macro, *arguments: object) -> Markup:
    _calls.get().append((macro, arguments, False))
    return _SLOT_MARKUP


def shared_region(macro: Macro, *arguments: object) -> Markup:
    _calls.get().append((macro, arguments, True))
    return _SLOT_MARKUP


def render(macro: Macro, arguments: Arguments, before: Region | None = None) -> Region:
    if before is not None and before.macro is macro and before.arguments == arguments:
        return before
    calls: list[tuple[Macro, Arguments, bool]] = []
    reset = _calls.set(calls)
    try:
        frame = str.strip(macro(*arguments))
    finally:
        _calls.reset(reset)
    children = []
    for (inner, given, shared), earlier in zip_longest(calls, before.children[: len(calls)] if before else ()):
        if earlier is not None and earlier.macro is inner and earlier.arguments == given:
            children.append(earlier)
        else:
            children.append(_render_shared(inner, given) if shared else render(inner, given, earlier))
    start = frame.index(' id="') + 5
    return Region(macro, arguments, frame[start : frame.index('"', start)], frame, tuple(children))


_render_shared = lru_cache(maxsize=8192)(render)


def changes(before: Region | None, after: Region) -> str:
    """The fewest fragments that turn one render into the other."""
    if before is after:
        return ""
    if before is None or not _keeps_its_shape(before, after):
        return after.html.replace(' id="', ' hx-swap-oob="outerMorph" id="', 1)
    changed = "".join(
        [changes(old, new) for old, new in zip(before.children, after.children, strict=False) if old is not new]
    )
    if added := after.children[len(before.children) :]:
        return f'{changed}<div hx-swap-oob="beforeend" id="{after.id}">{"".join(child.html for child in added)}</div>'
    return changed


def _keeps_its_shape(before: Region, after: Region) -> bool:
    """A list that has only grown at its end does too, so that a history is not sent anew for each entry."""
    expected = before.frame
    if (added := len(after.children) - len(before.children)) > 0:
        inside, bracket, closing = before.frame.rpartition("</")
        expected = inside + _SLOT * added + bracket + closing
    kept = after.children[: len(before.children)]
    return after.frame == expected and [child.id for child in kept] == [child.id for child in before.children]
