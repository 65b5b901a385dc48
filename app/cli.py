"""The `dorehami` command."""

import asyncio
from typing import Annotated, NoReturn

import typer
import uvicorn
from pydantic import ValidationError

from app.config import Settings
from app.store.database import Database, UnusableDatabase
from app.store.migrate import migrate
from app.web.limits import MAX_FRAME_BYTES

# Tracebacks that print local variables could show a password or a game's secrets.
cli = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)


@cli.callback()
def dorehami() -> None:
    """Play Cheese Thief and Lady and the Tiger with friends in a browser."""


@cli.command()
def serve(
    host: Annotated[str, typer.Option(help="The address to listen on. 0.0.0.0 lets in other devices.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=1, max=65535, help="The port to listen on.")] = 8000,
    workers: Annotated[int, typer.Option(min=1, help="Server processes. More than one needs Postgres.")] = 1,
) -> None:
    """Migrate the database, then serve."""
    try:
        asyncio.run(_prepare(_settings().database_url, workers))
    except UnusableDatabase as error:
        _fail(str(error))
    shown_host = "localhost" if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    typer.echo(f"Dorehami is at http://{shown_host}:{port}")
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
            raise UnusableDatabase("SQLite serves one worker only. Set DATABASE_URL to Postgres, or drop --workers.")
        await migrate(database)
    finally:
        await database.close()


def _settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        problem = error.errors()[0]
        _fail(f"DOREHAMI_{str(problem['loc'][0]).upper()} is not valid: {problem['msg']}.")


def _fail(message: str) -> NoReturn:
    typer.echo(f"dorehami: {message}", err=True)
    raise typer.Exit(1)
