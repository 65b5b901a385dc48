"""The API's socket: snapshots out, and commands in."""

import orjson
from fastapi import APIRouter, WebSocket

from app.domain.errors import Code, Refusal
from app.domain.games.contract import Json
from app.domain.views.room_view import admitted
from app.domain.views.snapshot import snapshot
from app.service.rooms.room import Visit
from app.web.http.body import require_small
from app.web.http.identity import language_of
from app.web.http.parsing import COMMAND, from_json, json_object
from app.web.http.refusals import refusal_json
from app.web.render.languages import Language
from app.web.sockets.conversation import follow_room

router = APIRouter()


class JsonConversation:
    def __init__(self, visit: Visit, reader: Language) -> None:
        self._visit = visit
        self._reader = reader
        self._sent = ""

    def frame(self) -> str:
        view = admitted(self._visit.view())
        # Strangers share a view, and so its text.
        text = self._visit.shared(("json", id(view)), lambda: orjson.dumps(snapshot(view)).decode())
        # A snapshot does not show presence, so some changes leave it as it was.
        is_new, self._sent = text != self._sent, text
        return text if is_new else ""

    async def answer(self, message: bytes) -> str:
        reply_id = None
        try:
            require_small(len(message))
            fields = json_object(message)
            if isinstance(fields.get("id"), dict | list):
                raise Refusal(Code.INVALID, "type", field="id")
            reply_id = fields.pop("id", None)
            answer: Json = (await self._visit.submit(from_json(COMMAND, fields))).as_json()
        except Refusal as refusal:
            answer = refusal_json(refusal, self._reader)
        return orjson.dumps({"reply": reply_id, "answer": answer}).decode()


@router.websocket("/api/rooms/{code}/ws")
async def json_socket(socket: WebSocket, code: str) -> None:
    await follow_room(socket, code, lambda visit: JsonConversation(visit, language_of(socket)))
