"""A page's socket: the regions that changed go out, and heartbeats come in. Its moves are sent by POST."""

from fastapi import APIRouter, WebSocket

from app.domain.errors import Code, Refusal
from app.service.rooms.room import Visit
from app.service.wall_clock import now_ms
from app.web.http.identity import language_of
from app.web.http.refusals import sentence
from app.web.http.room_page import facing_in, screen_for
from app.web.http.site import site_of
from app.web.sockets.conversation import follow_room

router = APIRouter()


class PageConversation:
    def __init__(self, socket: WebSocket, visit: Visit) -> None:
        self._visit = visit
        self._rooms, self._reader = site_of(socket).rooms, language_of(socket)
        self._screen, self._facing = screen_for(socket, visit), facing_in(socket.query_params)
        self._reload = site_of(socket).assets.reload_if_outdated(socket.query_params.get("release"))

    def frame(self) -> str:
        frame = self._screen.update(self._visit.page_view(self._facing), self._visit.shared).decode()
        reload, self._reload = self._reload, ""
        return frame + self._screen.update_notice(self._rooms.site_notice) + reload

    async def answer(self, message: bytes) -> str:
        """The page's heartbeat. Scripts cannot see the protocol's own pings.

        The answer is the server's time, or else why the table cannot go on.
        """
        return str(now_ms()) if self._rooms.is_up else f"!{sentence(Refusal(Code.UNAVAILABLE), self._reader)}"


@router.websocket("/r/{code}/ws")
@router.websocket("/r/{code}/tv/ws")
async def page_socket(socket: WebSocket, code: str) -> None:
    await follow_room(socket, code, lambda visit: PageConversation(socket, visit))
