"""Starts the server."""

import asyncio

import uvicorn

from app.config import Settings
from app.errors import SetupError
from app.store.database import Database
from app.store.migrate import migrate
from app.web.limits import MAX_FRAME_BYTES


def serve(settings: Settings, host: str, port: int, workers: int) -> None:
    asyncio.run(_prepare(settings.database_url, workers))
    shown_host = "localhost" if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    print(f"Dorehami is at http://{shown_host}:{port}", flush=True)
    uvicorn.run(
        "app.main:create_app",
        factory=True,
        host=host,
        port=port,
        workers=workers,
        log_level="warning",
        ws_max_size=MAX_FRAME_BYTES,
        # Frames are small, and compression more than doubles the memory of a socket.
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=5,
    )


async def _prepare(database_url: str, workers: int) -> None:
    database = Database(database_url)
    try:
        if workers > 1 and not database.is_postgres:
            raise SetupError("SQLite serves one worker only. Set DATABASE_URL to Postgres, or drop --workers.")
        await migrate(database)
    finally:
        await database.close()
