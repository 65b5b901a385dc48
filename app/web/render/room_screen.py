"""A room as one reader's page shows it: all its regions at first, and then those that change."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from itertools import zip_longest
from typing import Protocol, TypeVar

from app.domain.views.room_view import ClosedDoor, RoomFacts, RoomView
from app.web.render import regions
from app.web.render.languages import Language
from app.web.render.links import invitation_link
from app.web.render.templates import Templates

Made = TypeVar("Made")


class Share(Protocol):
    def __call__(self, key: Hashable, make: Callable[[], Made]) -> Made: ...


@dataclass(frozen=True, slots=True, eq=False)
class Shown:
    view: RoomView | ClosedDoor
    stage: regions.Region
    others: tuple[regions.Region, ...]
    """They are made from the room's facts alone, so a move renders none of them."""


class RoomScreen:
    """What one reader has been shown so far."""

    def __init__(self, templates: Templates, reader: Language, link: str, on_tv: bool = False) -> None:
        self.template = "room/tv.html" if on_tv else "room/page.html"
        self._live = templates.macros(reader, "room/tv_live.html" if on_tv else "room/live.html")
        self._closed = templates.macros(reader, "room/tv_closed.html" if on_tv else "room/closed.html")
        self._parts = templates.macros(reader, "parts.html")
        self._link = link
        self._notice: str | None = None
        self._shown: Shown | None = None

    def update(self, view: RoomView | ClosedDoor, share: Share | None = None) -> bytes:
        """Through `share`, strangers who have the same view and language get one render and one frame between them."""
        before = self._shown
        if before and before.view == view:
            return b""
        if share is None or (isinstance(view, RoomView) and view.room.me):
            after = self._shown = self._render(view)
            return _changes(before, after)
        after = self._shown = share((id(view), self._live, self._link), lambda: self._render(view))
        return share((before, after), lambda: _changes(before, after))

    def update_notice(self, text: str) -> str:
        is_new, self._notice = text != self._notice, text
        return str(self._parts.owners_notice(text)).strip() if is_new else ""

    def _render(self, view: RoomView | ClosedDoor) -> Shown:
        before = self._shown
        macros = self._closed if isinstance(view, ClosedDoor) else self._live
        facts = _facts(view)
        link = invitation_link(self._link, facts.invitation if isinstance(facts, RoomFacts) else None)
        stage = regions.render(macros.stage, (view, link), before.stage if before else None)
        if before and _facts(before.view) is facts:
            return Shown(view, stage, before.others)
        roots = zip_longest(self._live.roots[1:], before.others if before else ())
        others = tuple(regions.render(getattr(macros, name), (facts, link), old) for name, old in roots)
        return Shown(view, stage, others)

    def context(self, view: RoomView | ClosedDoor) -> dict[str, object]:
        """What the page's template needs to show the regions as of the last update."""
        assert self._shown
        roots = zip(self._live.roots, (self._shown.stage, *self._shown.others), strict=True)
        live = {name: shown.markup() for name, shown in roots}
        facts = _facts(view)
        return {
            "view": view if isinstance(view, RoomView) else None,
            "game": facts.game,
            "awaits_approval": facts.own_claim and not facts.own_claim.refused,
            "live": live,
        }


def _facts(view: RoomView | ClosedDoor) -> RoomFacts | ClosedDoor:
    return view.room if isinstance(view, RoomView) else view


def _changes(before: Shown | None, after: Shown) -> bytes:
    frame = regions.changes(before.stage if before else None, after.stage)
    if before and before.others is after.others:
        return frame
    return frame + b"".join(
        regions.changes(*pair) for pair in zip_longest(before.others if before else (), after.others)
    )
