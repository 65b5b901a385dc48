"""The API's socket: snapshots out, and commands in."""

import orjson
from starlette.requests import HTTPConnection

from app.domain.errors import Code, Refusal
from app.domain.game import Json
from app.domain.snapshot import common_json, own_json, snapshot
from app.domain.talk import Line
from app.domain.views import RoomView, admitted
from app.service.live_room import Share
from app.service.visit import Visit
from app.web.languages import language_of
from app.web.limits import require_small
from app.web.parsing import COMMAND, from_json, json_object
from app.web.refusals import refusal_json

_VIEW_OPENS = len(b'{"view":{')


def snapshot_frame(view: RoomView, share: Share) -> bytes:
    """The text of `snapshot(view)`. What is common to all viewers is written once, and they meet inside "view"."""
    if view.table is None:
        return orjson.dumps(snapshot(view))
    common: bytes = share("snapshot", _opening, view)
    return common + orjson.dumps(own_json(view))[_VIEW_OPENS:]


def _opening(view: RoomView) -> bytes:
    return orjson.dumps(common_json(view)).removesuffix(b"}}") + b","


class JsonConversation:
    def __init__(self, socket: HTTPConnection, visit: Visit) -> None:
        self._visit = visit
        self._language = language_of(socket)
        self._version = 0
        self._chat: tuple[Line, ...] = ()

    def frame(self) -> bytes:
        view = admitted(self._visit.view())
        if view.version == self._version and view.chat == self._chat:
            return b""
        self._version, self._chat = view.version, view.chat
        return snapshot_frame(view, self._visit.shared)

    async def answer(self, message: bytes) -> bytes:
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
        return orjson.dumps({"reply": reply_id, "answer": answer})
