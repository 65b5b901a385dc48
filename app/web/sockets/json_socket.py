"""The API's socket: snapshots out, and commands in."""

import orjson
from fastapi import APIRouter, WebSocket
from pydantic import ValidationError

from app.domain.errors import Code, Refusal
from app.domain.views.room_view import admitted
from app.service.rooms.room import Room
from app.web.http.identity import language_of
from app.web.http.refusals import refusal_json
from app.web.http.site import address_of_site
from app.web.render.languages import Language
from app.web.schemas.answers import Committed
from app.web.schemas.requests import MAX_BODY_BYTES, command_in, refusal_for
from app.web.schemas.snapshot import snapshot
from app.web.sockets.conversation import follow_room

router = APIRouter()


class JsonConversation:
    def __init__(self, room: Room, reader: Language, site: str) -> None:
        self._room, self._reader, self._site, self._sent = room, reader, site, ""
        room.set_looking(True)

    def frame(self) -> str:
        view = admitted(self._room.view())
        # Strangers share a view, and so its text.
        text = self._room.shared(("json", id(view), self._site), lambda: snapshot(view, self._site).model_dump_json())
        # A snapshot does not show presence, so some changes leave it as it was.
        is_new, self._sent = text != self._sent, text
        return text if is_new else ""

    async def answer(self, message: bytes) -> str:
        reply_id = None
        try:
            if len(message) > MAX_BODY_BYTES:
                raise Refusal(Code.TOO_LARGE)
            if isinstance(fields := orjson.loads(message), dict):
                if isinstance(fields.get("id"), dict | list):
                    raise Refusal(Code.INVALID, "type", field="id")
                reply_id = fields.get("id")
            answer = Committed.model_validate(await self._room.submit(command_in(fields))).model_dump()
        except orjson.JSONDecodeError:
            answer = refusal_json(Refusal(Code.INVALID, "json"), self._reader)
        except ValidationError as error:
            answer = refusal_json(refusal_for(error.errors()), self._reader)
        except Refusal as refusal:
            answer = refusal_json(refusal, self._reader)
        return orjson.dumps({"reply": reply_id, "answer": answer}).decode()


@router.websocket("/api/rooms/{code}/ws")
async def json_socket(socket: WebSocket, code: str) -> None:
    await follow_room(
        socket, code, lambda watch: JsonConversation(watch.room, language_of(socket), address_of_site(socket))
    )
