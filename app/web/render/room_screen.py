"""The room's page and its TV page: whole for a request, and as the regions that changed for a socket."""

from dataclasses import dataclass
from itertools import zip_longest
from types import SimpleNamespace

from starlette.requests import HTTPConnection, Request
from starlette.responses import Response

from app.domain.errors import Refusal
from app.domain.views.room_view import ClosedDoor, RoomView
from app.service.cached_room import Share
from app.service.visit import Visit
from app.service.wall_clock import now_ms
from app.web.http.responses import page
from app.web.http.site import room_link, site_of
from app.web.render import regions
from app.web.render.languages import Language, language_of
from app.web.render.templates import Templates


@dataclass(slots=True, eq=False)
class Shown:
    view: RoomView | ClosedDoor
    stage: regions.Region
    others: tuple[regions.Region, ...]
    """They are made from the view's surroundings alone."""


class RoomScreen:
    """What one reader has been shown so far."""

    def __init__(self, templates: Templates, reader: Language, link: str, on_tv: bool = False) -> None:
        self.template = "room/tv.html" if on_tv else "room/page.html"
        self._live = templates.macros(reader, "room/tv_live.html" if on_tv else "room/live.html")
        self._closed = templates.macros(reader, "room/closed.html")
        self._link = link
        self._shown: Shown | None = None

    def update(self, view: RoomView | ClosedDoor, share: Share | None = None) -> bytes:
        """Through `share`, strangers who have the same view and language get one render and one frame between them."""
        before = self._shown
        if before and before.view is view:
            return b""
        if share is None or (isinstance(view, RoomView) and view.me):
            after = self._shown = self._render(view)
            return _changes(before, after)
        after = self._shown = share((id(view), self._live, self._link), self._render, view)
        frame: bytes = share((before, after), lambda old: _changes(old, after), before)
        return frame

    def _render(self, view: RoomView | ClosedDoor) -> Shown:
        before = self._shown
        macros = self._closed if isinstance(view, ClosedDoor) else self._live
        stage = regions.render(macros.stage, (view, self._link), before.stage if before else None)
        around = view.surroundings
        if before and before.view.surroundings is around:
            return Shown(view, stage, before.others)
        roots = zip_longest(self._live.roots[1:], before.others if before else ())
        others = tuple(regions.render(getattr(macros, name), (around, self._link), old) for name, old in roots)
        return Shown(view, stage, others)

    def context(self, view: RoomView | ClosedDoor) -> dict[str, object]:
        """What the page's template needs to show the regions as of the last update."""
        assert self._shown
        roots = zip(self._live.roots, (self._shown.stage, *self._shown.others), strict=True)
        live = SimpleNamespace(**{name: shown.markup() for name, shown in roots})
        room = view if isinstance(view, RoomView) else None
        return {"room": room, "code": view.code, "game": view.game, "link": self._link, "live": live}


def _changes(before: Shown | None, after: Shown) -> bytes:
    frame = regions.changes(before.stage if before else None, after.stage)
    if before and before.others is after.others:
        return frame
    return frame + b"".join(
        regions.changes(*pair) for pair in zip_longest(before.others if before else (), after.others)
    )


def screen_for(connection: HTTPConnection, code: str, on_tv: bool) -> RoomScreen:
    return RoomScreen(site_of(connection).templates, language_of(connection), room_link(connection, code), on_tv)


def room_page(
    request: Request, visit: Visit, refusal: Refusal | None = None, on_tv: bool = False, **typed: str
) -> Response:
    view, screen = visit.view(on_tv), screen_for(request, visit.code, on_tv)
    screen.update(view)
    here = f"/r/{visit.code}/tv" if on_tv else f"/r/{visit.code}"
    return page(request, screen.template, refusal, here=here, typed=typed, now=now_ms(), **screen.context(view))
