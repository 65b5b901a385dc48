"""The least that uvicorn can cost on this work: no game, no database, and a fixed frame of our frames' size."""

import itertools
import json
import sys

import uvicorn
from starlette.types import Receive, Scope, Send

_FRAME = '{"version":%d,"view":{"phase":"tip","informer":0},"padding":"' + "x" * 1500 + '"}'
_codes = itertools.count()
_sockets: dict[str, list[Send]] = {}
_versions: dict[str, int] = {}


async def app(scope: Scope, receive: Receive, send: Send) -> None:
    await receive()
    if scope["type"] == "http":
        await send({"type": "http.response.start", "status": 201})
        await send({"type": "http.response.body", "body": json.dumps({"code": next(_codes)}).encode()})
        return
    room = scope["path"]
    _sockets.setdefault(room, []).append(send)
    await send({"type": "websocket.accept"})
    await send({"type": "websocket.send", "text": _FRAME % _versions.setdefault(room, 1)})
    while (await receive())["type"] == "websocket.receive":
        _versions[room] += 1
        await send({"type": "websocket.send", "text": '{"reply":1,"answer":{}}'})
        for other in _sockets[room]:
            await other({"type": "websocket.send", "text": _FRAME % _versions[room]})
    _sockets[room].remove(send)


if __name__ == "__main__":
    print("ready", flush=True)
    uvicorn.run(app, port=int(sys.argv[1]), lifespan="off", log_level="error", ws_per_message_deflate=False)
