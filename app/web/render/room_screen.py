"""A room as one reader's page shows it: all its regions at first, and then those that change."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple, Protocol, TypeVar

from app.domain.views.room_view import ClosedDoor, RoomFacts, RoomView
from app.domain.views.screens import Screen, Wish, screen_of, tv_screen_of
from app.domain.views.whereabouts import destination, on_arrival
from app.web.render import regions
from app.web.render.languages import Language
from app.web.render.links import invitation_link
from app.web.render.templates import Templates

Made = TypeVar("Made")

SHEETS = ("people", "me", "host", "invite", "rules", "seat", "tables", "standings", "party")
"""Those whose content is rendered only while they are open. Each has its template in `sheets/`."""


class Share(Protocol):
    def __call__(self, key: Hashable, make: Callable[[], Made]) -> Made: ...


class Viewing(NamedTuple):
    """What a page has asked to see of its room."""

    on_tv: bool = False
    wish: Wish = ""
    sheet: str = ""
    followed: int | None = None
    """The member from whose table to whose table the show goes."""

    @property
    def looks_around(self) -> bool:
        return bool(self.wish or self.sheet)

    @property
    def query(self) -> str:
        """For the screen's address, which names no sheet."""
        return self.wish and f"?{self.wish}" + (f"&follow={self.followed}" if self.followed else "")


_AS_USUAL = Viewing()


@dataclass(frozen=True, slots=True, eq=False)
class Shown:
    view: RoomView | ClosedDoor
    featured: RoomView | None
    screen: Screen | None
    stage: regions.Region
    others: tuple[regions.Region, ...]
    """They are made from the room's facts alone, so a move renders none of them."""


class RoomScreen:
    """What one reader has been shown so far."""

    def __init__(self, templates: Templates, reader: Language, link: str, viewing: Viewing = _AS_USUAL) -> None:
        self.template = "tv/page.html" if viewing.on_tv else "room/page.html"
        self._live = templates.macros(reader, "tv/live.html" if viewing.on_tv else "room/live.html")
        self._closed = templates.macros(reader, "tv/closed.html" if viewing.on_tv else "room/closed.html")
        self._templates, self._reader, self._link, self.viewing = templates, reader, link, viewing
        self._shown: Shown | None = None
        self.open_sheet(viewing.sheet)

    def open_sheet(self, name: str) -> None:
        """Any other name closes it."""
        self.viewing = self.viewing._replace(sheet=name)
        self._sheet_name = name if name in SHEETS else ""
        self._sheet: tuple[RoomFacts, regions.Region] | None = None

    def update(
        self, view: RoomView | ClosedDoor, share: Share | None = None, featured: RoomView | None = None
    ) -> bytes:
        """Through `share`, strangers who have the same view and language get one render and one frame between them."""
        before = self._shown
        if before and before.view == view and before.featured == featured:
            frame = b""
        elif share is None or (isinstance(view, RoomView) and view.room.me):
            after = self._shown = self._render(view, featured)
            frame = _changes(before, after)
        else:
            alike = (id(view), id(featured), self._live, self._link, self.viewing.query)
            after = self._shown = share(alike, lambda: self._render(view, featured))
            frame = share((before, after), lambda: _changes(before, after))
        return frame + self._update_sheet(view) if self._sheet_name else frame

    def context(self) -> dict[str, object]:
        """What the page's template needs to show the regions as of the last update."""
        shown = self._shown
        assert shown
        roots = zip(self._live.roots, (shown.stage, *shown.others), strict=True)
        facts = _facts(shown.view)
        known = on_arrival(facts, self.viewing.looks_around) if isinstance(facts, RoomFacts) and facts.me else None
        return {
            "known": known,
            "own_table": known and isinstance(facts, RoomFacts) and destination(facts, known),
            "view": shown.view if isinstance(shown.view, RoomView) else None,
            "screen": shown.screen,
            "game": facts.game,
            "awaits_approval": facts.own_claim is not None,
            "live": {name: region.markup() for name, region in roots},
            "open_sheet": {self._sheet_name: self._sheet[1].markup()} if self._sheet else {},
        }

    def _render(self, view: RoomView | ClosedDoor, featured: RoomView | None) -> Shown:
        before, facts = self._shown, _facts(view)
        macros, screen = self._closed, None
        if isinstance(view, RoomView):
            on_tv, wish, *_ = self.viewing
            macros, screen = self._live, tv_screen_of(view, featured) if on_tv else screen_of(view, wish, featured)
        link = self._link_in(facts)
        stage = regions.render(macros.stage, (view, screen, link), before.stage if before else None)
        if before and _facts(before.view) is facts:
            return Shown(view, featured, screen, stage, before.others)
        roots = zip_longest(self._live.roots[1:], before.others if before else ())
        others = tuple(
            regions.render(getattr(macros, name), (facts, self.viewing.followed), old) for name, old in roots
        )
        return Shown(view, featured, screen, stage, others)

    def _update_sheet(self, view: RoomView | ClosedDoor) -> bytes:
        if isinstance(view, ClosedDoor):
            self._sheet = None
            return b'<div id="%b-body"></div>' % self._sheet_name.encode()
        facts, before = self._sheet or (None, None)
        if facts is view.room:
            return b""
        body = self._templates.macros(self._reader, f"sheets/{self._sheet_name}.html").body
        self._sheet = view.room, regions.render(body, (view.room, self._link_in(view.room)), before)
        return regions.changes(before, self._sheet[1])

    def _link_in(self, facts: RoomFacts | ClosedDoor) -> str:
        return invitation_link(self._link, facts.invitation if isinstance(facts, RoomFacts) else None)


def _facts(view: RoomView | ClosedDoor) -> RoomFacts | ClosedDoor:
    return view.room if isinstance(view, RoomView) else view


def _changes(before: Shown | None, after: Shown) -> bytes:
    frame = regions.changes(before.stage if before else None, after.stage)
    if before and before.others is after.others:
        return frame
    return frame + b"".join(
        regions.changes(*pair) for pair in zip_longest(before.others if before else (), after.others)
    )
