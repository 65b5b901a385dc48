"""The live parts of a page, and what changed in them between two renders.

A region is a macro whose output is one element with an id. `region(macro, *arguments)` in a template nests one
inside another. A macro sees nothing but its arguments, so a region whose arguments are as before is not rendered
again, and a region whose own text is as before is not sent again. For the same reason a `shared_region`, whose
arguments must be hashable, can be rendered once for all readers without showing one of them another's secret.

A frame is a row of elements, each to replace the one with its id. With `data-swap="attributes"` the old one keeps
its content, and with `data-swap="append"` it gains the new one's.
"""

from contextvars import ContextVar
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from markupsafe import Markup

Call = tuple[Any, ...]
"""A macro, and then its arguments."""

# Users' text is escaped, so it cannot forge this.
_SLOT = b"<!---->"
_SLOT_MARKUP = Markup(_SLOT.decode())
_ATTRIBUTES_ONLY = b' data-swap="attributes">'
_nested: ContextVar[list[tuple[Call, bool]]] = ContextVar("nested_regions")


@dataclass(slots=True, eq=False)
class Region:
    call: Call
    id: bytes
    text: bytes
    """The region's own text, with a slot for each child."""
    children: list["Region"]

    def html(self) -> bytes:
        if not self.children:
            return self.text
        first, *rest = self.text.split(_SLOT)
        return first + b"".join([child.html() + text for child, text in zip(self.children, rest, strict=True)])

    def markup(self) -> Markup:
        return Markup(self.html().decode())


def region(*call: object) -> Markup:
    _nested.get().append((call, False))
    return _SLOT_MARKUP


def shared_region(*call: object) -> Markup:
    _nested.get().append((call, True))
    return _SLOT_MARKUP


def render(call: Call, before: Region | None = None) -> Region:
    nested: list[tuple[Call, bool]] = []
    reset = _nested.set(nested)
    try:
        text = call[0](*call[1:]).encode().strip()
    finally:
        _nested.reset(reset)
    children, earlier_ones = [], iter(before.children if before else ())
    for inner, is_shared in nested:
        earlier = next(earlier_ones, None)
        if earlier is not None and earlier.call == inner:
            children.append(earlier)
        elif is_shared:
            children.append(_render_shared(inner))
        else:
            if before and (earlier is None or earlier.call[0] is not inner[0]):
                # What stands in front of it has come or gone.
                earlier = next((child for child in before.children if child.call[0] is inner[0]), None)
            children.append(render(inner, earlier))
    if before and text == before.text:
        return Region(call, before.id, before.text, children)
    return Region(call, text.partition(b' id="')[2].partition(b'"')[0], text, children)


_render_shared = lru_cache(maxsize=4096)(render)


def changes(before: Region | None, after: Region) -> bytes:
    """The fewest fragments that turn one render into the other."""
    if before is None or len(before.children) > len(after.children):
        return after.html()
    frame = b"" if before.text == after.text else _own_change(before, after)
    if frame is None:
        return after.html()
    for old, new in zip(before.children, after.children):  # noqa: B905
        if old is not new:
            if old.id != new.id:
                return after.html()
            frame += changes(old, new)
    return frame


def _own_change(before: Region, after: Region) -> bytes | None:
    """None if only the whole region will do."""
    old_tag, _, old_rest = before.text.partition(b">")
    tag, _, rest = after.text.partition(b">")
    inside, bracket, closing = old_rest.rpartition(b"</")
    if added := after.children[len(before.children) :]:
        # So that a history is not sent anew for each entry.
        if tag == old_tag and rest == inside + _SLOT * len(added) + bracket + closing:
            entries = b"".join([child.html() for child in added])
            return b'<div id="%b" data-swap="append">%b</div>' % (after.id, entries)
    elif rest == old_rest and (after.children or len(inside) > len(_ATTRIBUTES_ONLY)):
        return tag + _ATTRIBUTES_ONLY + bracket + closing
    return None
