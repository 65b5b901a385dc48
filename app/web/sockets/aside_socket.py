"""The socket of a group's other pages, such as a replay. Its reader is here, though looking at no table."""

from fastapi import APIRouter, WebSocket

from app.service.rooms.room import Room
from app.service.wall_clock import now_ms
from app.web.dependencies import BrowserDep
from app.web.http.browser import Browser
from app.web.http.room_page import call_for
from app.web.schemas import page_messages as messages
from app.web.sockets.conversation import follow_room

router = APIRouter()


class AsideConversation:
    def __init__(self, browser: Browser, room: Room) -> None:
        self._browser, self._room, self._sent = browser, room, ("", "")

    def frame(self) -> str:
        before, self._sent = self._sent, (call_for(self._browser, self._room), self._browser.owners_notice())
        return messages.parts("".join(part for part in self._sent if part not in before))

    async def answer(self, message: bytes) -> str:
        return messages.time(now_ms())


@router.websocket("/r/{code}/aside/ws")
async def aside_socket(socket: WebSocket, code: str, browser: BrowserDep) -> None:
    await follow_room(socket, code, lambda watch: AsideConversation(browser, watch.room))
