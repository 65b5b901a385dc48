"""Wires the store, the service and the web layer into one application."""

import gc
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI
from starlette.types import ASGIApp

from app.config import Settings
from app.service.rooms import Rooms
from app.store.database import Database
from app.web.application import build_application


def create_app(settings: Settings | None = None) -> ASGIApp:
    """The database must be migrated already: `dorehami serve` does that once, before any worker starts."""
    settings = settings or Settings()
    database = Database(settings.database_url)
    rooms = Rooms(database, settings)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        # What was loaded at start lives for good, and a move's many short-lived objects hold no cycles.
        gc.freeze()
        gc.set_threshold(20_000, 10, 10)
        try:
            async with rooms.running():
                yield
        finally:
            await database.close()

    return build_application(settings, rooms, lifespan)
