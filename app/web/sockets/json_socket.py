"""The API's socket: snapshots out, and commands in."""

import orjson
from fastapi import APIRouter, WebSocket

from app.domain.errors import Code, Refusal
from app.domain.games.contract import Json
from app.domain.views.room_view import RoomView, admitted
from app.domain.views.snapshot import common_json, lasting_json, own_json, snapshot
from app.service.cached_room import Share
from app.service.visit import Visit
from app.web.http.body import require_small
from app.web.http.parsing import COMMAND, from_json, json_object
from app.web.http.refusals import refusal_json
from app.web.render.languages import language_of
from app.web.sockets.conversation import follow_room

router = APIRouter()

_VIEW_OPENS = len(b'{"view":{')


class Snapshots:
    """Writes one reader's snapshots as text, from parts that are shared with other readers or kept over moves."""

    def __init__(self, share: Share) -> None:
        self._share = share
        self._around: RoomView | None = None
        self._ending = b""
        self._version = 0

    def frame(self, view: RoomView) -> bytes:
        """Nothing if the reader has it already."""
        earlier = self._around
        if view.surroundings is not earlier:
            self._around = view.surroundings
            self._ending = self._share(("ending", id(self._around)), _ending, self._around)
        if view.version == self._version and earlier and view.chat == earlier.chat:
            return b""
        self._version = view.version
        if view.table is None:
            return orjson.dumps(snapshot(view))
        own = orjson.dumps(own_json(view))[_VIEW_OPENS:-1]
        return b"".join((self._share("opening", _opening, view), own, self._ending))


def _opening(view: RoomView) -> bytes:
    return orjson.dumps(common_json(view)).removesuffix(b"}}") + b","


def _ending(around: RoomView) -> bytes:
    return b"," + orjson.dumps(lasting_json(around)).removeprefix(b"{")


class JsonConversation:
    def __init__(self, socket: WebSocket, visit: Visit) -> None:
        self._visit = visit
        self._language = language_of(socket)
        self._snapshots = Snapshots(visit.shared)

    def frame(self) -> str:
        return self._snapshots.frame(admitted(self._visit.view())).decode()

    async def answer(self, message: bytes) -> str:
        reply_id = None
        try:
            require_small(len(message))
            fields = json_object(message)
            if isinstance(fields.get("id"), dict | list):
                raise Refusal(Code.INVALID, "type", field="id")
            reply_id = fields.pop("id", None)
            answer: Json = {"version": await self._visit.submit(from_json(COMMAND, fields))}
        except Refusal as refusal:
            answer = refusal_json(refusal, self._language)
        return orjson.dumps({"reply": reply_id, "answer": answer}).decode()


@router.websocket("/api/rooms/{code}/ws")
async def json_socket(socket: WebSocket, code: str) -> None:
    await follow_room(socket, code, lambda visit: JsonConversation(socket, visit))
