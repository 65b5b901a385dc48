"""The live parts of a page, and what changed in them between two renders.

A region is a macro whose output is one element with an id. `{% region macro(arguments) %}` in a template nests one
inside another. A macro sees nothing but its arguments, so a region whose arguments are as before is not rendered
again, and a region whose own text is as before is not sent again. For the same reason a `shared_region`, whose
arguments must be hashable, can be rendered once for all readers without showing one of them another's secret.
Arguments that are equal must render alike: mind that `True == 1`.

A frame is a row of elements, each to replace the one with its id. With `data-swap=tag` the old one keeps
its content, with `data-swap="append"` it gains the new one's, and with `data-swap="remove"` it goes.
"""

from dataclasses import dataclass
from functools import lru_cache
from itertools import compress, count
from operator import is_not, ne
from typing import Any

from jinja2 import Environment, nodes
from jinja2.ext import Extension
from jinja2.parser import Parser
from markupsafe import Markup

Invocation = tuple[Any, ...]
"""Whether it is shared, a macro, the names of its last arguments, and then all its arguments."""

# Users' text is escaped, so it cannot forge this.
_SLOT = b"<!---->"
_ATTRIBUTES_ONLY = b" data-swap=tag>"

# The regions that the running macro has asked for. A macro never awaits, and all run on one thread.
_nested: list[Invocation] = []


class RegionTags(Extension):
    tags = {"region", "shared_region"}  # noqa: RUF012

    def __init__(self, environment: Environment) -> None:
        super().__init__(environment)
        environment.filters["nest_region"] = _nested.append

    def parse(self, parser: Parser) -> list[nodes.Node]:
        tag = next(parser.stream)
        call = parser.parse_expression()
        if not isinstance(call, nodes.Call) or call.dyn_args or call.dyn_kwargs:
            parser.fail("a region is a macro, called with each of its arguments written out", tag.lineno)
        names, values = nodes.Const(tuple(one.key for one in call.kwargs)), [one.value for one in call.kwargs]
        asked = nodes.Tuple([nodes.Const(tag.value == "shared_region"), call.node, names, *call.args, *values], "load")
        asking = nodes.ExprStmt(nodes.Filter(asked, "nest_region", [], [], None, None))
        return [node.set_lineno(tag.lineno) for node in (asking, nodes.Output([nodes.TemplateData(_SLOT.decode())]))]


@dataclass(slots=True, eq=False)
class Region:
    id: bytes
    text: bytes
    """The region's own text, with a slot for each child."""
    rest: bytes
    """The text after its opening tag."""
    calls: list[Invocation]
    children: list["Region"]

    def html(self) -> bytes:
        if not self.children:
            return self.text
        first, *rest = self.text.split(_SLOT)
        return first + b"".join([child.html() + text for child, text in zip(self.children, rest, strict=True)])

    def markup(self) -> Markup:
        return Markup(self.html().decode())


def render(
    macro: Any, arguments: tuple[object, ...], before: Region | None = None, names: tuple[str, ...] = ()
) -> Region:
    unnamed = len(arguments) - len(names)
    try:
        text = macro(*arguments[:unnamed], **dict(zip(names, arguments[unnamed:], strict=True))).encode().strip()
        calls = _nested.copy()
    finally:
        _nested.clear()
    if before is None or len(calls) != len(before.calls):
        children = _children_anew(calls, before)
    else:
        children = before.children.copy()
        for at in compress(count(), map(ne, calls, before.calls)):
            children[at] = _render_child(calls[at], before, at)
    if before and text == before.text:
        return Region(before.id, before.text, before.rest, calls, children)
    tag, _, rest = text.partition(b">")
    element_id = tag.partition(b' id="')[2].partition(b'"')[0]
    if not element_id:
        raise RuntimeError(f"the region {macro.name} does not begin with an element that has an id")
    return Region(element_id, text, rest, calls, children)


def require_no_strays() -> None:
    """Outside `render`, a region tag leaves its slot empty, and would end up in the next region to be rendered."""
    if _nested:
        name = _nested[0][1].name
        _nested.clear()
        raise RuntimeError(f"the region {name} is nested in a template that is no region")


def _children_anew(calls: list[Invocation], before: Region | None) -> list[Region]:
    kept = before.children if before and calls[: len(before.calls)] == before.calls else []
    rest = enumerate(calls[len(kept) :], len(kept))
    return kept + [_render_child(call, before, at) for at, call in rest]


def _render_child(call: Invocation, parent: Region | None, at: int) -> Region:
    """It builds on the last render of the same macro, which has moved if something before it came or went."""
    shared = _shared_render(call) if call[0] else []
    if shared:
        return shared[0]
    macro = call[1]
    if parent and (at >= len(parent.calls) or parent.calls[at][1] is not macro):
        at = next((place for place, earlier in enumerate(parent.calls) if earlier[1] is macro), -1)
    if parent is None or at < 0:
        shared.append(render(macro, call[3:], None, call[2]))
    else:
        shared.append(
            parent.children[at] if parent.calls[at] == call else render(macro, call[3:], parent.children[at], call[2])
        )
    return shared[0]


@lru_cache(maxsize=4096)
def _shared_render(call: Invocation) -> list[Region]:
    """Empty until the first reader who needs it has rendered it."""
    return []


def changes(before: Region | None, after: Region) -> bytes:
    """The fewest fragments that turn one render into the other."""
    if before is None or len(before.children) > len(after.children):
        return after.html()
    frame = b"" if before.text == after.text else _own_change(before, after)
    if frame is None:
        return after.html()
    for at in compress(count(), map(is_not, before.children, after.children)):
        old, new = before.children[at], after.children[at]
        if old.id != new.id:
            return _scrolled(before, after) or after.html()
        frame += changes(old, new) if new.children or old.rest == new.rest else new.text
    return frame


def _own_change(before: Region, after: Region) -> bytes | None:
    """None if only the whole region will do."""
    inside, bracket, closing = before.rest.rpartition(b"</")
    if added := after.children[len(before.children) :]:
        # So that a history is not sent anew for each entry.
        if after.text == before.text.removesuffix(bracket + closing) + _SLOT * len(added) + bracket + closing:
            return _appended(after, added)
    elif after.rest == before.rest and (after.children or len(inside) > len(_ATTRIBUTES_ONLY)):
        return after.text.partition(b">")[0] + _ATTRIBUTES_ONLY + bracket + closing
    return None


def _scrolled(before: Region, after: Region) -> bytes | None:
    """For a list that lost entries at its start and gained as many at its end, as a full chat does with each line."""
    old, new = ([child.html() for child in region.children] for region in (before, after))
    gone = old.index(new[0]) if new[0] in old else 0
    is_list = before.text == after.text and after.rest.startswith(_SLOT * len(new) + b"</")
    if not (is_list and gone and old[gone:] == new[:-gone]):
        return None
    removals = [b'<i id="%b" data-swap="remove"></i>' % child.id for child in before.children[:gone]]
    return b"".join(removals) + _appended(after, after.children[-gone:])


def _appended(parent: Region, entries: list[Region]) -> bytes:
    return b'<div id="%b" data-swap="append">%b</div>' % (parent.id, b"".join([entry.html() for entry in entries]))
