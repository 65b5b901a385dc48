"""A page's socket. The regions that changed go out, and these come in:

- `ping` or `hidden`: the page's heartbeat, since scripts cannot see the protocol's own pings. The answer is the
  server's time, or else `!` and why the table cannot go on.
- `sheet NAME`: the sheet that is open now.
- `move NUMBER FIELDS`: a move's or a guess's form. The answer is `=NUMBER STATUS TEXT`.
"""

from urllib.parse import parse_qsl

from fastapi import APIRouter, WebSocket
from pydantic import ValidationError

from app.domain.errors import Code, Refusal
from app.domain.views.shared_phone import Facing
from app.service.rooms.room import Room
from app.service.wall_clock import now_ms
from app.web.dependencies import BrowserDep
from app.web.http.browser import Browser
from app.web.http.commands import submit_form
from app.web.http.identity import small_number
from app.web.http.refusals import sentence, status_of
from app.web.http.room_page import next_frame, screen_for
from app.web.schemas.forms import CommandForm, facing_in
from app.web.schemas.requests import refusal_for
from app.web.sockets.conversation import follow_room

router = APIRouter()


class PageConversation:
    def __init__(self, browser: Browser, room: Room, facing: Facing | None, release: str | None) -> None:
        self._room, self._facing, self._screen = room, facing, screen_for(browser, room)
        self._health, self._browser = browser.site.services.health, browser
        self._reload = browser.site.assets.reload_if_outdated(release)
        room.set_looking(True)

    def frame(self) -> str:
        frame = next_frame(self._browser, self._screen, self._room, self._facing)
        reload, self._reload = self._reload, ""
        return frame + self._screen.update_notice(self._health.notice) + reload

    async def answer(self, message: bytes) -> str:
        kind, _, rest = message.decode(errors="replace").partition(" ")
        if kind == "move":
            number, _, fields = rest.partition(" ")
            return f"={small_number(number)} {await self._move(dict(parse_qsl(fields)))}"
        if kind == "sheet":
            self._screen.open_sheet(rest)
            return self.frame()
        self._room.set_looking(kind != "hidden")
        return str(now_ms()) if self._health.is_up else f"!{sentence(Refusal(Code.UNAVAILABLE), self._browser.reader)}"

    async def _move(self, fields: dict[str, str]) -> str:
        """The status and the text that a POST would get."""
        try:
            if fields.get("type") not in ("move", "guess"):
                raise Refusal(Code.INVALID, "value", field="type", allowed="move, guess")
            return f"200 {await submit_form(self._browser, self._room, CommandForm.model_validate(fields))}"
        except ValidationError as error:
            refusal = refusal_for(error.errors())
        except Refusal as refused:
            refusal = refused
        return f"{status_of(refusal)} {self._browser.notice_of(refusal)}"


@router.websocket("/r/{code}/ws")
@router.websocket("/r/{code}/tv/ws")
async def page_socket(
    socket: WebSocket, code: str, browser: BrowserDep, facing: str = "", release: str | None = None
) -> None:
    await follow_room(socket, code, lambda room: PageConversation(browser, room, facing_in(facing), release))
