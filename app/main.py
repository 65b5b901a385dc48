"""Wires the store, the service and the web layer into one application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI

from app.config import Settings
from app.service.rooms import Rooms
from app.store.database import Database
from app.web.application import build_application


def create_app(settings: Settings | None = None) -> FastAPI:
    """The database must be migrated already: `dorehami serve` does that once, before any worker starts."""
    settings = settings or Settings()
    database = Database(settings.database_url)
    rooms = Rooms(database, settings)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        try:
            async with rooms.running():
                yield
        finally:
            await database.close()

    return build_application(settings, rooms, lifespan)
