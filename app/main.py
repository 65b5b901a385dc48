"""Wires the store, the service and the web layer into one application."""

import gc
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from fastapi import FastAPI

from app.config import Settings, load_settings
from app.domain.errors import Refusal
from app.open_files import allow_many_open_files
from app.server_logs import keep_secrets_out_of_server_logs
from app.service.services import Services
from app.store.database.connection import Database
from app.store.database.migrate import migrate, require_site
from app.web.application import build_application


def create_app(settings: Settings | None = None, migrates: bool = True) -> FastAPI:
    """The whole site, for any ASGI server: `uvicorn app.main:create_app --factory`."""
    settings = settings or load_settings()
    allow_many_open_files()
    keep_secrets_out_of_server_logs()
    database = Database(settings.database_url)
    services = Services(database, settings)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        if migrates:
            async with Database(settings.database_url, patient=True) as patient:
                await migrate(patient)
        else:
            with suppress(Refusal):
                await require_site(database)
        # What was loaded at start lives for good. A look for garbage stalls all tables, and a move leaves almost none,
        # so it waits until the count of objects has grown by more than play alone makes it swing.
        gc.freeze()
        gc.set_threshold(50_000, 1, 15)
        try:
            async with services.running():
                yield
        finally:
            await database.close()

    return build_application(settings, services, lifespan)
