"""A room as one reader's page shows it: all its parts at first, and then those that change."""

from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from app.domain.games.parts import Parts
from app.domain.views.room_view import ClosedDoor, RoomView
from app.domain.views.screens import Asked
from app.web.render.frames import SentParts, inside
from app.web.render.languages import Language
from app.web.render.links import invitation_link
from app.web.render.screens import around, notices, stage
from app.web.render.screens.table import Layout
from app.web.render.templates import Templates


class Viewing(NamedTuple):
    """What a page has asked to see of its room."""

    on_tv: bool = False
    asked: Asked = ""
    sheet: str = ""
    followed: int | None = None
    """The member from whose table to whose table the show goes."""

    @property
    def looks_around(self) -> bool:
        return bool(self.asked or self.sheet)

    @property
    def query(self) -> str:
        """For the screen's address, which names no sheet."""
        return self.asked and f"?{self.asked}" + (f"&follow={self.followed}" if self.followed else "")


class RoomScreen:
    """What one reader has been shown so far: the stage, and what stands around it, which most moves leave alone."""

    def __init__(self, templates: Templates, reader: Language, link: str, viewing: Viewing) -> None:
        self.template = "tv/page.html" if viewing.on_tv else "room/page.html"
        self.viewing, self._link = viewing, link
        self._lay_out = templates.macros(reader, "tv/stage.html" if viewing.on_tv else "room/stage.html").layout
        self._stage, self._around = (SentParts(partial(templates.part, reader)) for _ in range(2))
        self._layout: Layout | None = None
        self._around_from: object = None

    def open_sheet(self, name: str) -> None:
        """Any other name closes it."""
        self.viewing = self.viewing._replace(sheet=name)

    def update(self, view: RoomView | ClosedDoor, featured: RoomView | None = None) -> str:
        on_tv, asked, sheet, followed = self.viewing
        if isinstance(view, ClosedDoor):
            self._around_from = None
            layout, parts = stage.behind_door(view, on_tv)
            return self._update_stage(layout, parts) + self._around.update(around.at_door(view, on_tv, sheet))
        link = invitation_link(self._link, view.me.invitation)
        layout, parts = stage.of(view, stage.Showing(link, featured, on_tv), asked)
        frame = self._update_stage(layout, parts)
        holdup = notices.holdup(view) if layout.screen == "table" else notices.NO_HOLDUP
        in_sheet = sheet and (view.hall, sheet in ("history", "people") and (view.play, view.side))
        of_play = (holdup, around.offers_hints(view, layout), in_sheet)
        if (made_from := (view.group, view.table, view.me, layout, sheet, of_play)) != self._around_from:
            parts = around.on_tv(view, layout) if on_tv else around.of(view, layout, link, sheet, followed)
            frame += self._around.update(parts | {"holdup": holdup})
            self._around_from = made_from
        return frame

    def context(self) -> dict[str, object]:
        """What the page's template needs to show the parts as of the last update."""
        assert self._layout
        parts = self._around.placed() | {"stage": self._whole_stage()}
        return {"screen": self._layout.screen, "parts": parts, "viewing": self.viewing}

    def _update_stage(self, layout: Layout, parts: Parts) -> str:
        has_same_places = layout == self._layout and parts.keys() == self._stage.parts.keys()
        changes, self._layout = self._stage.update(parts), layout
        return changes if has_same_places else str(self._whole_stage())

    def _whole_stage(self) -> Markup:
        parts = self._stage.placed()
        return inside(parts["stage"], self._lay_out(parts, self._layout))


def placed(templates: Templates, reader: Language, parts: Parts) -> dict[str, Markup]:
    """For a page that is not live."""
    sent = SentParts(partial(templates.part, reader))
    sent.update(parts)
    return sent.placed()
