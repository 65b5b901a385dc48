"""An open page of a group, as it goes from screen to screen. A socket keeps one, and each poll makes one anew."""

from collections.abc import Callable

from app.domain.views import whereabouts
from app.domain.views.room_view import ClosedDoor, RoomView, admitted
from app.domain.views.shared_phone import Facing
from app.domain.views.whereabouts import Known
from app.service.rooms.room import Room
from app.web.http.browser import Browser
from app.web.http.room_page import path_of, screen_for, viewing_in, with_the_show
from app.web.render.room_screen import Viewing
from app.web.schemas.forms import facing_in


class LivePage:
    def __init__(self, browser: Browser, room: Room, on_move: Callable[[Room], None] = lambda room: None) -> None:
        self._browser, self._on_move = browser, on_move
        self._notice: str | None = None
        self._arrive(room, viewing_in(browser.query, room))
        self._known = Known.read(browser.query.get("known", ""))
        self._facing: Facing | None = facing_in(browser.query.get("facing", ""))

    def go(self, room: Room, viewing: Viewing) -> None:
        """The next frame is the whole of that screen."""
        self._on_move(room)
        self._arrive(room, viewing)

    def open_sheet(self, name: str) -> None:
        self._screen.open_sheet(name)

    def frame(self) -> str:
        """What the reader lacks, which may be nothing."""
        view = self._where_they_belong()
        view, featured = with_the_show(self._browser, self.room, view, self._screen.viewing)
        return self._screen.update(view, featured) + self._whereabouts() + self._new_notice()

    def _arrive(self, room: Room, viewing: Viewing) -> None:
        self.room, self._screen = room, screen_for(self._browser, room, viewing)
        self._known, self._facing = None, None
        self._told: tuple[Known | None] | None = None

    def _where_they_belong(self) -> RoomView | ClosedDoor:
        if self._known:
            self.room.require_signed_in()
        view = self.room.page_view(self._facing)
        if not (isinstance(view, RoomView) and view.me.person):
            self._known = None
        elif code := self._destination(view):
            self.go(self.room.at(code), Viewing(sheet=self._screen.viewing.sheet))
            view = admitted(self.room.page_view())
            self._known = whereabouts.known_of(view)
        return view

    def _destination(self, view: RoomView) -> str | None:
        known = self._known or whereabouts.on_arrival(view, self._screen.viewing.looks_around)
        code = whereabouts.destination(view, known)
        if code and whereabouts.has_ending_to_see(view, known):
            # This frame brings the ending, which the page goes on playing over the next one.
            self._known = known._replace(table="open")
            self.room.wake()
            return None
        self._known = whereabouts.known_of(view)
        return code

    def _whereabouts(self) -> str:
        before, self._told = self._told, (self._known,)
        if before == self._told:
            return ""
        macro = self._browser.macros("room/table_parts.html").whereabouts
        return str(macro(path_of(self.room), self._screen.viewing, self._known))

    def _new_notice(self) -> str:
        before, self._notice = self._notice, self._browser.site.services.health.notice
        return "" if before == self._notice else self._browser.owners_notice()
