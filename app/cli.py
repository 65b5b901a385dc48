"""The `dorehami` command.

Each command imports what it needs when it runs. Every process that bots think in imports this file again, and should
not load a web server to do so.
"""

import asyncio
from collections.abc import Coroutine
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from app.errors import SetupError

# Tracebacks that print local variables could show a password or a game's secrets.
cli = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)


@cli.callback()
def dorehami(
    env_file: Annotated[
        Path | None, typer.Option(exists=True, dir_okay=False, help="Read settings from this file of NAME=value lines.")
    ] = None,
) -> None:
    """Play Cheese Thief and Lady and the Tiger with friends in a browser."""
    if env_file:
        import dotenv
        from dotenv.parser import parse_stream

        # It would skip such a line, which may be the site's password.
        with env_file.open(encoding="utf-8-sig") as lines:
            if bad := next((one.original.line for one in parse_stream(lines) if one.error), None):
                _fail(f"Line {bad} of {env_file} is not NAME=value. Check its quotes.")
        dotenv.load_dotenv(env_file, override=True, interpolate=False, encoding="utf-8-sig")


@cli.command()
def serve(
    host: Annotated[str, typer.Option(help="The address to listen on. 0.0.0.0 lets in other devices.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=1, max=65535, help="The port to listen on.")] = 8000,
    workers: Annotated[int, typer.Option(min=1, help="Server processes. More than one needs Postgres.")] = 1,
    greeting: Annotated[bool, typer.Option(help="Print the site's address. A container does not know it.")] = True,
) -> None:
    """Migrate the database, then serve."""
    from app import config
    from app.ops import serve

    try:
        serve.serve(config.load_settings(), host, port, workers, greeting)
    except SetupError as error:
        _fail(str(error))


@cli.command()
def doctor(
    url: Annotated[str | None, typer.Option(help="The site's address, if not DOREHAMI_PUBLIC_URL.")] = None,
    wait: Annotated[int, typer.Option(min=0, metavar="SECONDS", help="How long to wait for the site to answer.")] = 0,
) -> None:
    """Check a running site as a player would reach it, and say what to do about each fault."""
    from app.ops.doctor import examination

    try:
        findings = examination.examine(examination.address_to_examine(url), wait)
    except SetupError as error:
        _fail(str(error))
    for finding in findings:
        typer.echo(f"{finding.level:<7}{finding.words}")
    if any(finding.level == "FAULT" for finding in findings):
        typer.echo("Players would meet a fault. Mend it, and run `dorehami doctor` again.")
        raise typer.Exit(1)
    typer.echo("Players can play.")


@cli.command()
def verify(file: Annotated[Path, typer.Argument(help="A match's record, as downloaded from its replay.")]) -> None:
    """Check a match's record: the seed, every draw, every move and the result. Needs no server."""
    from app.ops import verify

    try:
        typer.echo(f"OK. {verify.verify(file.read_bytes())}")
    except OSError as error:
        _fail(f"Cannot read {file}: {error.strerror}.", 2)
    except verify.NotARecord as error:
        _fail(f"{file} is not the record of a match: {error}.", 2)
    except verify.Mismatch as error:
        _fail(f"{file} fails the check: {error}.")


@cli.command()
def backup(
    file: Annotated[Path, typer.Argument(help="Where to write it. With --keep, a folder.")],
    keep: Annotated[int | None, typer.Option(min=1, help="Name it by today's date, and keep this many days'.")] = None,
) -> None:
    """Save the whole site to a file. Games go on meanwhile."""
    from app.ops import backup

    _report(backup.daily_backup(file, keep) if keep else backup.backup(file), file)


@cli.command()
def check() -> None:
    """Read every match of every room, and name the rooms that are damaged."""
    from app.ops import check

    _report(check.check())


@cli.command()
def restore(
    file: Annotated[Path, typer.Argument(help="A backup, from SQLite or Postgres, or - for standard input.")],
    room: Annotated[list[str] | None, typer.Option(metavar="CODE", help="Only these rooms, even if deleted.")] = None,
) -> None:
    """Add a backup's rooms to the site. Rooms that the site already has stay as they are."""
    from app.ops import backup

    _report(backup.restore(file, room or []), file)


@cli.command("rooms")
def list_or_close_rooms(
    close: Annotated[str | None, typer.Option(metavar="CODE", help="Close this room for good.")] = None,
    limit: Annotated[int, typer.Option(min=1, help="How many to list, those changed last first.")] = 50,
) -> None:
    """List rooms, or close one."""
    from app.ops import rooms

    _report(rooms.list_rooms(limit) if close is None else rooms.close_room(close))


@cli.command()
def prune(
    days: Annotated[int, typer.Option(min=1, max=36500, help="Delete rooms that nobody has used in this many days.")],
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only list them.")] = False,
) -> None:
    """Delete old rooms, with their replays and chat."""
    from app.ops import rooms

    _report(rooms.prune(days, dry_run))


def _report(work: Coroutine[None, None, str], file: Path | None = None) -> None:
    try:
        # On Windows, psycopg works with this kind of loop only.
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            typer.echo(runner.run(work))
    except SetupError as error:
        _fail(str(error))
    except OSError as error:
        is_ours = error.filename is None or ".unfinished-" in str(error.filename)
        _fail(f"{file if is_ours else error.filename}: {error.strerror}.")


def _fail(message: str, status: int = 1) -> NoReturn:
    typer.echo(f"dorehami: {message}", err=True)
    raise typer.Exit(status)
