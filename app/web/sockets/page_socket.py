"""A page's socket: the regions that changed go out, and heartbeats come in. Its moves are sent by POST."""

from fastapi import APIRouter, WebSocket

from app.domain.errors import Code, Refusal
from app.domain.views.shared_phone import Facing
from app.service.rooms.room import Room
from app.service.wall_clock import now_ms
from app.web.dependencies import BrowserDep
from app.web.http.browser import Browser
from app.web.http.refusals import sentence
from app.web.http.room_page import screen_for
from app.web.schemas.forms import facing_in
from app.web.sockets.conversation import follow_room

router = APIRouter()


class PageConversation:
    def __init__(self, browser: Browser, room: Room, facing: Facing | None, release: str | None) -> None:
        self._room, self._facing, self._screen = room, facing, screen_for(browser, room)
        self._health, self._reader = browser.site.services.health, browser.reader
        self._reload = browser.site.assets.reload_if_outdated(release)
        room.set_looking(True)

    def frame(self) -> str:
        frame = self._screen.update(self._room.page_view(self._facing), self._room.shared).decode()
        reload, self._reload = self._reload, ""
        return frame + self._screen.update_notice(self._health.notice) + reload

    async def answer(self, message: bytes) -> str:
        """The page's heartbeat, which says whether it is hidden. Scripts cannot see the protocol's own pings.

        The answer is the server's time, or else why the table cannot go on.
        """
        self._room.set_looking(message != b"hidden")
        return str(now_ms()) if self._health.is_up else f"!{sentence(Refusal(Code.UNAVAILABLE), self._reader)}"


@router.websocket("/r/{code}/ws")
@router.websocket("/r/{code}/tv/ws")
async def page_socket(
    socket: WebSocket, code: str, browser: BrowserDep, facing: str = "", release: str | None = None
) -> None:
    await follow_room(socket, code, lambda room: PageConversation(browser, room, facing_in(facing), release))
