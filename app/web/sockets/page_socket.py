"""The one socket of a group's page. It sends the reader's screen, and then what changes in it, at whichever table."""

from fastapi import APIRouter, WebSocket
from pydantic import ValidationError
from starlette.datastructures import QueryParams

from app.domain.errors import Code, Refusal
from app.domain.text import room_code
from app.service.rooms.room import Room
from app.service.rooms.watch import Watch
from app.service.wall_clock import now_ms
from app.web.dependencies import BrowserDep
from app.web.http.browser import Browser
from app.web.http.commands import submit_form
from app.web.http.live_page import LivePage
from app.web.http.refusals import sentence, status_of
from app.web.http.room_page import viewing_in
from app.web.schemas import page_messages as messages
from app.web.schemas.requests import refusal_for
from app.web.sockets.conversation import follow_room

router = APIRouter()


class PageConversation:
    def __init__(self, browser: Browser, watch: Watch) -> None:
        if browser.query.get("release") not in (None, browser.site.assets.release):
            # The page then polls, and that answer has it load again.
            raise Refusal(Code.STALE)
        self._browser, self._services, self._watch = browser, browser.site.services, watch
        self._page = LivePage(browser, watch.room, watch.move_to)
        watch.set_looking(True)

    def frame(self) -> str:
        return messages.parts(self._page.frame())

    async def answer(self, message: bytes) -> str:
        try:
            asked = messages.FROM_PAGE.validate_json(message)
        except ValidationError as error:
            return self._refusal(None, refusal_for(error.errors()))
        match asked:
            case messages.SendMove():
                return await self._move(asked)
            case messages.Beat():
                self._watch.set_looking(not asked.hidden)
                return self._pulse()
            case messages.OpenSheet():
                self._page.open_sheet(asked.name)
            case messages.Go():
                room = await self._room_of(asked.code)
                self._page.go(room, viewing_in(QueryParams(asked.query), room))
        return self.frame()

    def _pulse(self) -> str:
        if self._services.health.is_up:
            return messages.time(now_ms())
        return messages.unavailable(sentence(Refusal(Code.UNAVAILABLE), self._browser.reader))

    async def _move(self, asked: messages.SendMove) -> str:
        try:
            if asked.fields.typed.get("type") not in ("move", "guess"):
                raise Refusal(Code.INVALID, "value", field="type", allowed="move, guess")
            room = self._page.room if asked.code == self._page.room.code else await self._room_of(asked.code)
            told = await submit_form(self._browser, room, asked.fields)
        except Refusal as refusal:
            return self._refusal(asked.id, refusal)
        # The frame goes with the answer, so the task that the move has woken need not make one.
        self._watch.changed.clear()
        return messages.answer(asked.id, 200, told, self._page.frame())

    def _refusal(self, to: int | None, refusal: Refusal) -> str:
        return messages.answer(to, status_of(refusal), self._browser.notice_of(refusal))

    async def _room_of(self, code: str) -> Room:
        here = self._page.room
        room = await self._services.rooms.open(room_code(code), here.caller)
        if room.group_code != here.group_code:
            raise Refusal(Code.NO_SUCH_ROOM)
        return room


@router.websocket("/r/{code}/ws")
@router.websocket("/r/{code}/tv/ws")
async def page_socket(socket: WebSocket, code: str, browser: BrowserDep) -> None:
    await follow_room(socket, code, lambda watch: PageConversation(browser, watch))
