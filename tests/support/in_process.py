"""The whole site in the tests' own process. Requests go straight to it, and only sockets go through a port."""

import asyncio
import time
from contextlib import asynccontextmanager
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import httpx
import uvicorn

from app.config import Settings
from app.main import create_app
from app.store.database.connection import Database
from app.store.database.migrate import migrate
from scripts.harness.api import client, eventually
from scripts.harness.postgres import free_port

_MIGRATED = []


async def _start_from_a_migrated_copy(file):
    if not _MIGRATED:
        async with Database(f"sqlite:///{file}", patient=True) as database:
            await migrate(database)
        _MIGRATED.append(file.read_bytes())
    file.write_bytes(_MIGRATED[0])


class InProcess:
    def __init__(self, database_url, **settings):
        self.database_url, self.port = database_url, free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.app = create_app(Settings(DATABASE_URL=database_url, **{"rate_limits": False, "bot_delay": 0, **settings}))
        self.services = self.app.state.site.services

    async def __aenter__(self):
        if (
            self.database_url.startswith("sqlite")
            and not (file := Path(self.database_url[len("sqlite:///") :])).exists()
        ):
            await _start_from_a_migrated_copy(file)
        self._server = uvicorn.Server(uvicorn.Config(self.app, port=self.port, log_config=None))
        self._serving = asyncio.create_task(self._server.serve())

        async def has_started():
            return self._server.started or self._serving.result() if self._serving.done() else self._server.started

        await eventually(has_started)
        return self

    async def __aexit__(self, *_):
        self._server.should_exit = True
        await self._serving

    def client(self, address="127.0.0.1", **options):
        return client(self.url, transport=httpx.ASGITransport(self.app, client=(address, 1)), **options)

    async def later(self, seconds):
        """For a site `with_movable_clock`."""
        await self.services._cache.presence._report(time.time_ns() // 10**6 + 1000 * CLOCK.ahead)
        CLOCK.ahead += seconds


CLOCK = SimpleNamespace(ahead=0, time_ns=lambda: time.time_ns() + CLOCK.ahead * 10**9)


@asynccontextmanager
async def with_movable_clock(database_url, **settings):
    CLOCK.ahead = 0
    with patch("app.service.wall_clock.time", CLOCK):
        async with InProcess(database_url, **settings) as site:
            yield site
