"""A bare server with the limits of `dorehami serve`, and clients that write their own bytes."""

import asyncio
from contextlib import asynccontextmanager, suppress
from types import SimpleNamespace

import uvicorn
from fastapi import FastAPI, Request, WebSocket
from starlette.requests import ClientDisconnect
from websockets.frames import Frame

from app.ops import connection_limits
from app.web.sockets.conversation import converse
from scripts.harness.api import eventually
from scripts.harness.postgres import free_port

UPGRADE = "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
KEY = "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n"


async def raw_socket(port, path="/", headers=UPGRADE + KEY):
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    writer.write(f"GET {path} HTTP/1.1\r\nHost: localhost\r\n{headers}\r\n".encode())
    head = await reader.readuntil(b"\r\n\r\n")
    return int(head.split()[1]), reader, writer


def masked(opcode, data):
    return Frame(opcode, data).serialize(mask=True)


class Echo:
    def __init__(self):
        self.answered = 0

    def frame(self):
        return ""

    async def answer(self, message):
        self.answered += 1
        return f"{message.decode()}." * (40_000 if message == b"long" else 1)


@asynccontextmanager
async def echo_server(**options):
    """Says each message back, with the socket options of `dorehami serve`. `ended` is set when a conversation ends."""
    application, served = FastAPI(), SimpleNamespace(port=free_port(), ended=asyncio.Event(), echo=Echo())

    @application.websocket("/")
    async def say_back(socket: WebSocket):
        await socket.accept()
        await converse(socket, served.echo, asyncio.Event())
        served.ended.set()

    @application.api_route("/page", methods=["GET", "POST"])
    async def page(request: Request):
        with suppress(ClientDisconnect):
            await request.body()
        return "x" * 100_000

    options = {**connection_limits.UVICORN_OPTIONS, **options}
    server = uvicorn.Server(uvicorn.Config(application, port=served.port, log_config=None, lifespan="off", **options))
    served.connections = server.server_state.connections
    running = asyncio.create_task(server.serve())

    async def has_started():
        return server.started

    await eventually(has_started)
    try:
        yield served
    finally:
        server.should_exit = True
        await running
